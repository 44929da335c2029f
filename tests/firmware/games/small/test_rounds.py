"""What the kit's rounds give each of the four small games."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

from kakerlak.app import Start
from kakerlak.drivers.tv.renderer import render
from kakerlak.games import GAMES
from kakerlak.kit.rounds import Phase, Question, Round
from kakerlak.kit.rounds.referee import Referee
from kakerlak.kit.stage import art
from kakerlak.replay import export_script
from kakerlak.storage.history import read_match
from kakerlak.ui.buttons import OK, PAUSE_HOLD, VEGETABLES, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import BadMatchError, MatchRecord
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.tunes import tune
from tests.rig import seated
from tests.sim import scripting
from tools import balance

each_game = pytest.mark.parametrize("game", balance.SMALL_GAMES)


def begin(boot, game, people=2, bots=0, config="", **setup):
    return boot(Start(game, seated(people, bots), setup=setup), config=config)


def race(rig, *taps):
    """Answers the next prompt rightly, each seat at its millisecond, and returns the takers."""
    right, now = rig.until("prompt")["right"], 0
    for milliseconds, seat in sorted((ms, seat) for seat, ms in taps):
        rig.wait(milliseconds - now)
        rig.tap(seat, Button(right[str(seat)][0]))
        now = milliseconds
    rig.wait(400)
    return rig.seen("verdict")[-1]["takers"]


@pytest.mark.parametrize(
    ("taps", "takers"),
    [
        ([(1, 500), (2, 500)], [1, 2]),
        ([(1, 512), (2, 500)], [1, 2]),
        ([(1, 500), (2, 560)], [1]),
        ([(1, 560), (2, 500)], [2]),
        ([(1, 120), (2, 900)], [2]),
    ],
    ids=["dead heat", "a gamepad's delay", "first", "second", "before it could be seen"],
)
def test_the_first_takes_a_race_and_a_dead_heat_is_shared(boot, taps, takers):
    assert race(begin(boot, "harvest"), *taps) == takers


def test_a_star_is_a_head_start(boot):
    rig = begin(boot, "harvest", stars={"2": 4}, adapts=False)
    assert race(rig, (1, 500), (2, 1400)) == [2]
    assert race(rig, (1, 500), (2, 1600)) == [1]


def test_a_new_star_shows_on_both_displays(boot):
    rig = begin(boot, "harvest")
    rig.answer_prompt(1)
    rig.until("verdict")
    rig.wait(1300)
    oled = Canvas()
    rig.scene.draw(oled)
    assert ICONS["star"].scaled(2) in sprites(oled.drawing())
    assert art.ICONS["balloon"] in sprites(rig.stage())


@each_game
def test_a_questions_frame_changes_few_rows_and_no_frame_comes_just_before_it(boot, game):
    rig, frames = begin(boot, game, 0, 4, seed=1), []
    rig.board.screen.plug()
    rig.wait(1500)
    scene, draw_stage = rig.scene, rig.scene.draw_stage

    def note(canvas):
        draw_stage(canvas)
        frames.append((scene.phase, scene.stage.now, canvas.drawing()))

    scene.draw_stage = note
    rig.wait(30_000)
    asked = [(a, b) for a, b in pairwise(frames) if (a[0], b[0]) == (Phase.LEAD_IN, Phase.ASK)]
    assert len(asked) > 2
    for (_, drawn_at, before), (_, asked_at, after) in asked:
        changed = np.asarray(render(before)) != np.asarray(render(after))
        assert 0 < changed.any(axis=1).sum() <= 40
        assert asked_at - drawn_at > 0.08


def test_a_sound_that_one_turn_had_yet_to_play_is_not_played_in_the_next(boot, monkeypatch):
    def sounds(view):
        is_first = view.phase is Phase.ASK and not view.tally.rounds
        return [(0.1, tune("A5:50")), (2, tune("A4:50"))] if is_first else []

    monkeypatch.setattr(GAMES["hot-pot"], "sounds", sounds)
    rig = begin(boot, "hot-pot")
    rig.answer_prompt(1)
    rig.wait(2500)
    assert {880, 440} & {tone["hz"] for tone in rig.seen("tone")} == {880}


def test_one_games_broken_stage_leaves_the_others_theirs(boot, monkeypatch):
    monkeypatch.setattr(GAMES["harvest"], "draw_stage", lambda canvas, view: 1 / 0)
    rig = boot(may_crash=True)
    rig.board.screen.plug()
    for game, has_stage in (("harvest", False), ("missing", True)):
        rig.app.start(Start(game, seated(2)))
        rig.until("prompt")
        assert bool(rig.app.picture.stage.items) == has_stage


def sprites(drawing):
    return [item.bitmap for item in drawing.items if hasattr(item, "bitmap")]


def test_a_second_button_spoils_an_answer_and_the_next_player_takes_it(boot):
    rig = begin(boot, "harvest")
    (right,) = rig.until("prompt")["right"]["1"]
    rig.wait(300)
    rig.press(1, right)
    rig.press(1, OK)
    rig.press(2, right)
    assert rig.until("verdict") | {"t": 0} == {
        "t": 0,
        "event": "verdict",
        "takers": [2],
        "wrong": [1],
    }


def test_a_tie_has_two_winners_and_changes_no_handicap(boot):
    rig = begin(boot, "harvest", length=3)
    assert rig.play_to_the_end(1, 2)["winners"] == [1, 2]
    assert rig.scene.result.handicaps == {}


@each_game
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 25))]
)
def test_a_ragged_match_with_power_cuts_replays_to_the_same_scores(boot, game, seed):
    random = Random(seed)
    people = random.choice([1, 2, 4]) if seed else 3
    stars = {str(seat): random.randrange(4) for seat in range(1, people + 1)}
    rig = begin(
        boot,
        game,
        people,
        seed % 2,
        seed=seed,
        stars=stars,
        length={"harvest": 12, "missing": 5}.get(game, 3)
        if seed
        else 4
        if game == "harvest"
        else 2,
    )
    for turn in range(500):
        event = rig.until("prompt", "over")
        if event["event"] == "over":
            break
        if turn == 2:
            rig.cut_and_resume()
            continue
        rig.wait(random.uniform(150, 700))
        for seat, right in event["right"].items():
            if int(seat) <= people and random.random() < 0.9:
                rig.tap(int(seat), Button(random.choice([*right * 12, *VEGETABLES])))
                rig.wait(random.choice([0, 28, 32, 180, 500]) * (len(event["right"]) > 1))
    rig.close()
    played = scripting.run(export_script(read_match(rig.data), GAMES), "--seed", 99)
    scores = [e["scores"] for e in rig.seen("score")]
    told = [now for now, before in zip(scores, [None, *scores], strict=False) if now != before]
    assert [e["scores"] for e in played.only("score")] == told
    assert played.only("over")[0]["winners"] == event["winners"]


@pytest.mark.soak
@each_game
@pytest.mark.parametrize("people", range(1, 7))
def test_the_events_tell_a_whole_match(boot, game, people):
    rig = begin(boot, game, people)
    seats = range(1, people + 1)
    winners = rig.play_to_the_end(*seats, after=900)["winners"]
    assert 45 < rig.clock.now < 125
    assert len(rig.seen("prompt")) == len(rig.seen("verdict"))
    for prompt in rig.seen("prompt"):
        assert prompt["game"] == game
        assert len(prompt["right"]) == (people if game in ("harvest", "missing") else 1)
    told = [event["scores"] for event in rig.seen("score")]
    assert all(list(scores) == list(map(str, seats)) for scores in told)
    assert all(before != now for before, now in pairwise(told))
    best = [seat for seat in seats if told[-1][str(seat)] == max(told[-1].values())]
    assert winners == best or (game, people, winners) == ("hot-pot", 1, [])
    rig.wait(60_000)
    assert len(rig.seen("over")) == 1
    assert {award["seat"] for award in rig.seen("award")} == set(seats)


@each_game
def test_a_bot_stands_in_for_somebody_who_has_gone_and_earns_them_nothing(boot, game):
    rig = begin(boot, game, seed=1, **({"length": 4} if game in ("missing", "recipe") else {}))
    rig.play_to_the_end(1, after=900)
    assert [(e["seat"], e["away"]) for e in rig.seen("stand_in")] == [(2, True)]
    assert any(2 in verdict["takers"] + verdict["wrong"] for verdict in rig.seen("verdict"))
    assert "frog" not in str(rig.app.console._store.records(game))


@pytest.mark.parametrize("game", ["harvest", "missing"])
def test_coming_back_for_the_last_round_earns_nothing_that_a_stand_in_did(boot, game):
    rig = begin(boot, game, seed=1, length=5)
    assert rig.scene.match.stand_in(2)
    for _ in range(4):
        rig.until("verdict")
        rig.tap(1, OK)
    rig.wait(200)
    rig.cut_and_resume()
    rig.tap(2, OK)
    assert rig.until("over")["winners"] == [2]
    assert rig.until("award", seat=2)["name"] == "award-friend"
    assert [player["wins"] for player in rig.seen("standings")[0]["players"]] == [0, 0]
    assert "wins" not in rig.app.console._store.records(game)


def test_a_round_that_runs_out_under_a_pause_comes_again_only_for_those_yet_to_answer(boot):
    rig = begin(boot, "missing", length=2)
    right = Button(rig.until("prompt")["right"]["1"][0])
    rig.wait(500)
    rig.hold_pause(1)
    assert rig.screen == "missing"
    rig.until_screen("pause")
    assert rig.seen("verdict") == []
    rig.wait(1500)
    rig.press(1, OK)
    rig.until("prompt")
    rig.wait(500)
    rig.tap(1, right)
    rig.tap(2, right)
    verdict = rig.until("verdict")
    assert (verdict["takers"], verdict["wrong"]) == ([2], [1])


@pytest.mark.parametrize("game", ["recipe", "hot-pot"])
def test_a_turn_that_runs_out_under_anothers_pause_comes_again(boot, game):
    rig = begin(boot, game)
    asked = rig.until("prompt")["right"]
    rig.hold_pause(2)
    rig.until_screen("pause")
    rig.wait(1500)
    rig.press(2, OK)
    assert (rig.until("prompt")["right"], rig.seen("verdict")) == (asked, [])


@pytest.mark.parametrize(("game", "milliseconds"), [("hot-pot", 1200), ("recipe", 700)])
def test_the_pause_buttons_buy_no_second_try_at_ones_own_turn(boot, game, milliseconds):
    rig = begin(boot, game)
    rig.until("prompt")
    rig.wait(500)
    rig.hold(1, PAUSE_HOLD, milliseconds)
    rig.wait(100)
    assert rig.seen("verdict")[0]["wrong"] == [1]


@pytest.mark.parametrize(("config", "stars"), [("", 2), ("console.handicap = false", 0)])
def test_the_loser_starts_the_next_match_with_stars(boot, config, stars):
    rig = begin(boot, "missing", length=3, config=config)
    while rig.answer_prompt(1)["event"] != "over":
        rig.wait(7700)
        rig.tap(2, OK)  # Too late to count, but the player is still there.
    rig.app.start(Start("missing", seated(2)))
    rig.wait(100)
    assert rig.scene.referee.tally.scores == {1: 0, 2: stars}


@each_game
def test_a_lesson_takes_about_ten_seconds_and_has_no_text(boot, game):
    rig = boot()
    rig.join(1)
    before, began = rig.scene, rig.clock.now
    rig.open_lesson(game, 1)
    rig.wait(50)
    while rig.scene is not before:
        assert not rig.stage().texts()
        if rig.scene.awaited and rig.scene.task.right and rig.clock.now > rig.scene.asked_at + 1:
            rig.tap(1, rig.scene.task.right[0])
        rig.wait(250)
    assert 5 < rig.clock.now - began < 14
    first, *_ = GAMES[game].examples()
    assert first.tried.right != first.shown.right


@each_game
@pytest.mark.parametrize(
    "damage",
    [
        {"setup": {"seed": "x"}},
        {"setup": {"stars": {"1": 99}}},
        {"setup": {"stars": 3}},
        {"setup": {"learnt": [{"1": 3}]}},
        {"log": [{}]},
        {"log": [{"answers": {"7": ["tomato", 500]}}]},
        {"log": [{"answers": {"1": ["turnip", 500]}}]},
        {"log": [{"answers": {"1": ["tomato", 10**6]}}]},
        {"log": [{"answers": {}}] * 100},
    ],
)
def test_a_garbled_match_is_refused(game, damage):
    setup = GAMES[game].set_up("family", seated(2), {}, {}, Random(0)) | damage.get("setup", {})
    record = MatchRecord(mode="family", players=seated(2), setup=setup, log=damage.get("log", []))
    with pytest.raises(BadMatchError, match=game):
        Referee(GAMES[game], record)


@each_game
def test_the_handicap_evens_out_a_modelled_child_and_adult_in_their_first_match(game):
    child = balance.Model(1450, 0.3, 0.15, steady=True)
    played = balance.first_matches(GAMES[game], (child, balance.ADULT), range(60))
    assert 0.35 <= balance.wins(played) <= 0.65
    assert 60 <= sum(o.seconds for o in played) / len(played) <= 120


def test_a_slow_child_has_a_chance_in_a_first_match_of_missing():
    pair = (balance.SLOW_CHILD, balance.ADULT)
    assert balance.wins(balance.first_matches(GAMES["missing"], pair, range(400))) >= 0.35


@pytest.mark.soak
@each_game
def test_the_handicap_keeps_a_modelled_child_and_adult_even(game):
    pair = (balance.CHILD, balance.ADULT)
    played = [o for seed in range(30) for o in balance.series(GAMES[game], pair, 10, seed)]
    assert 0.35 <= balance.wins(played) <= 0.65


def test_a_head_start_that_was_got_by_dawdling_does_not_help_a_quick_answer():
    race = Round(Question((OK,)), (1, 2), head_starts={1: 0, 2: 1250}, paces={2: 1900})
    assert race.with_press(1, OK, 600).with_press(2, OK, 700).takers == (1,)
    assert race.with_press(1, OK, 750).with_press(2, OK, 1900).takers == (2,)


@each_game
@pytest.mark.parametrize("masher", balance.MASHERS, ids=["quick", "slow"])
def test_slapping_everything_loses_to_a_child_who_looks(game, masher):
    played = balance.series(GAMES[game], (masher, balance.CHILD), 20, seed=0)
    assert sum(o.scores[1] > o.scores[2] for o in played) <= 3
