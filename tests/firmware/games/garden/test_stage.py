"""The garden on the stage."""

from dataclasses import replace
from itertools import combinations, combinations_with_replacement, groupby
from random import Random

import pytest

from kakerlak.games.garden.controls.offers import GATE_OFFER, Offer, Task, offer_rides
from kakerlak.games.garden.rules import CELLS, EAST, Slide, shifted
from kakerlak.games.garden.scenes.lesson import START
from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views.stage import art, figures, grounds
from kakerlak.kit.stage import animals
from kakerlak.kit.stage import art as kit
from kakerlak.ui.buttons import DOWN, OK, RIGHT, VEGETABLES, Button
from kakerlak.ui.drawing import SAFE, Sprite
from kakerlak.ui.game import Player
from kakerlak.ui.table import Side, Table
from tests.firmware.games.garden.sitting import Sitting
from tests.firmware.games.garden.steering import guided_garden, known_garden, watch
from tests.rig import seated

SQUARE = ((1, 1), (2, 1), (1, 2), (2, 2))
GAPS = frozenset({(3, 1), (4, 2), (2, 3)})


def four_at_an_offer():
    sitting = Sitting().start(seated(4), "guided")
    sitting.next_offer()
    return sitting


def overlap(one, other):
    across = min(one[2], other[2]) - max(one[0], other[0])
    return max(across, 0) * max(min(one[3], other[3]) - max(one[1], other[1]), 0)


def test_no_figure_is_hidden_by_another_or_by_its_vegetable():
    state = four_at_an_offer().state
    for cells in combinations_with_replacement(SQUARE, 4):
        for marked in (some for count in range(5) for some in combinations(SQUARE, count)):
            state.offer = Offer(Task.SLIDE, {}, marks=dict(zip(Button, marked, strict=False)))
            state.position = replace(state.position, figures=cells)
            boxes = [(x - 8, y - 20, x + 8, y) for x, y in figures.feet(state)]
            assert len(boxes) == 4
            assert all(overlap(*pair) <= 16 for pair in combinations(boxes, 2)), (cells, marked)
            for cell in set(marked) & set(cells):
                x, y = figures.button_place(state, cell)
                vegetable = x - 6, y - 6, x + 6, y + 6
                assert all(overlap(box, vegetable) <= 16 for box in boxes), (cells, marked)


@pytest.mark.parametrize("at_the_gate", [False, True])
def test_a_stone_lies_ahead_of_the_king_for_each_field_that_he_has_left(at_the_gate):
    sitting = four_at_an_offer()
    state = sitting.state
    state.offer = GATE_OFFER if at_the_gate else state.offer
    stones = (art.ART["stone"], art.ART["last-stone"])
    for field in range(state.position.path + 1):
        state.position = replace(state.position, king=field)
        sprites = [getattr(item, "bitmap", None) for item in sitting.shown().items]
        assert sum(map(sprites.count, stones)) == state.position.fields_left


def test_a_tile_keeps_its_looks_as_it_slides():
    def tile_on(cell):
        sprites = (item for item in sitting.shown().items if hasattr(item, "bitmap"))
        corner = tuple(at - size // 2 for at, size in zip(art.middle(cell), art.CELL, strict=True))
        return next(item.bitmap for item in sprites if item.box == (*corner, *art.CELL))

    sitting = Sitting().start(log=[{"move": "pass"}], **known_garden().setup)
    before = [tile_on((x, 1)) for x in range(3)]
    sitting.make(Slide((0, 1), EAST)).settle()
    assert [tile_on((x + 1, 1)) for x in range(3)] == before
    assert len(set(before)) == 3


@pytest.mark.parametrize("mode", ["guided", "harder"])
def test_nothing_moves_between_the_frames_that_are_asked_for(mode):
    sitting = Sitting().start((Player(1, 3), Player(2, 3)), mode)
    while sitting.stage.now < 90:
        now, shown = sitting.stage.now, sitting.shown()
        due = min(sitting.scene.next_stage_frame(), sitting.stage.deadline)
        if due > now + 0.1:
            sitting.stage.now = (now + due) / 2
            assert sitting.shown() == shown, (sitting.state.show, sitting.state.seconds)
        sitting.wait(due - sitting.stage.now)


def test_the_day_ends_as_the_king_walks():
    start = four_at_an_offer().state.position
    lights = [grounds.light(replace(start, king=field)) for field in range(start.path)]
    assert [light for light, _same in groupby(lights)] == [
        grounds.DAY,
        grounds.EVENING,
        grounds.NIGHT,
    ]


def test_a_player_who_waits_is_shown_each_vegetable_in_turn():
    sitting = Sitting().start(seated(2), "guided")
    offer, pointed = sitting.next_offer(), []
    for _ in range(32):
        pointed.append(sitting.state.nudged)
        sitting.wait(0.3)
    assert set(pointed[:26]) == {None}
    assert set(pointed[26:]) - {None} == set(offer.choices)


@pytest.mark.parametrize("flat", [False, True])
def test_each_vegetable_of_an_offer_can_be_touched_where_it_lies(boot, flat):
    rig = boot(guided_garden(3))
    offer = rig.until("offer")
    stage = rig.stage(flat=flat)
    touched = {cell: stage.touch_at(*art.middle(cell)) for cell in CELLS}
    wanted = {tuple(choice["mark"]): button for button, choice in offer["choices"].items()}
    assert {cell: button for cell, button in touched.items() if button} == wanted


def steering_shown(sitting):
    """Returns the middle of each vegetable that steers the cursor."""
    sprites = {art.ART[f"tag-{button}"]: button for button in VEGETABLES}
    boxes = {sprites.get(getattr(it, "bitmap", None)): it.box for it in sitting.shown().items}
    return {b: (box.x + 9, box.y + 9) for b, box in boxes.items() if b}


@pytest.mark.parametrize("side", Side)
def test_the_steering_vegetables_keep_their_places_beside_the_garden(side):
    sitting = Sitting(Table((side,) * 6)).start(log=[{"move": "pass"}], **known_garden().setup)
    sitting.settle()
    places = steering_shown(sitting)
    hub = tuple(sum(along) // 4 for along in zip(*places.values(), strict=True))
    for button in VEGETABLES:
        assert places[button] == shifted(hub, sitting.stage.table.direction(1, button), 14)
        assert places[button][0] - 9 > art.middle(CELLS[-1])[0] + art.CELL_WIDTH // 2
    arrows = [art.ART["arrowhead"].turned(quarters) for quarters in range(4)]
    boxes = [it.box for it in sitting.shown().items if getattr(it, "bitmap", None) in arrows]
    assert len(boxes) == 4
    assert all(box.y >= SAFE.y and box.x + box.width <= SAFE.x + SAFE.width for box in boxes)
    random = Random(1)
    for _ in range(50):
        sitting.tap(1, random.choice(VEGETABLES))
        assert steering_shown(sitting) == places


def test_the_vegetables_of_an_offer_have_one_size_when_one_lies_beside_figures():
    sitting = four_at_an_offer()
    marks = dict(zip(VEGETABLES, (sitting.state.position.figures[0], *SQUARE), strict=False))
    sitting.state.offer = Offer(Task.SLIDE, {}, marks=marks)
    sitting.wait(1)
    sprites = [getattr(item, "bitmap", None) for item in sitting.shown().items]
    assert all(kit.button(button, 20).outlined("w") in sprites for button in VEGETABLES)


def test_the_card_of_a_ride_shows_the_heads_of_the_riders_alone():
    sitting = four_at_an_offer()
    state = sitting.state
    state.running, state.wanted = True, None
    for cells in combinations_with_replacement(SQUARE, 4):
        state.position = replace(START, figures=cells, coloured=frozenset(cells), open=GAPS)
        state.offer = offer_rides(state.position, Random(0))
        sprites = [getattr(item, "bitmap", None) for item in sitting.shown().items]
        heads = [animals.head(player) in sprites for player in state.players]
        assert any(heads)
        assert heads == [cell in state.offer.riders for cell in cells]


def test_each_tale_has_a_picture_of_its_own_that_fills_the_stage():
    pictures = {art.backdrop(f"tale-{tale.key}") for tale in TALES.values()}
    assert len(pictures) == len(TALES)
    for picture in pictures:
        assert (picture.width, picture.height) == (320, 180)
        assert "~" not in "".join(picture.letters())


def test_the_cockroach_has_a_tick_only_while_it_means_ready(boot):
    def ticked():
        sprites = [item.bitmap for item in rig.stage().items if isinstance(item, Sprite)]
        return kit.icon("tick", 16) in sprites

    rig = boot(known_garden(choose_open=True))
    watch(rig)
    assert ticked()
    rig.press(1, DOWN, DOWN, RIGHT)
    assert not ticked(), "on a gap, it lifts the gap"
    rig.press(1, OK, DOWN)
    assert not ticked(), "with a gap lifted, it puts the gap down"
