import json
from random import Random

import pytest

from kakerlak.app import Start
from kakerlak.games import GAMES
from kakerlak.games.party import rules
from kakerlak.replay import export_script
from kakerlak.storage.history import read_match
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP, Button
from kakerlak.ui.game import BadMatchError, Game
from kakerlak_sim.cli import main
from kakerlak_sim.rig import seated
from tests.outside.snap import Snap
from tests.playing import People

QUICK = ["harvest", "missing", "harvest", "missing", "harvest"]
CAT = {"seat": 1, "bot": 0, "character": "cat"}


def party(people=2, bots=0, **setup):
    return Start("party", seated(people, bots), "family", setup)


@pytest.fixture
def short(monkeypatch):
    for key in ("harvest", "missing"):
        monkeypatch.setattr(GAMES[key], "party_length", 3)


@pytest.fixture
def taught(monkeypatch):
    monkeypatch.setattr(Game, "has_lesson", False)


def scores(rig):
    return [event["scores"] for event in rig.seen("score")]


def replayed(rig, tmp_path, capsys):
    rig.wait(500)
    script = tmp_path / "party.txt"
    script.write_text(export_script(read_match(rig.data), GAMES))
    capsys.readouterr()
    assert main(["--script", str(script)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def verdicts(events):
    kinds = ("verdict", "answer", "over")
    return [{**e, "t": 0, "ms": 0, "legal": 0} for e in events if e["event"] in kinds]


@pytest.mark.parametrize(
    ("lost_before", "scores", "winner"),
    [(1, (8, 9), 2), (3, (8, 9), 1), (3, (6, 9), 2), (4, (6, 9), 1), (4, (4, 9), 2)],
)
def test_the_further_behind_somebody_is_the_more_clearly_they_must_win_the_last_round(
    lost_before, scores, winner
):
    rounds = [rules.round_points({1: 1, 2: 0}, [1])] * lost_before
    rounds.append(rules.last_round_points(dict(enumerate(scores, 1)), [2]))
    points = {seat: sum(gains[seat] for gains in rounds) for seat in (1, 2)}
    assert rules.leaders(points) == (winner,)


def test_nobody_outscores_the_last_rounds_winner_in_it():
    assert rules.last_round_points({1: 5, 2: 0, 3: 0}, [2]) == {1: 9, 2: 10, 3: 0}
    assert rules.last_round_points({1: 0, 2: 0}, []) == {1: 0, 2: 0}


@pytest.mark.parametrize("seed", range(8))
def test_a_party_has_each_small_game_and_a_hand_of_salad_and_ends_in_a_contest(seed):
    games = GAMES["party"].set_up("family", seated(3), {}, {}, Random(seed))["games"]
    assert sorted(games) == ["harvest", "hot-pot", "missing", "recipe", "salad"]
    assert games[2] == "salad"
    assert games[-1] != "recipe"


def test_a_whole_party_has_one_scoreboard_and_one_end_and_replays(boot, taught, tmp_path, capsys):
    rig = boot(party(2, bots=1), seed=3)
    over = People(rig, [1, 2], skill=0.8).play(1200)
    assert [event["number"] for event in rig.seen("round")] == [1, 2, 3, 4, 5]
    assert (len(scores(rig)), len(rig.seen("over"))) == (5, 1)
    last = scores(rig)[-1]
    assert over["winners"] == [int(seat) for seat in last if last[seat] == max(last.values())]
    played = verdicts(rig.events)
    again = replayed(rig, tmp_path, capsys)
    assert verdicts(again) == played
    assert [event["scores"] for event in again if event["event"] == "score"] == scores(rig)
    assert {rig.until("award")["seat"] for _ in range(3)} == {1, 2, 3}
    assert sum(each["wins"] for each in rig.seen("standings")[0]["players"]) == len(over["winners"])


def test_each_game_is_taught_only_as_it_first_comes(boot, short):
    rig = boot(party(games=QUICK))
    People(rig, [1, 2]).play(600, "round", number=4)
    steps = (e.get("name", "round") for e in rig.events if e["event"] in ("screen", "round"))
    lessons = "".join({"lesson": "l", "round": "R"}.get(step, "") for step in steps).split("R")
    assert [bool(before) for before in lessons] == [True, True, False, False, False]


def test_a_newcomer_joins_between_rounds_and_outlasts_a_power_cut(
    boot, short, taught, tmp_path, capsys
):
    rig = boot(party(games=QUICK))
    people = People(rig, [1])
    people.play(100, "round")
    rig.press(4, UP)
    people.play(100, "score")
    rig.press(4, UP)
    assert scores(rig) == [{"1": 3, "2": 1}, {"1": 3, "2": 1, "4": 1}]
    rig.cut_and_resume()
    assert list(rig.app.console.players) == [1, 2, 4]
    people.seats = {1, 2, 4}
    assert people.play(100, "prompt")["right"].keys() == {"1", "2", "4"}
    over = people.play(600)
    assert verdicts(replayed(rig, tmp_path, capsys))[-1]["winners"] == over["winners"]
    assert len(rig.until("standings")["players"]) == 3


def test_one_person_gets_a_bot_whose_seat_a_newcomer_can_take(boot, short, taught):
    rig = boot(party(1, games=QUICK))
    people = People(rig, [1])
    assert people.play(100, "score")["scores"].keys() == {"1", "2"}
    rig.press(2, UP)
    people.play(100, "round")
    assert [(each.seat, each.bot) for each in rig.scene.match.record.players] == [(2, 0), (1, 0)]


def test_one_person_and_the_bot_reach_the_standings(boot, short, taught):
    rig = boot(party(1, games=QUICK))
    assert People(rig, [1], skill=0).play(600)["winners"] == [2]
    assert rig.until("standings")["players"] == [{"seat": 1, "character": "cat", "wins": 0}]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(s, marks=pytest.mark.soak) for s in range(1, 30))]
)
def test_power_cuts_at_any_moment_count_each_round_once(boot, short, taught, seed):
    rig, random = boot(party(games=QUICK), seed=seed), Random(seed)
    people = People(rig, [1])
    while not people.play(random.uniform(3, 40)):
        rig.wait(800)  # a tap that is on its way would accept the offer to go on
        if rig.seen("over"):
            break
        rig.cut_and_resume()
    rig.wait(200)
    assert sum("gains" in entry for entry in read_match(rig.data).log) == rules.ROUNDS
    assert len(rig.seen("match")) == len(rig.seen("over")) == 1


def test_a_party_that_a_stand_in_played_is_no_win_and_no_round_is_one(boot, short, taught):
    rig = boot(party(games=QUICK))
    people = People(rig, [1], skill=0)
    people.play(100, "round")
    assert rig.scene.match.stand_in(2)
    people.play(600, "round", number=5)
    people.seats, people.skill = {2}, 1
    rig.tap(2, OK)
    assert people.play(200)["winners"] == [2]
    assert [player["wins"] for player in rig.until("standings")["players"]] == [0, 0]
    for game in ("party", "harvest", "missing"):
        assert "wins" not in rig.app.console._store.records(game)


def test_a_cover_that_raises_does_not_end_the_party(boot, monkeypatch):
    snap = Snap()
    snap.party_mode, snap.cover = "race", lambda: 1 / 0
    monkeypatch.setitem(GAMES, "snap", snap)
    rig = boot(party(games=["snap"] * 5), may_crash=True)
    rig.wait(1000)
    assert rig.screen == "party"
    assert rig.stage().texts()


def test_an_assist_holds_in_the_hand_of_salad(boot, taught):
    rig = boot()
    rig.join(1, 2)
    rig.open_grown_ups()
    rig.choose("Seats and assists")
    rig.choose("Seat {number}", number=2)
    rig.dial("Time", 200)
    rig.press(1, LEFT, LEFT, LEFT, OK)
    rig.until("match")
    rig.app.start(party(games=["salad"] * 5))
    rig.until("card")
    assert rig.scene.referee.terms.seconds == {1: 6, 2: 12}


def test_an_outside_game_offers_a_round_by_naming_a_mode(boot, monkeypatch):
    snap = Snap()
    snap.party_mode = "race"
    monkeypatch.setitem(GAMES, "snap", snap)
    drawn = (GAMES["party"].set_up("family", seated(2), {}, {}, Random(n)) for n in range(9))
    assert any("snap" in setup["games"] for setup in drawn)
    rig = boot(party(games=["snap"] * 5))
    rig.until_screen("snap-sign")
    rig.tap(1, DOWN)
    while (event := rig.until("snap", "over"))["event"] == "snap":
        rig.wait(200)
        rig.tap(2, Button(event["button"]))
    assert (event["winners"], scores(rig)[-1]) == ([2], {"1": 4, "2": 22})


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"games": ["harvest"]}, "games must be a list of 5"),
        ({"games": ["garden"] * 5}, "must be one of .*harvest.*not 'garden'"),
        ({"rounds": [{"game": "harvest"}]}, "lacks 'mode'"),
        (
            {"rounds": [{"game": "harvest", "mode": "family", "players": [CAT], "setup": {}}]},
            "lacks",
        ),
        ({"rounds": [7]}, "The party's set-up"),
    ],
)
def test_a_garbled_set_up_is_refused_with_its_cause(boot, setup, cause):
    with pytest.raises(BadMatchError, match=cause):
        boot().app.start(party(**setup))
