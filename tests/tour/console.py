import sqlite3
from contextlib import closing
from unittest.mock import patch

from kakerlak.commands.run import ignored_text
from kakerlak.console.screens.notice import Notice
from kakerlak.console.screens.standings import PAGE_SECONDS
from kakerlak.console.views.oled import ROUND_SECONDS
from kakerlak.games import GAMES
from kakerlak.games.salad.scenes.play import Play
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from tests.rig import salad


def tour(boot):
    yield from lobby(boot)
    yield from shelf(boot)
    yield from menus(boot)
    yield from explained_dials(boot)
    yield from evening(boot)
    yield from breaks(boot)
    yield from notices(boot)


def lobby(boot):
    rig = boot()
    rig.wait(500)
    yield "welcome", rig.picture()
    rig.wait(2400)
    yield "welcome-languages", rig.picture()
    rig.press(1, DOWN)
    yield "joined", rig.picture()
    rig.wait(1000)
    yield "lobby-alone", rig.picture()
    rig.board.down(1, DOWN)
    rig.wait(700)
    yield "hold-to-leave", rig.picture()
    rig.wait(400)
    rig.board.up(1, DOWN)
    rig.wait(100)
    yield "lobby-empty", rig.picture()
    rig.join(1, 4)
    rig.open_grown_ups()
    rig.choose("Seats and assists")
    yield "seats", rig.picture()
    rig.choose("Seat {number}", number=4)
    rig.choose("Animal")
    yield "animal", rig.picture()
    rig.press(1, UP, OK)
    rig.dial("Time", 150)
    yield "seat", rig.picture()
    for seat, strength in ((2, 3), (3, 2)):
        rig.press(1, LEFT)
        rig.choose("Seat {number}", number=seat)
        rig.dial("Player", strength)
    rig.press(1, LEFT, LEFT, LEFT)
    rig.wait(3700)
    yield "lobby-shelf", rig.picture()
    rig.wait(4 * ROUND_SECONDS * 1000 - 3700)
    yield "lobby", rig.picture()
    rig.join(2, 3, 5, 6)
    rig.press(4, OK)
    yield "lobby-countdown", rig.picture()

    rig = boot(config="console.child_lock = false")
    rig.join(1)
    rig.wait(2 * ROUND_SECONDS * 1000)
    yield "lobby-no-child-lock", rig.picture()


def shelf(boot):
    rig = boot()
    rig.join(1)
    rig.long(1, LEFT)
    yield "shelf", rig.picture()
    rig.point_at("Fairy-Tale Garden")
    yield "shelf-garden", rig.picture()
    rig.choose("Fairy-Tale Garden")
    yield "modes", rig.picture()
    rig.press(1, OK)
    yield "lesson-offer", rig.picture()
    rig.long(1, LEFT)
    for game in GAMES.values():
        rig.long(1, LEFT)
        rig.choose(game.title)
        rig.press(1, *[RIGHT] * len(rig.scene.items))
        rig.choose(game.modes[-1].title)
    rig.long(1, LEFT)
    rig.choose("Cockroach Salad", "Solo streak")
    rig.join(2)
    yield "one-at-a-time", rig.picture()
    rig.press(1, OK)
    for _ in range(3):
        rig.answer()
    rig.until("standings")
    rig.wait(100)
    yield "standings-alone", rig.picture()


def menus(boot):
    rig = boot(config='owner.locked = ["console.rotation"]')
    rig.board.speaker.plug()
    rig.join(1)
    rig.long(1, RIGHT)
    for _ in range(2):
        rig.wait(200)
        rig.press(1, rig.scene.wanted)
    yield "gate", rig.picture()
    rig.pass_gate()
    yield "grown-ups", rig.picture()
    rig.choose("Language")
    yield "language", rig.picture()
    rig.press(1, LEFT)
    rig.choose("New group", "No", "Settings")
    yield "settings", rig.picture()
    rig.choose("Volume")
    yield "dial", rig.picture()
    rig.press(1, LEFT)
    rig.choose("Family handicap")
    yield "dial-explained", rig.picture()
    rig.press(1, LEFT)
    _turn_every_dial(rig)
    rig.point_at("Rotation")
    yield "settings-more", rig.picture()
    for game in GAMES.values():
        if game.options:
            rig.choose(game.title)
            _turn_every_dial(rig)
            rig.press(1, LEFT)
    rig.press(1, LEFT)
    for game in GAMES.values():
        if game.seat_options:
            rig.choose("Games", game.title, game.modes[0].title)
            rig.open_grown_ups()
            rig.choose("Seats and assists")
            rig.choose("Seat {number}", number=1)
            _turn_every_dial(rig)
            rig.press(1, LEFT, LEFT)


def _turn_every_dial(rig):
    for item in rig.scene.items:
        if item.action and item.value != "→" and item.label not in ("Language", "Child lock"):
            rig.choose(item.label)
            places, place = len(rig.scene.notches), rig.scene.place
            rig.press(1, *[DOWN] * place, *[UP] * (places - 1), LEFT)


def explained_dials(boot):
    rig = boot()
    rig.board.screen.plug()
    rig.wait(2500)
    rig.join(1)
    rig.open_grown_ups()
    rig.choose("Settings", "Child lock")
    yield "dial-child-lock", rig.picture()
    rig.press(1, LEFT)
    rig.choose("TV delay")
    yield "dial-delay", rig.picture()


def evening(boot):
    rig = boot()
    rig.join(1, 2, 3)
    rig.press(1, OK)
    while not rig.seen("over"):
        rig.answer()
    rig.until("standings")
    rig.wait(100)
    yield "standings", rig.picture()
    rig.until("award")
    rig.wait(100)
    yield "award", rig.picture()
    rig.until("award", seat=3)
    rig.wait(PAGE_SECONDS * 1000 + 1700)
    yield "handicap", rig.picture()
    rig.wait(20_000)
    rig.join(4, 5, 6)
    rig.wait(2500)
    yield "standings-newcomers", rig.picture()
    rig.wait(15_000)
    rig.wait(900_000)
    rig.press(1, DOWN)
    yield "next-group", rig.picture()

    rig = boot(salad("tomato", "pepper"))
    rig.answer()
    rig.until("standings")
    rig.press(1, OK)
    yield "rematch-waits", rig.picture()


def breaks(boot):
    rig = boot(salad(), config="console.child_lock = false")
    rig.hold_pause(1)
    rig.press(1, DOWN)
    yield "quit", rig.picture()

    rig = boot(salad(people=3))
    rig.answer()
    rig.hold_pause(1)
    yield "pause", rig.picture()
    rig.wait(3000)
    yield "pause-holds", rig.picture()
    rig.powercut()
    rig.until("resume")
    yield "resume", rig.picture()
    rig.close()

    rig = boot(config="buttons.seats = 2", folder=rig.folder)
    rig.tap(1, OK)
    yield "missing-seat", _notice(rig)
    rig.until_screen("lobby")
    rig.join(1)
    rig.long(1, LEFT)
    rig.point_at("Unfinished game")
    yield "shelf-unfinished", rig.picture()
    rig.until_screen("attract")
    rig.wait(1700)
    yield "attract", rig.picture()
    rig.wait(10_000)
    yield "demo", rig.picture()


def notices(boot):
    rig = boot(salad(people=0, bots=2))
    for button in reversed(Button):
        rig.board.down(3, button)
        rig.until("notice")
        stuck = _notice(rig)
        rig.board.up(3, button)
    yield "stuck", stuck
    save = rig.data / "kakerlak.db"

    rig.close()
    _change(save, "UPDATE matches SET setup = '{}'")
    rig.powercut()
    rig.until("resume")
    rig.tap(1, OK)
    yield "cannot-resume", _notice(rig)

    rig.close()
    _change(save, "PRAGMA user_version = 99")
    rig.powercut()
    yield "save-newer", _notice(rig)

    save.write_bytes(b"not a database" * 100)
    rig.powercut()
    yield "save-damaged", _notice(rig)

    rig = boot(salad())
    rig.close()
    rig.data.rename(rig.folder / "moved")
    rig.data.write_text("a file where the folder should be")
    rig.powercut()
    yield "not-saving", _notice(rig)

    rig = boot()
    text = ignored_text("kakerlak.toml.txt", "kakerlak.toml")
    rig.app.console.interrupt("config", lambda stage: Notice(stage, "config", text))
    yield "misnamed-configuration", _notice(rig)

    with patch("kakerlak.voice.pack.shipped_folders", list):
        rig = boot()
        rig.board.speaker.plug()
        rig.join(1)
        rig.open_grown_ups()
    rig.choose("No voice")
    yield "no-voice", _notice(rig)

    rig = boot(salad())
    with patch.object(Play, "draw", side_effect=ZeroDivisionError), patch("logging.Logger.handle"):
        yield "crash", _notice(rig)


def _notice(rig):
    if rig.screen != "notice":
        rig.until("notice")
    rig.wait(100)
    return rig.picture()


def _change(save, statement):
    with closing(sqlite3.connect(save)) as db, db:
        db.execute(statement)


def crowd(boot, people):
    rig = boot()
    rig.join(*range(1, people + 1))
    rig.wait(1500)
    yield "lobby", rig.picture()
    rig.press(people, OK)
    rig.wait(500)
    yield "countdown", rig.picture()

    rig = boot(salad("tomato", *["pepper"] * (people - 1)))
    rig.hold_pause(people)
    rig.wait(1500)
    yield "pause", rig.picture()
    rig.press(people, OK)
    while not rig.seen("over"):
        rig.answer()
    rig.until("standings")
    rig.wait(1500)
    yield "standings", rig.picture()
    rig.until("award")
    rig.wait(1000)
    yield "award", rig.picture()
    rig.wait(30_000)
    yield "play-again", rig.picture()
    rig.wait(900_000)
    rig.press(1, DOWN)
    yield "next-group", rig.picture()
    rig.wait(500)
    rig.press(1, DOWN)
    rig.wait(1500)
    yield "lobby-alone", rig.picture()
    rig.long(1, DOWN)
    yield "lobby-empty", rig.picture()
