from random import Random

import pytest

from kakerlak.app import Start
from kakerlak.console.match.stored import parse_match
from kakerlak.games import GAMES
from kakerlak.games.salad.log import read_referee
from kakerlak.storage.history import list_matches, read_match
from kakerlak.ui.buttons import LEFT, OK
from tests.rig import salad, seated


def test_resuming_reminds_and_shows_the_interrupted_card_with_its_full_time(boot):
    rig = boot(salad("tomato pepper", "tomato lettuce"))
    rig.answer()
    rig.until("card")
    rig.wait(2000)
    rig.powercut()
    assert rig.until("resume")["game"] == "salad"
    rig.press(6, OK)
    assert rig.screen == "reminder"
    answer = rig.answer(after=2990)
    assert (answer["seat"], answer["fault"], len(answer["legal"])) == (2, None, 3)


def test_a_declined_game_waits_in_the_menu_until_another_begins(boot):
    rig = boot(salad())
    rig.answer()
    rig.wait(100)
    rig.powercut()
    rig.until("resume")
    rig.long(1, LEFT)
    rig.join(1)
    rig.long(1, LEFT)
    rig.choose("Unfinished game")
    assert rig.answer()["hands"] == [59, 59]


def test_a_cut_between_the_last_answer_and_the_end_still_has_its_winner(boot):
    rig = boot(salad("tomato", "pepper"))
    rig.answer()
    rig.wait(45)
    rig.powercut()
    rig.until("resume")
    rig.press(1, OK)
    assert (rig.screen, [match.state for match in list_matches(rig.data)]) == (
        "winner",
        ["finished"],
    )


def test_a_match_for_seats_that_are_not_wired_waits_until_they_are_back(boot):
    rig = boot(salad(people=6))
    rig.answer()
    rig.close()
    rig = boot(folder=rig.folder, config="buttons.seats = 2")
    rig.until("resume")
    rig.press(1, OK)
    assert rig.seen("notice")[0]["about"] == "missing_seat"
    rig.close()
    rig = boot(folder=rig.folder)
    rig.press(1, OK)
    assert rig.answer()["hands"] == [19, 19, 20, 20, 20, 20]


def cut_somewhere(rig, random):
    """Half the cuts fall around a write."""
    if random.random() < 0.5:
        rig.until("answer", "board")
        rig.wait(random.uniform(0, 70))
    else:
        rig.wait(random.uniform(0, 5000))


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(s, marks=pytest.mark.soak) for s in range(2, 10))]
)
def test_a_thousand_cuts_lose_at_most_the_last_answer(boot, seed):
    random = Random(seed)
    start = salad(mode="quick", people=0, bots=2 + seed % 5)
    rig, losses = boot(start, seed=seed), set()
    for _ in range(100):
        rig.until("card")
        referee = rig.scene.referee
        cut_somewhere(rig, random)
        rig.powercut()
        if read_match(rig.data).state == "finished":
            assert len(read_match(rig.data).log) == len(referee.turns)
        else:
            rig.until("resume", within=1000)
            rig.press(1, OK)
            kept = read_referee(parse_match(read_match(rig.data))).turns
            if rig.app.in_game:
                assert rig.scene.referee.turns == kept
            assert kept == referee.turns[: len(kept)]
            losses.add(len(referee.turns) - len(kept))
        if not rig.app.in_game:
            rig.app.start(start)
    assert losses == {0, 1}
    assert not rig.seen("notice")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_reaches_its_end_through_cuts(boot, game):
    random = Random(1)
    rig = boot(Start(game, seated(0, 3), GAMES[game].modes[0].key))
    rig.wait(100)
    for _ in range(500):
        if rig.seen("over"):
            break
        rig.powercut()
        rig.until("resume", within=1000)
        rig.press(1, OK)
        rig.wait(random.uniform(3000, 30_000))
    rig.wait(100)
    assert [match.state for match in list_matches(rig.data)] == ["finished"]
