"""The guided mode's scene, its log and its replays."""

import hashlib
from functools import cache
from statistics import mean

import pytest

from kakerlak.games.garden import log, set_up
from kakerlak.games.garden.animation import Show
from kakerlak.games.garden.scenes.lesson import START
from kakerlak.games.garden.set_up import write_setup
from kakerlak.games.garden.views.oled import board
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.game import BadMatchError, Player
from kakerlak.ui.sprites import emblem
from kakerlak.ui.table import Table
from tests.firmware.games.garden.sitting import GARDEN, PEOPLE, Sitting, replayed
from tests.firmware.games.garden.steering import finders
from tools import garden_guided

KNOWN = write_setup(START) | {"offer_seed": 1}


def at_the_first_offer(players=PEOPLE, **setup):
    sitting = Sitting().start(players, "guided", **KNOWN | setup)
    return sitting, sitting.next_offer()


def played_out(seed, players=PEOPLE, **setup):
    """A game by people who know every third answer. Returns it, and its offers by log length."""
    sitting, offers = Sitting(Table(), seed).start(players, "guided", **setup), {}
    while offer := sitting.next_offer():
        offers[len(sitting.log)] = offer
        right = finders(offer.choices, sitting.heard("board")[-1]["halves"])
        known = right if len(offers) % 3 == 0 else ()
        sitting.tap(offer.seat, Button(sitting.stage.random.choice(known or list(offer.choices))))
    return sitting, offers


def test_the_tour_is_skipped_once_every_person_has_had_enough():
    sitting = Sitting().start((*PEOPLE, Player(3, 1)), "guided")
    for _ in range(9):
        sitting.tap(1, OK)
        sitting.tap(2, OK)
        sitting.wait(0.5)
    sitting.wait(1)
    sitting.tap(1, OK)
    sitting.tap(2, UP)
    assert (sitting.log, sitting.scene.lamps()) == ([], {2})
    sitting.tap(2, OK)
    sitting.next_offer()
    assert sitting.stage.now < 10


def test_the_study_shows_every_pair_and_ends_by_itself_whatever_one_child_presses():
    sitting = Sitting().start(PEOPLE, "guided")
    toured = set()
    while not sitting.log:
        if (step := sitting.scene.animation[0]).show is Show.TOUR:
            toured.update(step.cells)
        sitting.tap(1, *Button)
        sitting.wait(0.5)
    assert len(toured) == 24
    assert 30 < sitting.stage.now < 40


def test_one_slap_makes_the_slide_whose_vegetable_lies_on_the_board():
    sitting, offer = at_the_first_offer()
    assert (offer.seat, offer.task, len(offer.choices)) == (1, "slide", 4)
    for button, choice in offer.choices.items():
        x, y = board.corner(sitting.state, choice["mark"])
        assert sitting.picture().cropped(x + 1, y + 1, 12, 12).bits == emblem(button, 12).bits
    sitting.tap(2, *Button)
    sitting.tap(1, OK)
    assert len(sitting.log) == 1
    sitting.tap(1, DOWN)
    sitting.wait(1)
    tiles = sitting.heard("board")[1]["tiles"]
    gaps = [[x, y] for x in range(6) for y in range(4) if tiles[y][x] == "."]
    assert gaps == offer.choices["pepper"]["open"]


@pytest.mark.parametrize("hold", [(LEFT, RIGHT), (RIGHT, LEFT), (UP, DOWN, OK), (OK, DOWN, UP)])
@pytest.mark.parametrize("apart", [0, 0.6])
def test_the_start_of_a_hold_chooses_nothing(hold, apart):
    sitting, _offer = at_the_first_offer()
    for button in hold:
        sitting.down(1, button)
        sitting.wait(apart)
    sitting.wait(2)
    for button in hold:
        sitting.up(1, button)
    assert len(sitting.log) == 1
    sitting.tap(1, LEFT)
    assert len(sitting.log) == 2


def test_a_button_that_is_leant_on_counts_once():
    sitting, _offer = at_the_first_offer()
    sitting.down(1, LEFT)
    sitting.wait(1.5)
    assert len(sitting.log) == 2
    sitting.next_offer()
    logged = len(sitting.log)
    sitting.up(1, LEFT)
    assert len(sitting.log) == logged


def test_a_dawdler_is_called_by_name_and_no_line_names_a_button():
    sitting, offer = at_the_first_offer()
    sitting.wait(59)
    assert sitting.said[-2:] == ["name-cat", "garden-pick"]
    assert (len(sitting.log), len(sitting.heard("offer"))) == (1, 1)
    lines = [
        text.lower() for cue in GARDEN.cues() if cue.name in sitting.said for text in cue.words
    ]
    assert not any(button in line for button in offer.choices for line in lines)


def test_a_stand_in_answers_until_the_person_slaps_again():
    sitting, _offer = at_the_first_offer()
    sitting.hand_over(1)
    sitting.wait(3)
    assert [entry.get("stand_in") for entry in sitting.log] == [None, True]
    while (offer := sitting.next_offer()).seat == 2:
        sitting.tap(2, Button(next(iter(offer.choices))))
    logged = len(sitting.log)
    sitting.match.away.clear()
    sitting.wait(30)
    assert (len(sitting.log), sitting.scene.seat) == (logged, 1)


@pytest.mark.parametrize("count", [2, 4])
def test_bots_play_to_the_end_and_every_frame_can_be_drawn(count):
    sitting = Sitting(Table(), count).start([Player(n + 1, 3) for n in range(count)], "guided")
    while not sitting.heard("over"):
        sitting.wait(1.3)
        assert sitting.canvas().misfits == []
        assert sitting.stage.now < 1200
    assert sitting.heard("over")[0]["pages"] > 0


@cache
def with_a_gate_question(players, chosen_run):
    tasks = {"slide", "gate", "ride" if chosen_run else "push"}
    games = (played_out(seed, players, chosen_run=chosen_run) for seed in range(30))
    return next(game for game in games if {o.task for o in game[1].values()} == tasks)


@pytest.mark.parametrize("chosen_run", [False, True])
def test_a_game_goes_on_from_its_log_with_the_same_offer(chosen_run):
    original, offers = with_a_gate_question(PEOPLE, chosen_run)
    gates = [at + more for at, offer in offers.items() if offer.task == "gate" for more in (0, 1)]
    for length in [*range(0, len(original.log), 7), *gates, len(original.log)]:
        again = Sitting().start(
            PEOPLE, "guided", original.log[:length], **original.match.record.setup
        )
        due = min((at for at in offers if at >= length), default=None)
        at_once = [event for event in again.events if event.kind == "offer"]
        assert (at_once[0] if at_once else again.next_offer()) == offers.get(due)
        assert again.log == original.log[:due]


@pytest.mark.parametrize(
    ("players", "chosen_run"),
    [(PEOPLE, False), (PEOPLE, True), ((Player(5, 2), Player(6), Player(2, 1)), True)],
)
def test_a_replay_makes_the_same_game(players, chosen_run):
    original, _offers = with_a_gate_question(players, chosen_run)
    again = replayed(original.match.record)
    assert (again.log, again.heard("over")) == (original.log, original.heard("over"))


def test_offers_stay_as_they_are_since_exported_replays_depend_on_them():
    logs = [played_out(seed)[0].log for seed in range(3)]
    assert hashlib.sha256(repr(logs).encode()).hexdigest()[:12] == "1603fb34624d"
    logs = [played_out(seed, chosen_run=True)[0].log for seed in range(3)]
    assert hashlib.sha256(repr(logs).encode()).hexdigest()[:12] == "8b9546cd28dd"


def test_figures_ride_to_the_vegetable_that_was_slapped():
    rides = 0
    for seed in range(3):
        sitting, offers = played_out(seed, chosen_run=True)
        history = list(log.history(sitting.match.record, set_up.first_guide(sitting.match.record)))
        for at, offer in offers.items():
            if offer.task == "ride":
                first, second = history[at : at + 2]
                end = (first if first.after.found else second).changes[0][1]
                opened = [list(cell) for cell in sorted(first.after.open)]
                marks = [tuple(c["mark"]) for c in offer.choices.values() if c["open"] == opened]
                assert set(marks) & set(end.inside)
                rides += 1
    assert rides > 5


def test_only_a_person_who_knew_it_at_once_hears_well_remembered():
    def praise(sitting, offer, *, rightly):
        right = finders(offer.choices, sitting.heard("board")[-1]["halves"])
        sitting.tap(1, next(Button(key) for key in offer.choices if (key in right) == rightly))
        after = sitting.next_offer()
        return after, {"garden-remembered", "garden-found", "garden-saved"} & set(sitting.said)

    assert praise(*at_the_first_offer(), rightly=True)[1] == {"garden-remembered"}
    for seed in range(30):
        sitting, offer = at_the_first_offer(offer_seed=seed)
        if (again := praise(sitting, offer, rightly=False)[0]).wanted == offer.wanted:
            break
    assert praise(sitting, again, rightly=True)[1] == {"garden-found"}
    sitting = Sitting().start((Player(1, 3), Player(2, 3)), "guided")
    sitting.wait(200)
    assert {"garden-remembered", "garden-found", "garden-saved"} & set(sitting.said) == {
        "garden-saved"
    }


@pytest.mark.parametrize("seed", [None, "1", True, -1, 2**31, 1.0])
def test_a_bad_seed_is_refused_by_name(seed):
    with pytest.raises(BadMatchError, match=r"^offer_seed must be"):
        at_the_first_offer(offer_seed=seed)


def test_a_plan_that_was_not_asked_for_is_refused():
    with pytest.raises(BadMatchError, match=r"^move 2 of"):
        Sitting().start(PEOPLE, "guided", [{"move": "pass"}, {"move": "plan", "plan": "run"}])


def test_a_move_that_was_not_on_offer_cannot_be_replayed():
    record = Sitting().start(PEOPLE, "guided", [{"move": "pass"}] * 2).match.record
    with pytest.raises(BadMatchError, match=r"^move 2 .* never on offer"):
        list(GARDEN.replay(record, Table()))


def test_memory_pays_and_a_turn_takes_few_presses():
    guessed, known = (
        garden_guided.games(child, 2, range(500, 508))
        for child in (garden_guided.GUESSER, garden_guided.PERFECT)
    )
    assert mean(end.pages for end in known) >= mean(end.pages for end in guessed) + 4
    assert all(end.won for end in known)
    assert all(end.choices >= 0.75 * end.turns for end in guessed)
    assert max(end.most_presses_in_a_turn for end in guessed + known) <= 3
