from dataclasses import replace

from kakerlak.app import Start
from kakerlak.games.salad import awards
from kakerlak.games.salad.game import Salad
from kakerlak.games.salad.scenes import lessons
from kakerlak.kit.awards import show_milliseconds
from kakerlak.kit.goes import Phase
from kakerlak.kit.victory import Victory
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, Button
from kakerlak.ui.ending import Result
from kakerlak.ui.game import Player
from tests.firmware.games.salad.playing import FAMILY, copy, drum, until_phase
from tests.rig import salad

SOFA = 'table.sides = "sofa"'
SPARE = " lettuce tomato pepper"


def tour(boot):
    yield from a_round(boot)
    yield from help_in_a_round(boot)
    yield from mistakes(boot)
    yield from endings(boot)
    yield from streak(boot)
    yield from duel(boot)
    yield from ties(boot)
    yield from stand_in(boot)
    yield from tutorial(boot)
    yield from taboo_lessons(boot)


def crowd(boot, people):
    """Each seat in turn gets the coach, the hint and the hand, and the last makes a mistake."""
    hands = ["taboo-pepper" + " tomato" * 11, *["tomato " * 12] * (people - 1)]
    rig = boot(salad(*hands, seconds=[1] * people, beat=0.7, **FAMILY))
    rig.wait(700)
    yield "countdown", rig.picture()
    rig.answer(after=250)
    for seat in range(2, people + 1):
        rig.until("card")
        rig.wait(750)
        yield f"hint-{seat}", rig.picture()
        rig.press(seat, rig.scene.state().safe[0] if seat < people else OK)
        yield f"word-{seat}", rig.picture()
    rig.wait(2000)
    yield "mistake", rig.picture()
    stage, learner = rig.scene.stage, rig.scene.stage.players.get(people, Player(people))
    stage.open(lessons.CardGo(stage, lessons.FIRST[2], 1, [learner]))
    rig.app.loop.wake()
    until_phase(rig, Phase.HINT, 100)
    yield "lesson", rig.picture()


def a_round(boot):
    hands = ("lettuce pepper", "taboo-pepper", "tomato", "tomato", "cauliflower", "pepper")
    rig = boot(salad(*(hand + SPARE * 2 for hand in hands)))
    rig.wait(200)
    yield "countdown", rig.picture()
    rig.until_screen("salad")
    rig.wait(70)
    yield "flip", rig.picture()
    rig.until("card")
    rig.wait(1000)
    yield "card", rig.picture()
    rig.press(1, "lettuce")
    yield "word", rig.picture()
    rig.until("card")
    yield "taboo-card", rig.picture()
    rig.press(2, OK)
    rig.wait(200)
    yield "pile-closed", rig.picture()
    rig.answer()
    rig.answer()
    yield "word-across-the-table", rig.picture()
    rig.hold_pause(1)
    rig.press(1, OK)
    yield "reminder", rig.picture()
    rig.answer()
    rig.until("card")
    yield "card-for-the-side", rig.picture()
    rig.press(6, OK)
    rig.until_screen("countdown")
    rig.wait(250)
    yield "piles-fly", rig.picture()


def help_in_a_round(boot):
    rig = boot(salad("taboo-pepper tomato tomato", "tomato tomato tomato", coach=True))
    for _ in range(3):
        rig.answer()
    rig.until("card")
    rig.wait(150)
    yield "coach", rig.picture()

    assists = [["time", "coach", "no_fibs"], []]
    hands = ("tomato tomato" + SPARE, "tomato lettuce" + SPARE)
    rig = boot(salad(*hands, assists=assists, **FAMILY))
    rig.answer()
    rig.until("card")
    rig.wait(3200)
    yield "hint", rig.picture()
    rig.wait(1600)
    yield "answer-pointed-out", rig.picture()
    rig.press(2, "lettuce")
    rig.until("card")
    yield "assists", rig.picture()
    rig.wait(400)
    rig.press(1, "pepper")
    drum(rig, 2, 2000)
    yield "drumming", rig.picture()
    drum(rig, 2, 5200)
    rig.wait(1700)
    yield "mistake-drumming", rig.picture()


def mistakes(boot):
    for name, first, second, words in (
        ("truth", "tomato", "pepper", "tomato lettuce"),
        ("just-played", "tomato", "tomato", "tomato tomato"),
        ("just-said", "tomato lettuce", "tomato", "tomato lettuce lettuce"),
        ("taboo", "taboo-pepper", "pepper", "cockroach pepper"),
        ("cockroach", "taboo-tomato", "pepper", "tomato"),
        ("no-cockroach", "cauliflower", "pepper", "cockroach"),
    ):
        rig = boot(salad(first + SPARE, second + SPARE), config=SOFA)
        for word in words.split():
            rig.answer(word)
        rig.wait(1700)
        yield f"mistake-{name}", rig.picture()
    rig.until("answer")
    rig.wait(1700)
    yield "mistake-late", rig.picture()
    rig.until("card")
    rig.tap(1, Button.LETTUCE)
    rig.press(1, "pepper")
    rig.wait(1700)
    yield "mistake-stammer", rig.picture()


def endings(boot):
    rig = boot(salad("tomato pepper", "lettuce", mode="family"), config=SOFA)
    rig.answer(after=1230)
    rig.answer("tomato")
    rig.wait(1600)
    rig.press(2, OK)
    rig.answer()
    rig.answer()
    rig.wait(2200)
    yield "winner", rig.picture()
    match = rig.scene.match
    rig.wait(10150)
    yield "handicap", rig.picture()
    rig.long(1, RIGHT)
    yield "figures-flawless", rig.picture()
    rig.press(1, DOWN)
    yield "figures", rig.picture()
    rig.press(1, LEFT)
    # No one match earns every award.
    figure = {"flawless": "", "brave": "", "friend": "", "run": "7", "catcher": "2", "right": "5"}
    for key, award in awards.AWARDS.items():
        shown = replace(award, figure=figure.get(key, show_milliseconds(820)))
        match.announce(Result((), {1: shown}))
        match.show_standings()
        rig.until("award")
        rig.wait(100)
        yield f"award-{key}", rig.picture()
    kept = match.records | {"streaks": [["owl", 31], ["ÜBA", 7]]}
    rig.scene.stage.open(Salad().show_records(rig.scene.stage, kept, 1))
    rig.press(2, DOWN)
    yield "records", rig.picture()
    rig.press(1, DOWN)
    yield "records-streaks", rig.picture()
    rig.press(1, DOWN, DOWN)
    yield "records-character", rig.picture()


def streak(boot):
    rig = boot(Start("salad", (Player(1, character="elephant"),), "streak"))
    for _ in range(12):
        rig.answer()
    rig.until("card")
    yield "streak-running", rig.picture()
    rig.until_screen("streak")
    rig.wait(2200)
    yield "streak", rig.picture()


def duel(boot):
    hands = ("tomato lettuce" + SPARE, "tomato pepper" + SPARE)
    rig = boot(salad(*hands, mode="duel", own_card=True, banks=[9, 9]))
    rig.until("ready")
    rig.wait(300)
    yield "own-card", rig.picture()
    for after, word in ((1400, "tomato"), (420, "pepper"), (1700, "pepper")):
        rig.press(rig.scene.seat, OK)
        rig.answer(word, after)
        rig.wait(500)
    yield "oops", rig.picture()
    rig.until("ready")
    rig.press(1, OK)
    rig.until("card")
    rig.wait(1000)
    yield "duel", rig.picture()
    rig.until_screen("highlights")
    rig.wait(800)
    yield "blunder-title", rig.picture()
    rig.wait(4200)
    yield "blunder", rig.picture()
    rig.wait(2200)
    yield "fib-title", rig.picture()
    rig.wait(3000)
    yield "fib", rig.picture()


def ties(boot):
    rig = boot(salad("tomato pepper", "lettuce pepper", "pepper pepper", laps=1))
    for _ in range(3):
        rig.answer()
    rig.wait(1500)
    yield "winners", rig.picture()
    rig.scene.stage.replace(Victory(rig.scene.stage, rig.scene.match, Result(())))
    rig.press(1, DOWN)
    yield "no-winner", rig.picture()


def stand_in(boot):
    rig = boot(salad(people=3, mode="quick"))
    rig.until("card")
    rig.scene.match.stand_in(2)
    rig.press(1, rig.scene.referee.state.position.legal(rig.scene.referee.state.card)[0])
    rig.until("card")
    yield "stand-in", rig.picture()


def tutorial(boot):
    rig = boot()
    rig.wait(600)
    rig.press(1, OK)
    yield "lesson-cast", rig.picture()
    until_phase(rig, Phase.ANSWER, 600)
    yield "lesson-name", rig.picture()
    until_phase(rig, Phase.ASK, 100)
    yield "lesson-your-go", rig.picture()
    until_phase(rig, Phase.HINT, 100)
    yield "lesson-hint", rig.picture()
    rig.press(1, "tomato")
    yield "lesson-wrong", rig.picture()
    rig.wait(600)
    yield "lesson-answer", rig.picture()
    rig.press(1, "lettuce")
    yield "lesson-right", rig.picture()
    for name in ("same", "said", "both"):
        until_phase(rig, Phase.LEAD_IN, 100)
        yield f"lesson-{name}-before", rig.picture()
        until_phase(rig, Phase.LOOK, 100)
        yield f"lesson-{name}", rig.picture()
        until_phase(rig, Phase.HINT, 100)
        yield f"lesson-{name}-hint", rig.picture()
        copy(rig)
    rig.wait(700)
    yield "lesson-goal", rig.picture()
    rig.wait(2000)
    yield "lessons-done", rig.picture()


def taboo_lessons(boot):
    rig = boot(salad("taboo-pepper tomato", "tomato", bots=1, teach=True))
    until_phase(rig, Phase.ANSWER, 600)
    yield "lesson-cockroach", rig.picture()
    copy(rig)
    until_phase(rig, Phase.LOOK, 100)
    yield "lesson-taboo", rig.picture()
