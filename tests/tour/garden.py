from dataclasses import replace

from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.game import Garden
from kakerlak.games.garden.rules import EAST, Flip, Pass, Slide
from kakerlak.games.garden.scenes.steered_lesson import rules_to_try
from kakerlak.games.garden.tales import TALES
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from tests.firmware.games.garden.steering import (
    answer,
    buttons_for,
    guided_garden,
    known_garden,
    make,
    watch,
)
from tests.rig import seated


def tour(boot):
    yield from a_turn(boot)
    yield from gaps_and_defeat(boot)
    yield from guided_turns(boot)
    yield from the_whole_book(boot)
    yield from lesson(boot)
    yield from tutorial(boot)


def crowd(boot, people):
    """At most four play, so at a larger table the first seats only watch."""
    players = seated(people)[-4:]
    rig = boot(replace(guided_garden(path=8, king_waits=False, chosen_run=True), players=players))
    for turn in range(2):
        offer = rig.until("offer")
        rig.wait(500)
        yield f"offer-{turn}", rig.picture()
        answer(rig, offer, rightly=not turn)
    while (event := rig.until("offer", "over"))["event"] == "offer":
        answer(rig, event, rightly=False)
    rig.wait(2100)
    yield "caught", rig.picture()


def a_turn(boot):
    rig = boot(known_garden(4, path=16))
    rig.wait(1200)
    yield "welcome", rig.picture()
    watch(rig)
    yield "study", rig.picture()
    rig.press(1, RIGHT)
    rig.wait(300)
    yield "study-close-up", rig.picture()
    rig.press(1, OK)
    rig.wait(200)
    yield "cover", rig.picture()
    watch(rig)
    yield "point", rig.picture()
    rig.press(1, OK)
    rig.wait(100)
    yield "preview", rig.picture()
    rig.press(1, OK)
    rig.wait(700)
    yield "uncovered", rig.picture()
    make(rig, Slide((3, 3), EAST))
    for name, milliseconds in (("pair", 1400), ("join", 1300), ("page", 700)):
        rig.wait(milliseconds)
        yield name, rig.picture()
    watch(rig)
    yield "flip", rig.picture()
    make(rig, Flip((1, 0)))
    rig.wait(900)
    yield "glimpse", rig.picture()
    watch(rig)
    rig.press(1, OK)
    rig.wait(100)
    yield "step", rig.picture()
    rig.press(1, OK)
    watch(rig)
    rig.press(2, *buttons_for(rig.scene, Pass())[:-1])
    yield "skip", rig.picture()
    rig.press(2, LEFT, LEFT)
    rig.wait(16_100)
    yield "hint", rig.picture()
    rig.press(2, *buttons_for(rig.scene, Pass())[:-1])
    make(rig, Pass(), Pass())
    watch(rig)
    make(rig, Pass(), Pass(), Pass(), Pass())
    rig.wait(600)
    yield "king-across-the-table", rig.picture()


def gaps_and_defeat(boot):
    rig = boot(known_garden(choose_open=True, path=1, king_waits=False, study_together=True))
    watch(rig)
    rig.press(1, DOWN, DOWN, RIGHT, OK, LEFT)
    yield "choose-gaps", rig.picture()
    rig.press(1, OK, UP, UP, OK)
    watch(rig)
    yield "study-waits-for-one", rig.picture()
    rig.press(2, OK)
    make(rig, Pass())
    rig.until("over")
    rig.wait(2100)
    yield "caught", rig.picture()


def until_shown(rig, show):
    while rig.scene.state.show is not show:
        rig.wait(100)
    rig.wait(400 if show is Show.GLIDE else 600)


def guided_turns(boot):
    rig = boot(guided_garden(3, path=11, chosen_run=True))
    for name, show in (("tour", Show.TOUR), ("wanted", Show.WANTED)):
        until_shown(rig, show)
        yield f"guided-{name}", rig.picture()
    offer = rig.until("offer")
    rig.wait(500)
    yield "guided-offer", rig.picture()
    rig.wait(8000)
    yield "guided-nudge", rig.picture()
    answer(rig, offer)
    for name, show in (("slide", Show.GLIDE), ("look", Show.LOOK), ("flip", Show.POINT)):
        until_shown(rig, show)
        yield f"guided-{name}", rig.picture()
    seen = set()
    while "ride" not in seen:
        offer = rig.until("offer")
        kind = "peek" if offer["task"] == "slide" and not offer["wanted"] else offer["task"]
        if kind not in {"slide", *seen}:
            rig.wait(500)
            yield f"guided-{kind}", rig.picture()
        seen.add(kind)
        if kind == "gate":
            rig.press(offer["seat"], DOWN)
            rig.wait(300)
            yield "guided-run", rig.picture()
        else:
            answer(rig, offer, rightly=rig.seen("board")[-1]["pages"] < 4)


def the_whole_book(boot):
    """With a perfect memory, every tale is saved."""
    rig = boot(guided_garden())
    while (event := rig.until("offer", "over"))["event"] == "offer":
        rig.wait(100)
        if event["task"] == "push" and None in rig.seen("board")[-1]["figures"]:
            yield "gate", rig.picture()
        answer(rig, event)
    rig.wait(800)
    yield "binding", rig.picture()
    rig.wait(2100)
    yield "escaped", rig.picture()
    rig.until_screen("garden-tales")
    rig.wait(1100)
    yield "contents", rig.picture()
    rig.press(1, DOWN)
    for number in range(len(TALES)):
        name = TALES[rig.scene.leaf.page].key
        if number == 0:
            yield "title", rig.picture()
        rig.wait(2600)
        yield f"tale-{name}", rig.picture()
        rig.press(1, RIGHT)
        if number == 0:
            yield "sentence", rig.picture()
        rig.press(1, *[RIGHT] * 4)
    rig.powercut()
    rig.wait(3000)
    rig.join(1)
    rig.long(1, LEFT)
    rig.choose("Fairy-Tale Garden", "Records")
    yield "records", rig.picture()


def open_lesson(rig, mode):
    rig.join(1, 2)
    stack = rig.app.console.stack
    stack.open(Garden().lesson(stack, (1, 2), mode))
    rig.wait(600)


def lesson(boot):
    rig = boot()
    open_lesson(rig, "guided")
    yield "lesson-pair", rig.picture()
    watch(rig)
    yield "lesson-watch", rig.picture()
    while rig.scene.seat is None or rig.scene.animation:
        rig.wait(200)
    rig.wait(500)
    yield "lesson-copy", rig.picture()
    rig.wait(5700)
    yield "lesson-hint", rig.picture()
    rig.wait(7100)
    yield "lesson-answer", rig.picture()
    for name in ("pair", "pair", "glass", "run", "ride"):
        while rig.scene.animation or not rig.scene.state.offer:
            rig.wait(200)
        if name != "pair":
            rig.wait(500 if name == "glass" else 12_100)
            yield f"lesson-{name}", rig.picture()
        rig.press(rig.scene.seat, rig.scene.right)
        if name == "glass":
            until_shown(rig, Show.KING)
            yield "lesson-king", rig.picture()


def tutorial(boot):
    rig = boot()
    open_lesson(rig, "easy")
    for number, lesson in enumerate(rules_to_try(), 1):
        rig.wait(1000)
        yield f"lesson-{number}", rig.picture()
        rig.press(rig.scene.seat, OK)
        if number == 2:
            yield "exercise", rig.picture()
        make(rig, lesson.move)
        watch(rig)
    rig.wait(1100)
    yield "lessons-done", rig.picture()
