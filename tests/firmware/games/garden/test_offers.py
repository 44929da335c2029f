"""What the guided mode offers, checked against the rules themselves."""

from collections import Counter
from functools import cache
from random import Random

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.guide import GateOffer, Guide, Plan, PushOffer
from kakerlak.games.garden.controls.offers import VEGETABLES, SlideOffer, offer_slides, ride_worths
from kakerlak.games.garden.layout import lay_out
from kakerlak.games.garden.rules import BLANK, GATE, Pass, Phase, Step, distance
from tests.firmware.games.garden.gardens import garden


@cache
def asked():
    """Every position of some games by players who guess, with what the guide did in it."""
    seen = []
    for seed in range(36):
        random, guide = Random(seed), Guide(seed)
        position = lay_out("guided", 2 + seed % 3, random)
        while position.phase is not Phase.OVER:
            guide = guide.at(position)
            move = guide.next(position)
            seen.append((position, move))
            if isinstance(move, GateOffer):
                guide = guide.answered(position, random.choice(list(Plan)))
                continue
            if isinstance(move, SlideOffer):
                move = random.choice(list(move.choices.values())).slide
            position = rules.play(position, move.move if isinstance(move, PushOffer) else move)
            position = position.position
    return seen


def slide_offers():
    return [(position, offer) for position, offer in asked() if isinstance(offer, SlideOffer)]


def finds(position, slide):
    after = rules.slid(position, slide)
    pages = [after.half(cell) for cell in after.open if after.half(cell) != BLANK]
    return len(set(pages)) < len(pages)


def can_find(position):
    return any(finds(position, slide) for slide in rules.slides(position.open))


def test_each_choice_is_a_legal_slide_that_uncovers_its_own_mark():
    for position, offer in slide_offers():
        assert 1 <= len({choice.mark for choice in offer.choices.values()}) == len(offer.choices)
        for choice in offer.choices.values():
            slide, mark, gaps = choice.slide, choice.mark, choice.open
            assert slide in rules.slides(position.open)
            assert gaps == rules.slid(position, slide).open
            assert mark in gaps - position.open


def test_if_a_slide_can_find_a_page_exactly_one_offer_does():
    for position, offer in slide_offers():
        right = [choice for choice in offer.choices.values() if finds(position, choice.slide)]
        assert len(right) == can_find(position) == (offer.wanted != BLANK)
        assert all(position.half(choice.mark) == offer.wanted for choice in right)


def test_a_pair_that_one_long_slide_uncovers_whole_is_offered():
    halves = (1, 1, *[BLANK] * 22)
    position = garden("cg...g gggggg gggggg gggggg", halves=halves)
    offer = offer_slides(position, Random(0))
    assert offer.wanted == 1
    assert sum(finds(position, choice.slide) for choice in offer.choices.values()) == 1


def test_a_first_slide_that_cannot_find_prepares_the_second_where_it_can():
    checked = 0
    for position, offer in slide_offers():
        if offer.wanted == BLANK and position.phase is Phase.FIRST_SLIDE:
            leads = {s: can_find(rules.slid(position, s)) for s in rules.slides(position.open)}
            assert {leads[choice.slide] for choice in offer.choices.values()} == {
                any(leads.values())
            }
            checked += 1
    assert checked > 30


def test_neither_its_button_nor_its_looks_give_the_right_slide_away():
    tells = {
        "mark": lambda _p, choice: choice.mark,
        "run": lambda p, c: len(rules.run(p.open, c.slide.cell, c.slide.direction)),
        "length": lambda _p, choice: choice.slide.distance,
        "ride": lambda p, choice: ride_worths(p)[choice.slide],
        "nearness": lambda p, choice: min(distance(choice.mark, gap) for gap in p.open),
    }
    offers = [(p, o) for p, o in slide_offers() if o.wanted != BLANK and len(o.choices) == 4]
    hits = Counter()
    for position, offer in offers:
        choices = list(offer.choices.values())
        hits.update(key for key, c in offer.choices.items() if finds(position, c.slide))
        for name, tell in tells.items():
            ranked = sorted(choices, key=lambda choice: tell(position, choice))
            hits[name, "least"] += finds(position, ranked[0].slide)
            hits[name, "most"] += finds(position, ranked[-1].slide)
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
    assert step(Guide(0), king=9) == step(Guide(0, running=True)) == Step(0, rules.EAST)
