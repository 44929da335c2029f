"""Matches are played and stored by the console, exported, and played back by `sim`."""

from dataclasses import replace
from random import Random

import pytest

from kakerlak.app import Start
from kakerlak.games import GAMES
from kakerlak.replay import export_script
from kakerlak.storage.history import read_match
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.game import BadMatchError, Player
from tests.rig import Rig, salad
from tests.sim.scripting import run, untimed

VERDICTS = ("answer", "board", "over")


def verdicts(rig):
    """A replayed switch bounces in its own way, so reaction times may differ a little."""
    return [
        event | {"ms": pytest.approx(event["ms"], abs=10)} if event.get("ms") else event
        for event in untimed(rig.events)
        if event["event"] in VERDICTS
    ]


def saved(rig):
    rig.close()
    return read_match(rig.data)


def replayed(match):
    # Another seed, for the script must hold all the luck itself.
    return untimed(run(export_script(match, GAMES), "--seed", 99).only(*VERDICTS))


def bots(*seats):
    return tuple(Player(seat, bot=seat % 3 + 1) for seat in seats)


@pytest.mark.parametrize(
    ("game", "mode", "players"),
    [
        ("salad", "rush", bots(5, 2)),
        ("salad", "family", bots(6, 2, 4)),
        ("garden", "harder", bots(4, 6, 1)),
    ],
)
def test_a_bots_game_plays_back(tmp_path, game, mode, players):
    rig = Rig(tmp_path, Start(game, players, mode), seed=3)
    rig.until("over")
    assert replayed(saved(rig)) == verdicts(rig)


def test_people_s_faults_and_last_moment_answers_play_back(tmp_path):
    config = '[display]\nbus = "spi"\n[salad]\nseconds = 2\n[table]\nsides = "sofa"'
    rig = Rig(tmp_path, salad(mode="quick", people=3), config=config)
    for after in (20, 1996, 400):
        rig.answer(after=after)
    rig.until("answer")
    seat = rig.until("card")["seat"]
    rig.tap(seat, Button.TOMATO)
    rig.wait(140)
    rig.tap(seat, Button.PEPPER)
    rig.answer()
    rig.answer("cockroach")
    rig.answer()
    faults = [event["fault"] for event in rig.seen("answer")]
    assert faults == [None, None, None, "late", "stammer", None, "wrong", None]
    assert replayed(saved(rig)) == verdicts(rig)


@pytest.mark.parametrize("game", ["salad", "missing", "recipe", "party"])
def test_a_turn_that_came_again_after_a_pause_plays_back(tmp_path, game):
    setup = {"games": ["missing"] * 5} if game == "party" else {}
    rig = Rig(tmp_path, Start(game, (Player(1), Player(2)), setup=setup))
    asked, judged = ("card", "answer") if game == "salad" else ("prompt", "verdict")
    rig.until(asked)
    rig.wait(400)
    rig.hold_pause(2)
    rig.until_screen("pause")
    rig.wait(1500)
    rig.press(2, OK)
    rig.until(asked)
    rig.wait(300)
    rig.tap(1, Button.TOMATO)
    rig.wait(400)
    (verdict,) = untimed(rig.seen(judged))
    (again,) = untimed(run(export_script(saved(rig), GAMES)).only(judged))
    assert again | {"ms": 0} == verdict | {"ms": 0}


def test_minutes_of_silence_do_not_pause_the_replay(tmp_path):
    rig = Rig(tmp_path, salad(mode="quick"), config="[salad]\nseconds = 30")
    for _ in range(4):
        rig.until("answer")
        rig.tap(6, OK)
    assert replayed(saved(rig)) == verdicts(rig)


def test_a_family_game_from_the_lobby_keeps_its_handicaps(tmp_path):
    rig = Rig(tmp_path)
    rig.wait(100)
    rig.join(5)
    for _game in range(2):
        rig.events.clear()
        rig.press(5, OK)
        while not rig.seen("over"):
            event = rig.until("card", "over")
            if event["event"] == "card" and event["seat"] == 5:
                state = rig.scene.referee.state
                rig.wait(300)
                rig.press(5, state.position.legal(state.card)[0])
        rig.wait(3000)
    match = saved(rig)
    assert (match.id, match.mode, len(set(match.setup["seconds"]))) == (2, "family", 2)
    assert replayed(match) == verdicts(rig)


def test_a_streak_plays_back(tmp_path):
    rig = Rig(tmp_path, salad(mode="streak", people=1))
    for _ in range(3):
        rig.answer()
    rig.until("over")
    assert replayed(saved(rig)) == verdicts(rig)


@pytest.mark.parametrize("game", ["salad", "garden"])
def test_a_resumed_and_unfinished_match_plays_back_in_one_piece(tmp_path, game):
    rig = Rig(tmp_path, Start(game, bots(2, 5)))
    rig.wait(30_000)
    rig.until("answer", "board")
    rig.wait(100)
    rig.powercut()
    rig.until("resume")
    rig.tap(1, OK)
    rig.wait(30_000)
    rig.until("answer", "board")
    rig.wait(100)
    match = saved(rig)
    assert (match.state, len(match.log) > 5) == ("playing", True)
    played, again = (
        [e for e in events if e.get("cause") != "setup"]
        for events in (verdicts(rig), replayed(match))
    )
    assert again[: len(played)] == played
    assert len(again) - len(played) <= 2  # A garden move may have been half shown.


@pytest.mark.parametrize("choose_open", ["false", "true"])
def test_a_garden_of_people_who_press_at_random_plays_back(tmp_path, choose_open):
    config = f'[garden]\nchoose_open = {choose_open}\n[table]\nsides = "sofa"'
    rig = Rig(tmp_path, Start("garden", (Player(4), Player(6), Player(3)), "harder"), config=config)
    random = Random(2)
    for _ in range(3000):
        if rig.seen("over"):
            break
        rig.press(rig.app.acting_seat, random.choice([*Button, OK]))
    assert rig.seen("over")
    assert replayed(saved(rig)) == verdicts(rig)


@pytest.fixture
def unplayed(tmp_path):
    rig = Rig(tmp_path, salad("tomato", "pepper"))
    rig.wait(100)
    return saved(rig)


def test_a_match_with_no_moves_has_no_verdicts(unplayed):
    assert replayed(unplayed) == []


def test_stored_text_cannot_become_a_command(unplayed):
    script = export_script(replace(unplayed, started="today\necho a\recho b"), GAMES)
    assert run(script).only("echo") == []


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"mode": "slow"}, "no mode 'slow'"),
        ({"players": [{"seat": 1, "bot": 0}, {"seat": 9, "bot": 0}]}, "seat 9"),
        ({"players": [{}]}, "garbled player"),
        ({"setup": {}}, "hands"),
        ({"log": [{"word": "kale", "ms": 5}]}, "entry 1"),
    ],
)
def test_a_match_that_no_game_wrote_is_refused(unplayed, damage, cause):
    with pytest.raises(BadMatchError, match=f"match 1 cannot be replayed: .*{cause}"):
        export_script(replace(unplayed, **damage), GAMES)
