"""The family game's own rules: hasty slaps, drumming, hints and assists."""

from random import Random

import pytest

from kakerlak.app import Start
from kakerlak.games.salad import bots, log, modes, sounds
from kakerlak.games.salad.rules import Word
from kakerlak.games.salad.rules.drumming import Drumming
from kakerlak.games.salad.views.stage import art
from kakerlak.kit.art import ART, safe_buttons
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.game import Player
from tests.firmware.games.salad.playing import FAMILY, TOMATOES, assert_replays, drum
from tests.firmware.games.salad.test_matches import deal
from tests.rig import salad, seated

PLAYED = {"leads": {"cat": 0, "frog": 0}}


def family(boot, **setup):
    return boot(salad(TOMATOES, TOMATOES, **FAMILY | setup))


@pytest.mark.parametrize(("after", "word"), [(22, "tomato"), (190, "tomato"), (210, "pepper")])
def test_a_slap_within_200_ms_is_no_answer_and_costs_no_time(boot, after, word):
    rig = family(boot)
    rig.until("card")
    rig.wait(after)
    rig.tap(1, Button.PEPPER)
    rig.wait(5980 - after)
    rig.tap(1, Button.TOMATO)
    rig.wait(200)
    assert rig.seen("answer")[0]["word"] == word


def test_one_hasty_palm_is_neither_an_answer_nor_drumming(boot):
    rig = family(boot)
    rig.until("card")
    rig.wait(170)
    for button in (Button.PEPPER, OK, Button.LETTUCE):
        rig.tap(1, button)
        rig.wait(25)
    rig.wait(150)
    rig.tap(1, Button.TOMATO)
    answer = rig.until("answer")
    assert (answer["word"], answer["fault"]) == ("tomato", None)


@pytest.mark.parametrize("mode", ["family", "quick"])
def test_start_keeps_the_released_rules(boot, mode):
    rig = boot(salad(TOMATOES, TOMATOES, mode=mode))
    assert rig.answer("pepper", after=22)["fault"] == "wrong"


@pytest.mark.parametrize("mode", modes.MODES[1:])
def test_only_the_family_game_has_these_rules(mode):
    terms = log.read_referee(deal(mode, seated(mode.fewest))).terms
    assert (terms.look_ms, terms.still_hands, terms.hints) == (0, False, False)


@pytest.mark.parametrize(("every", "rest"), [(50, 450), (150, 450), (300, 500), (600, 800)])
def test_a_drummer_gives_no_answer_and_is_heard_after_a_rest(boot, every, rest):
    rig = family(boot)
    drum(rig, 1, 3600, every)
    assert (len(rig.seen("card")), rig.seen("answer")) == (1, [])
    assert rig.picture().cropped(97, 10, 26, 26).bits == ART["stop"].bits
    rig.wait(rest - every)
    rig.tap(1, Button.TOMATO)
    answer = rig.until("answer")
    assert (answer["word"], answer["fault"]) == ("tomato", None)


def test_drumming_through_anothers_turn_counts_and_only_at_that_seat(boot):
    rig = family(boot)
    rig.until("card")
    drum(rig, 2, 1000)
    rig.tap(1, Button.TOMATO)
    drum(rig, 2, 3000)
    assert [answer["seat"] for answer in rig.seen("answer")] == [1]
    drum(rig, 2, 4600)
    assert rig.seen("answer")[-1]["fault"] == "late"


def test_a_rest_must_be_longer_than_the_drummers_own_beat():
    def heard(*times):
        drumming = Drumming()
        return [drumming.note(1, at) for at in times][-1] is not None

    assert heard(0, 0.3)
    assert not heard(0, 0.3, 0.6)
    assert heard(0, 0.2, 0.4, 0.85)
    assert not heard(0, 0.4, 0.8, 1.25)
    assert heard(0, 0.7, 1.4, 2.2)


def test_a_match_with_hasty_slaps_and_assists_exports_and_replays(boot, capsys):
    rig = boot(salad(assists=[["no_fibs"], []], teach=True, **FAMILY), seed=3)
    rig.answer(after=203)
    rig.answer("cockroach")
    drum(rig, 2, 6000)
    while not rig.seen("over"):
        if rig.screen == "mistake":
            rig.wait(1600)
            rig.press(rig.scene.seat, OK)
        elif rig.scene.timed and len(rig.seen("card")) > len(rig.seen("answer")):
            rig.until("answer")
        else:
            rig.answer()
    assert_replays(rig, capsys)
    assert {answer["fault"] for answer in rig.seen("answer")} == {None, "wrong", "late"}


def test_from_the_lobby_doing_nothing_brings_a_hint_and_then_the_hand(boot):
    rig = boot()
    rig.join(1, 2)
    rig.press(1, OK)
    rig.until("card")
    sides = []
    for wait in (100, 2800, 200, 1200):
        rig.wait(wait)
        sides.append(rig.picture().cropped(95, 6, 31, 52))
    assert sides[0] == sides[1] != sides[2] != sides[3]


@pytest.mark.parametrize("seat", [1, 3, 4, 6])
@pytest.mark.parametrize(
    ("before", "safe"), [("pepper", "tomato"), ("tomato", "lettuce pepper cauliflower")]
)
def test_a_hint_shows_only_safe_buttons_as_they_lie_before_its_player(boot, seat, before, safe):
    hands = [[before] * 2, ["tomato"] * 2][:: 1 if seat > 2 else -1]
    rig = boot(Start("salad", (Player(2), Player(seat)), "family", {"hints": True, "hands": hands}))
    rig.answer()
    rig.until("card")
    rig.wait(3200)
    quarters = rig.config.table.view(seat).quarters
    hint = safe_buttons(tuple(map(Button, safe.split()))).turned(quarters)
    assert (
        rig.picture().cropped(94, 25 if quarters == 2 else 7, 28, 32).bits
        == hint.cropped(0, 0, 28, 32).bits
    )


@pytest.mark.parametrize(("hinted", "screen"), [(True, "countdown"), (False, "mistake")])
def test_an_explanation_obeys_the_button_that_its_hand_presses(boot, hinted, screen):
    rig = family(boot, hints=hinted)
    rig.answer("pepper")
    rig.wait(1600)
    rig.press(1, "lettuce")
    assert rig.screen == "mistake"
    rig.press(1, "tomato")
    assert rig.screen == screen


def test_the_coach_is_for_its_own_player_only(boot):
    def left_of_the_second_card(assists):
        rig = family(boot, assists=assists)
        rig.answer()
        rig.until("card")
        rig.wait(150)
        return rig.picture().cropped(6, 6, 27, 52).bits

    assert left_of_the_second_card([[], ["coach"]])
    assert not left_of_the_second_card([["coach"], []])


@pytest.mark.parametrize("mode", [modes.FAMILY, modes.QUICK])
@pytest.mark.parametrize("seed", range(10))
def test_with_no_fibs_a_card_is_always_its_own_answer_at_a_mixed_table(mode, seed):
    random, young = Random(seed), {"no_fibs": True}
    match = deal(mode, (Player(2, choices=young), Player(3), Player(5, choices=young)), seed=seed)
    referee = log.read_referee(match)
    cards = sum(referee.counts.values())
    while not referee.winner:
        state = referee.state
        answer = bots.answer(1, state.position, state.card, 2.5, random)
        turn = referee.judge(answer, lambda taken: tuple(random.sample(taken, len(taken))))
        match.log.append(log.log_entry(turn))
        assert turn.seat == 3 or turn.position.legal(turn.card) == (turn.card.vegetable,)
        assert sum(referee.counts.values()) + len(referee.state.piles) == cards
    assert log.read_referee(match).turns == referee.turns


def test_a_characters_first_family_game_has_the_coach():
    assert deal(modes.FAMILY, seated(3, 1), PLAYED).setup["assists"] == [[], [], ["coach"], []]
    assert deal(modes.QUICK, seated(2)).setup["assists"] == [[], []]


def test_bots_stop_fibbing_only_where_no_person_fibs():
    young, bot = Player(1, choices={"no_fibs": True, "time": 150}), Player(3, bot=1)
    assert deal(modes.FAMILY, (young, bot)).setup["assists"] == [["time", "no_fibs"], ["no_fibs"]]
    assert deal(modes.FAMILY, (young, Player(2), bot), PLAYED).setup["assists"][1:] == [[], []]


def test_the_voice_calls_a_dawdler_and_names_the_answer_only_after_the_verdict(boot, monkeypatch):
    rig = family(boot)
    rig.answer()
    rig.until("card")
    played = []
    stack = rig.app.console.stack
    monkeypatch.setattr(
        stack,
        "play",
        lambda *cues: played.extend(c for c in cues if not getattr(c, "effect", "")) or 0.0,
    )
    rig.wait(5000)
    assert [cue.name for cue in played] == ["name-frog", "salad-your-turn", "salad-follow"]
    assert not [cue for cue in played for word in Word if word in " ".join(cue.words).lower()]
    played.clear()
    rig.press(2, "tomato")
    assert [cue.words for cue in played[2:]] == [
        ("Tomato was on the last card.",),
        ("Try lettuce!",),
    ]
    assert played[:2] == [sounds.word(Word.TOMATO), sounds.MISTAKE]


def test_the_stage_shows_what_was_barred_on_a_fib_card_whatever_the_mistake(boot):
    rig = family(boot)
    for seat, button in ((1, Button.TOMATO), (2, OK)):
        rig.until("card")
        rig.wait(500)
        rig.tap(seat, button)
    rig.wait(2000)
    sprites = [getattr(item, "bitmap", None) for item in rig.stage().items]
    assert art.vegetable(Word.TOMATO, 24) in sprites
    assert art.ART["barred"] in sprites
