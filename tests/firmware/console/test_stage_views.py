"""The console's own screens on the stage, used by touching what they show."""

import pytest

from kakerlak.console.art import STAGE_ART
from kakerlak.console.views import pictures
from kakerlak.games import GAMES
from kakerlak.kit.stage import animals, art
from kakerlak.ui.buttons import DOWN, LEFT, RIGHT, Button
from kakerlak.ui.drawing import Sprite
from kakerlak.ui.flatten import flatten
from kakerlak.ui.game import Player
from kakerlak.ui.picture import Mounting
from kakerlak.ui.translation import LANGUAGES
from kakerlak_sim.layout import faults
from tests.rig import salad


def on_stage(rig, wanted, *, flat=False):
    """The middle of each text or sprite that is `wanted`."""
    found = [i for i in rig.stage(flat=flat).items if isinstance(i, Sprite)]
    boxes = [item.box for item in found if wanted in (item.text, item.bitmap)]
    return [(x + width // 2, y + height // 2) for x, y, width, height in boxes]


def touch(rig, wanted):
    rig.app.console.set_stage(Mounting.UPRIGHT)
    rig.app.loop.wake()
    rig.wait(400)
    (place,) = on_stage(rig, wanted)
    if switch := rig.app.console.touch(*place, rig.clock.now):
        rig.press(*switch)
    rig.app.loop.wake()
    rig.wait(50)


def test_a_game_is_chosen_and_started_by_touch_alone(boot):
    rig = boot()
    rig.wait(500)
    touch(rig, "Just play")
    touch(rig, "Games")
    touch(rig, art.button(RIGHT))
    touch(rig, pictures.cover(GAMES["garden"]))
    touch(rig, art.button(RIGHT))
    assert rig.scene.index == 1
    rig.touch(1)
    touch(rig, "Just play")
    touch(rig, "Start")
    rig.wait(4000)
    assert type(rig.scene).__module__.startswith("kakerlak.games.garden")


def test_a_setting_is_changed_by_touch_behind_the_gate(boot):
    rig = boot()
    rig.join(1)
    touch(rig, "Grown-ups")
    while rig.screen == "gate":
        touch(rig, art.button(rig.scene.wanted))
    for wanted in ("Language", "Dansk", "Gem"):
        touch(rig, wanted)
    assert rig.screen != "dial"
    assert on_stage(rig, "Dansk")


def test_a_bot_is_added_and_a_player_leaves_by_touch(boot):
    rig = boot(config="console.child_lock = false")
    rig.join(1, 2)
    touch(rig, "Add a bot")
    touch(rig, "Leave")
    assert {seat: bool(each.bot) for seat, each in rig.app.console.players.items()} == {
        2: False,
        3: True,
    }


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_a_tap_towards_the_shelf_lights_up_the_hold_that_opens_it(boot, button):
    def is_lit():
        ((x, y),) = on_stage(rig, "Games")
        return flatten(rig.stage()).letters()[y][x - 22] == "y"

    rig = boot()
    rig.join(1)
    assert not is_lit()
    rig.press(1, button)
    assert is_lit()
    rig.wait(1500)
    assert not is_lit()


@pytest.mark.parametrize("lock", ["true", "false"])
def test_an_hourglass_comes_with_the_keys_that_must_be_held(boot, lock):
    rig = boot(config=f"console.child_lock = {lock}")
    rig.join(1, 4)
    assert bool(on_stage(rig, STAGE_ART["hold-sign"])) == (lock == "true")
    assert bool(on_stage(rig, art.icon("hourglass", 16), flat=True)) == (lock == "true")


def test_the_hold_that_skips_the_awards_has_an_hourglass(boot):
    rig = boot(salad("tomato", "pepper"))
    rig.answer()
    rig.until("standings")
    assert not on_stage(rig, STAGE_ART["hold-sign"])
    rig.press(1, Button.COCKROACH)
    assert on_stage(rig, STAGE_ART["hold-sign"])


@pytest.mark.parametrize("seat", [1, 3])
def test_the_door_is_shown_over_whoever_holds_to_leave(boot, seat):
    rig = boot()
    rig.join(1, 3)
    rig.wait(2000)
    rig.board.down(seat, Button.PEPPER)
    rig.wait(700)
    _key, (x, _y) = on_stage(rig, art.icon("door", 16))
    assert rig.stage().touch_at(x - 10, 110) == seat


@pytest.mark.parametrize(
    "sides", ["bottom bottom bottom top top top", "bottom left left top right right"]
)
def test_the_keys_cover_nobody_at_an_unusual_table(boot, sides):
    rig = boot(config=f"table.sides = {sides.split()}")
    rig.join(*range(1, 7))
    rig.wait(2000)
    assert faults(rig.stage(flat=True)) == []


@pytest.mark.parametrize("screen", ["pause", "standings"])
def test_a_hold_shows_the_same_picture_as_its_key(boot, screen):
    rig = boot(salad(people=3) if screen == "pause" else salad("tomato", "pepper"))
    if screen == "pause":
        rig.hold_pause(1)
    else:
        rig.answer()
    rig.wait(20_000)
    assert rig.screen == screen
    held = [key for key in rig.scene.list_keys() if key.held]
    assert held
    for key in held:
        assert rig.scene.hold_action(1, key.button).stage_icon == key.icon
        assert pictures.icon(key.icon).width >= 32


def test_the_pause_marks_whoever_a_bot_would_replace(boot):
    rig = boot(salad(people=3))
    rig.hold_pause(2)
    rig.wait(400)
    for seat, name, other in ((2, "Frog", "Rabbit"), (3, "Rabbit", "Cat"), (1, "Cat", "Frog")):
        ((x, y),) = on_stage(rig, art.ICONS["spot"])
        assert rig.stage().touch_at(x, y - 20) == seat
        ((head, _y),) = on_stage(rig, animals.head(Player(seat)))
        ((label, _y),) = on_stage(rig, f"Robot for {name}")
        assert abs(head - label) < 20
        assert len(on_stage(rig, pictures.icon("robot", 16))) == 2
        touch(rig, f"Or {other}?")


@pytest.mark.parametrize("lock", ["true", "false"])
@pytest.mark.parametrize("flat", [False, True])
def test_the_lessons_offer_says_whether_just_playing_takes_a_hold(boot, lock, flat):
    rig = boot(config=f"console.child_lock = {lock}")
    rig.join(*range(1, 7))
    rig.long(1, LEFT)
    rig.choose("Cockroach Salad")
    rig.press(1, Button.COCKROACH)
    rig.wait(500)
    assert rig.screen == "lesson-offer"
    assert not faults(rig.stage(flat=flat))
    says_hold = bool(on_stage(rig, "Hold", flat=flat))
    rig.press(1, LEFT)
    assert rig.screen == ("lesson-offer" if says_hold else "lobby")


def test_the_shelfs_way_back_names_where_it_leads(boot):
    rig = boot()
    rig.join(1)
    rig.open_grown_ups()
    rig.choose("Games", "Fairy-Tale Garden")
    for caption, screen in (("Games", "shelf"), ("Grown-ups", "grown-ups")):
        assert on_stage(rig, caption)
        touch(rig, STAGE_ART["shelf-arrow-down"])
        assert rig.screen == screen


def test_five_onlookers_at_an_award_keep_their_size(boot):
    rig = boot(salad("tomato", *["pepper"] * 5))
    while not rig.seen("over"):
        rig.answer()
    rig.until("award")
    assert len(on_stage(rig, art.ICONS["shadow"])) == 5


def test_a_flat_screen_hands_the_cup_to_the_winner(boot):
    rig = boot(salad("tomato", "pepper"))
    rig.answer()
    rig.until("standings")
    rig.wait(100)
    assert on_stage(rig, art.icon("trophy"), flat=True)
    assert on_stage(rig, animals.HEROES["cat-win"], flat=True)
    rig.wait(15_000)
    assert on_stage(rig, "Play again", flat=True)
    assert on_stage(rig, animals.head(Player(1)), flat=True)


def test_the_shelf_turns_until_the_chosen_game_is_in_the_middle(boot):
    rig = boot()
    rig.join(1)
    rig.long(1, LEFT)
    for game in GAMES.values():
        rig.wait(300)
        assert [x for x, y in on_stage(rig, pictures.cover(game))] == [160]
        rig.press(1, RIGHT)


def test_the_standings_show_each_player_at_their_own_edge_of_a_flat_screen(boot):
    rig = boot()
    rig.join(4, 1)
    rig.press(4, Button.COCKROACH)
    while not rig.seen("over"):
        rig.answer()
    rig.until("standings")
    rig.wait(25_000)
    stage = rig.stage(flat=True)
    edges = {
        seat: {y > 90 for x in range(0, 320, 8) for y in (30, 150) if stage.touch_at(x, y) == seat}
        for seat in (1, 4)
    }
    assert edges == {1: {True}, 4: {False}}


def test_a_pause_is_quit_by_touch_only_after_a_question(boot):
    rig = boot(salad())
    rig.hold_pause(2)
    touch(rig, "Quit")
    assert rig.screen == "confirm"
    touch(rig, "Yes")
    assert rig.screen == "lobby"


def test_the_key_that_answers_the_question_before_quitting_shows_the_answer(boot):
    rig = boot(salad())
    rig.hold_pause(1)
    touch(rig, "Quit")
    for shown, other in (("play", "door"), ("door", "play")):
        assert on_stage(rig, pictures.icon(shown, 16))
        assert on_stage(rig, pictures.icon(other))
        assert not on_stage(rig, pictures.icon(other, 16))
        assert not on_stage(rig, pictures.icon("tick", 16))
        rig.press(1, DOWN)


def test_the_standings_lead_on_by_touch(boot):
    rig = boot(salad("tomato", "pepper"))
    rig.answer()
    rig.wait(30_000)
    touch(rig, "Lobby")
    assert rig.screen == "lobby"


def test_the_gate_draws_all_five_buttons_alike(boot):
    rig = boot()
    rig.join(1)
    rig.long(1, RIGHT)
    assert [len(on_stage(rig, art.button(button))) for button in Button] == [1] * 5


def test_a_touch_on_an_animal_in_the_pause_hands_its_seat_to_a_bot(boot):
    rig = boot(salad(people=3))
    rig.hold_pause(1)
    rig.wait(400)
    touch(rig, animals.figure(Player(3), seconds=rig.scene.seconds + 0.4))
    assert [event["seat"] for event in rig.seen("stand_in")] == [3]


@pytest.mark.parametrize(("seat", "across"), [(1, False), (4, True)])
def test_the_lobby_and_the_gate_turn_to_whoever_steers_across_a_flat_screen(boot, seat, across):
    rig = boot()
    rig.join(seat)
    assert (on_stage(rig, "Family game", flat=True)[0][1] < 90) is across
    rig.long(seat, RIGHT)
    assert (on_stage(rig, "For grown-ups", flat=True)[0][1] > 90) is across
    assert on_stage(rig, "For grown-ups")[0][1] < 90


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lobby_fits_every_game_and_mode(boot, language):
    rig = boot(config=f'console.language = "{language}"')
    rig.join(1)
    rig.wait(1500)
    for game in GAMES.values():
        for mode in game.modes:
            rig.app.console._lineup.choose(game, mode)
            assert faults(rig.stage()) + faults(rig.stage(flat=True)) == [], (game.key, mode.key)
