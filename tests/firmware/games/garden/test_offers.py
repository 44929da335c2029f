"""What the guided mode offers, checked against the rules themselves."""

from collections import Counter
from functools import cache
from random import Random

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.guide import Guide
from kakerlak.games.garden.controls.offers import Offer, Plan, Task, offer_slides
from kakerlak.games.garden.rules import BLANK, GATE, Pass, Phase, Step, distance
from kakerlak.games.garden.rules.planner import ride_worths
from kakerlak.games.garden.set_up import lay_out
from kakerlak.ui.buttons import VEGETABLES
from tests.firmware.games.garden.gardens import garden


@cache
def asked():
    """Every position of some games by players who guess, with what the guide did in it."""
    seen = []
    for seed in range(36):
        random, guide = Random(seed), Guide(seed)
        position = lay_out("guided", 2 + seed % 3, random)
        while position.phase is not Phase.OVER:
            guide.running |= guide.must_run(position)
            move = guide.next(position)
            seen.append((position, move))
            if isinstance(move, Offer):
                move = random.choice(list(move.choices.values()))
            if isinstance(move, Plan):
                guide.follow(move, position)
            else:
                position = rules.play(position, move).after
    return seen


def slide_offers():
    return [(at, offer) for at, offer in asked() if getattr(offer, "task", None) is Task.SLIDE]


def finds(position, slide):
    after = rules.slid(position, slide)
    pages = [after.half(cell) for cell in after.open if after.half(cell) != BLANK]
    return len(set(pages)) < len(pages)


def can_find(position):
    return any(finds(position, slide) for slide in rules.slides(position.open))


def test_each_choice_is_a_legal_slide_that_uncovers_its_own_mark():
    for position, offer in slide_offers():
        assert 1 <= len(set(offer.marks.values())) == len(offer.choices)
        for button, slide in offer.choices.items():
            assert slide in rules.slides(position.open)
            assert offer.marks[button] in rules.slid(position, slide).open - position.open


def test_if_a_slide_can_find_a_page_exactly_one_offer_does():
    for position, offer in slide_offers():
        right = [button for button, slide in offer.choices.items() if finds(position, slide)]
        assert len(right) == can_find(position) == (offer.wanted != BLANK)
        assert all(position.half(offer.marks[button]) == offer.wanted for button in right)


def test_a_pair_that_one_long_slide_uncovers_whole_is_offered():
    halves = (1, 1, *[BLANK] * 22)
    position = garden("cg...g gggggg gggggg gggggg", halves=halves)
    offer = offer_slides(position, Random(0))
    assert offer.wanted == 1
    assert sum(finds(position, slide) for slide in offer.choices.values()) == 1


def test_a_first_slide_that_cannot_find_prepares_the_second_where_it_can():
    checked = 0
    for position, offer in slide_offers():
        if offer.wanted == BLANK and position.phase is Phase.FIRST_SLIDE:
            leads = {s: can_find(rules.slid(position, s)) for s in rules.slides(position.open)}
            assert {leads[slide] for slide in offer.choices.values()} == {any(leads.values())}
            checked += 1
    assert checked > 30


def test_neither_its_button_nor_its_looks_give_the_right_slide_away():
    tells = {
        "mark": lambda at, slide, mark: mark,
        "run": lambda at, slide, mark: len(rules.run(at.open, slide.cell, slide.direction)),
        "length": lambda at, slide, mark: slide.distance,
        "ride": lambda at, slide, mark: ride_worths(at)[slide],
        "nearness": lambda at, slide, mark: min(distance(mark, gap) for gap in at.open),
    }
    offers = [(p, o) for p, o in slide_offers() if o.wanted != BLANK and len(o.choices) == 4]
    hits = Counter()
    for position, offer in offers:
        choices = [(slide, offer.marks[button]) for button, slide in offer.choices.items()]
        hits.update(button for button, slide in offer.choices.items() if finds(position, slide))
        for name, tell in tells.items():
            ranked = sorted(choices, key=lambda choice: tell(position, *choice))
            hits[name, "least"] += finds(position, ranked[0][0])
            hits[name, "most"] += finds(position, ranked[-1][0])
    assert len(offers) > 240
    assert set(VEGETABLES) <= set(hits)
    assert {key: n for key, n in hits.items() if not 0.17 < n / len(offers) < 0.33} == {}


def test_the_console_steps_only_toward_the_gate():
    steps = [(position, move) for position, move in asked() if isinstance(move, Step)]
    assert len(steps) > 240
    assert all(sum(step.direction) == 1 for _position, step in steps)


def test_the_last_figure_waits_at_the_gate_until_it_must_leave():
    def step(guide, **fields):
        waiting = {"figures": (GATE, None), "saved": (1,), "phase": Phase.STEP} | fields
        return guide.next(garden("g..ggg gggggg .ggggg gggggc", **waiting))

    assert step(Guide(0)) == step(Guide(0), king=9, found=True) == Pass()
    running = Guide(0)
    running.running = True
    assert step(Guide(0), king=9) == step(running) == Step(0, rules.EAST)
