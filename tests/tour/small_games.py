from kakerlak.app import Start
from kakerlak.games import GAMES
from kakerlak.kit.rounds import Phase
from kakerlak.ui.buttons import VEGETABLES
from tests.rig import seated


def tour(boot):
    for visit in (harvest, missing, recipe, hot_pot):
        yield from visit(boot)
    yield from lessons(boot)


def crowd(boot, people):
    for game in ("harvest", "missing", "recipe", "hot-pot"):
        rig = begin(boot, game, people, stars={"2": 5})
        prompt = rig.until("prompt")
        yield stop(rig, game, 300)
        answer(rig, prompt, right=range(2, people + 1), wrong=[1])
        yield stop(rig, f"{game}-answered")


def begin(boot, game, people, bots=0, **setup):
    return boot(Start(game, seated(people, bots), setup={"seed": 4} | setup))


def stop(rig, name, milliseconds=60):
    rig.wait(milliseconds)
    return name, rig.picture()


def answer(rig, prompt, right=(), wrong=()):
    (wanted, *_), *_ = (buttons or ["tomato"] for buttons in prompt["right"].values())
    rig.wait(400)
    for seat in right:
        rig.press(seat, wanted)
    for seat in wrong:
        rig.press(seat, next(button for button in VEGETABLES if button != wanted))


def until_phase(rig, phase):
    while rig.scene.phase is not phase:
        rig.wait(20)


def see_awards(rig):
    rig.until("over")
    rig.wait(25_000)


def harvest(boot):
    rig = begin(boot, "harvest", 4, stars={"2": 3}, length=6)
    yield stop(rig, "harvest-waiting", 1200)
    prompt = rig.until("prompt")
    yield stop(rig, "harvest-up", 100)
    answer(rig, prompt, wrong=[3])
    rig.press(1, *prompt["right"]["1"])
    yield stop(rig, "harvest-pulling")
    rig.until("verdict")
    yield stop(rig, "harvest-taken", 200)
    while (prompt := rig.until("prompt"))["right"]["1"]:
        answer(rig, prompt, right=[1, 2])
    yield stop(rig, "harvest-cockroach", 300)
    answer(rig, prompt, wrong=[2])
    rig.until("verdict")
    yield stop(rig, "harvest-fooled", 400)
    rig.play_to_the_end(4)
    rig.wait(25_000)
    # The slower of two who are never fooled gets an award of its own.
    rig = begin(boot, "harvest", 2, length=6)
    order = [2, 1]
    while (event := rig.until("prompt", "over"))["event"] == "prompt":
        answer(rig, event, right=order if event["right"]["1"] else [])
        order = [1, 2]
    rig.wait(25_000)


def missing(boot):
    rig = begin(boot, "missing", 6, length=4)
    yield stop(rig, "missing-look", 2000)
    rig.wait(1200)
    yield stop(rig, "missing-dark", 1000)
    for _ in range(3):
        answer(rig, rig.until("prompt"), right=[2], wrong=[1, 3, 4, 5, 6])
    rig.until("verdict")
    yield stop(rig, "missing-look-at-many", 4000)
    prompt = rig.until("prompt")
    answer(rig, prompt, right=[1, 2, 5], wrong=[3])
    yield stop(rig, "missing-which", 4000)
    rig.until("verdict")
    yield stop(rig, "missing-caught", 400)
    yield stop(rig, "missing-back", 1200)
    see_awards(rig)


def recipe(boot):
    rig = begin(boot, "recipe", 3, length=1, stars={"1": 2})
    yield stop(rig, "recipe-cook", 500)
    yield stop(rig, "recipe-told", 3300)
    for _ in range(3):
        rig.answer_prompt(1, 2, 3)
    prompt = rig.until("prompt")
    yield stop(rig, "recipe-turn")
    answer(rig, prompt, wrong=[1])
    rig.until("verdict")
    yield stop(rig, "recipe-slip", 700)
    for _ in range(4):
        rig.answer_prompt(1, 2, 3)
    rig.until("verdict")
    yield stop(rig, "recipe-served", 600)
    see_awards(rig)


def hot_pot(boot):
    rig = begin(boot, "hot-pot", 5, length=2)
    rig.answer_prompt(1, after=1500)
    until_phase(rig, Phase.LEAD_IN)
    yield stop(rig, "hot-pot-passed", 250)
    rig.until("prompt")
    yield stop(rig, "hot-pot-held", 1500)
    rig.until("verdict")
    yield stop(rig, "hot-pot-blows", 300)
    yield stop(rig, "hot-pot-splashed", 1300)
    see_awards(rig)
    rig = begin(boot, "hot-pot", 1)
    rig.answer_prompt(1)
    yield stop(rig, "hot-pot-alone", 1400)


def lessons(boot):
    rig = boot()
    rig.wait(100)
    rig.join(1, 2)
    for game, milliseconds in (
        ("harvest", 1900),
        ("missing", 5300),
        ("recipe", 3900),
        ("hot-pot", 2600),
    ):
        rig.open_lesson(game, 1)
        yield stop(rig, f"{game}-lesson", milliseconds)
        rig.app.console.stack.scenes[1:] = []
    stage = rig.app.console.stack
    stage.open(GAMES["harvest"].show_records(stage, {"wins": {"cat": 2}, "best": {"cat": 9}}, 1))
    rig.press(1, "pepper")
    yield stop(rig, "records")
