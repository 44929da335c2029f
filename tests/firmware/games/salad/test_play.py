"""Salad through the real drivers."""

import pytest

from kakerlak.app import Start
from kakerlak.drivers.tv.renderer import changed_part
from kakerlak.games.salad import sounds
from kakerlak.games.salad.rules import CARDS, Card, Word
from kakerlak.games.salad.views.oled.art import card_picture, word_picture
from kakerlak.games.salad.views.oled.table import CARD_SIDE, CARD_X, CARD_Y
from kakerlak.games.salad.views.stage import art as stage_art
from kakerlak.kit.stage import art as shared_art
from kakerlak.kit.stage.art import ICONS
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import Sprite
from kakerlak.ui.game import Player
from tests.firmware.games.salad.playing import FAMILY, TOMATOES
from tests.rig import salad

SHEET = (
    ("lettuce", "lettuce", "lettuce"),
    ("taboo-pepper", "cockroach", "cockroach"),
    ("tomato", "tomato", "tomato"),
    ("tomato", "cauliflower", "cauliflower lettuce"),
    ("tomato", "lettuce", "lettuce"),
    ("taboo-cauliflower", "cockroach", "cockroach"),
    ("pepper", "lettuce", "lettuce tomato"),
    ("cauliflower", "tomato", "tomato"),
    ("pepper", "lettuce", "pepper"),
)
"""The example on the printed sheet: each card, what is said, and what would be right."""


def live_card(rig):
    shown = rig.picture().cropped(CARD_X, CARD_Y, CARD_SIDE, CARD_SIDE).bits
    return next((card for card in CARDS if card_picture(card, 48).bits == shown), None)


def test_the_sheets_example_at_five_seats(boot):
    cards = [name for name, _, _ in SHEET]
    rig = boot(salad(*(" ".join([*cards[seat::5], "tomato"]) for seat in range(5))))
    for turn, (name, said, legal) in enumerate(SHEET):
        answer = rig.answer(said)
        assert (answer["seat"], answer["word"]) == (turn % 5 + 1, said)
        assert sorted(answer["legal"]) == legal.split()
        assert rig.seen("card")[-1]["vegetable"] == name.removeprefix("taboo-")
    assert [answer["fault"] for answer in rig.seen("answer")] == [None] * 8 + ["wrong"]
    assert answer["hands"] == [1, 1, 1, 10, 1]
    assert rig.until("card")["seat"] == 4


@pytest.mark.parametrize("seat", [1, 3, 6])
@pytest.mark.parametrize(("bus", "hz"), [("i2c", 100_000), ("i2c", 400_000), ("spi", 400_000)])
@pytest.mark.parametrize(("after", "fault"), [(2990, None), (3010, "late")])
def test_the_time_limit_runs_from_the_display(boot, seat, bus, hz, after, fault):
    rig = boot(salad(*[TOMATOES] * 6), config=f'display.bus = "{bus}"', i2c_hz=hz, seed=seat)
    for _ in range(seat - 1):
        rig.answer()
    rig.until("card")
    word = rig.scene.referee.state.position.legal(Card(Word.TOMATO))[0]
    rig.clock.call_at(rig.clock.now + after / 1000, lambda: rig.tap(seat, Button(word)))
    answer = rig.until("answer")
    assert answer["word"] == (None if fault else word)
    assert (answer["seat"], answer["fault"]) == (seat, fault)


def test_the_face_arrives_whole_with_the_card_event_and_never_before(boot):
    rig = boot(salad("taboo-pepper", "tomato"), i2c_hz=100_000)
    rig.clock.run_until(10, lambda: live_card(rig) is not None)
    first_whole = rig.clock.now
    rig.wait(30)
    (card,) = rig.seen("card")
    assert live_card(rig) == Card(Word.PEPPER, taboo=True)
    assert 0 <= card["t"] - round(first_whole * 1000) <= 5


def test_the_same_card_again_reads_as_a_new_card(boot):
    rig = boot(salad(TOMATOES, TOMATOES))
    rig.answer()
    shown = []
    rig.clock.run_until(10, lambda: shown.append(live_card(rig)) or len(rig.seen("card")) == 2)
    assert shown[0] == shown[-1] == Card(Word.TOMATO)
    assert None in shown


@pytest.mark.parametrize("word", Word)
def test_a_word_sounds_within_10_ms_of_the_contact(boot, word):
    rig = boot(salad(TOMATOES, TOMATOES))
    rig.until("card")
    rig.wait(300)
    rig.tap(1, Button(word))
    assert rig.until("tone", within=10)["hz"] == sounds.word(word).tune[0].hz


def test_the_motifs_differ_in_pitch_and_in_rhythm():
    motifs = [sounds.word(word).tune for word in Word]
    assert len({motif[0].hz for motif in motifs}) == len(Word)
    assert len({tuple((bool(n.hz), n.seconds) for n in motif) for motif in motifs}) == len(Word)


@pytest.mark.parametrize(
    ("first", "gap", "second", "fault"),
    [
        ("tomato", 140, "pepper", "stammer"),
        ("pepper", 20, "tomato", "stammer"),
        ("tomato", 160, "pepper", None),
        ("tomato", 100, "tomato", None),
    ],
)
def test_stammers(boot, first, gap, second, fault):
    rig = boot(salad(TOMATOES, TOMATOES))
    rig.until("card")
    rig.tap(1, Button(first))
    rig.wait(gap)
    rig.tap(1, Button(second))
    rig.wait(200)
    assert [(a["word"], a["fault"]) for a in rig.seen("answer")] == [(first, fault)]


def test_a_stammer_can_end_after_the_time_limit(boot):
    rig = boot(salad(TOMATOES, TOMATOES))
    rig.until("card")
    rig.wait(2950)
    rig.tap(1, Button.TOMATO)
    rig.wait(100)
    rig.tap(1, Button.PEPPER)
    assert rig.until("answer")["fault"] == "stammer"


def test_other_seats_early_presses_and_held_buttons_are_ignored(boot):
    rig = boot(salad(TOMATOES, TOMATOES))
    rig.until_screen("salad")
    rig.board.down(1, Button.PEPPER)
    rig.wait(110)
    rig.tap(1, Button.LETTUCE)
    rig.until("card")
    rig.press(2, "pepper")
    rig.tap(3, OK)
    rig.tap(1, Button.TOMATO)
    rig.tap(2, Button.LETTUCE)
    answer = rig.until("answer")
    assert (answer["word"], answer["fault"]) == ("tomato", None)


def test_the_word_stays_for_the_beat_while_the_next_seat_lights(boot):
    rig = boot(salad(TOMATOES, TOMATOES), config="salad.beat = 1.0")
    answer = rig.answer()
    rig.wait(20)
    with_word = rig.picture()
    assert rig.board.lamps == {2}
    rig.wait(800)
    assert rig.picture() == with_word
    assert 850 < rig.until("card")["t"] - answer["t"] < 1050


def test_an_explanation_is_deaf_at_first_and_then_goes_on_at_its_players_cockroach(boot):
    rig = boot(salad(TOMATOES, TOMATOES))
    rig.answer("pepper")
    rig.wait(1280)
    rig.press(1, OK)
    rig.wait(100)
    rig.press(2, OK)
    rig.press(1, "tomato")
    assert rig.screen == "mistake"
    rig.press(1, OK)
    assert rig.screen == "countdown"


@pytest.mark.parametrize(("mode", "screen"), [("full", "countdown"), ("family", "mistake")])
def test_an_explanation_ends_by_itself_except_in_the_family_game(boot, mode, screen):
    rig = boot(salad(TOMATOES, TOMATOES, mode=mode))
    rig.answer("pepper")
    rig.wait(4950)
    assert rig.screen == "mistake"
    rig.wait(100)
    assert rig.screen == screen


def test_a_last_card_wins_only_if_named_rightly_and_a_rematch_passes_the_start(boot):
    rig = boot(salad("tomato", "pepper"))
    assert rig.answer("lettuce")["hands"] == [1, 1]
    assert not rig.seen("over")
    rig.answer()
    assert [over["winner"] for over in rig.seen("over")] == [1]
    rig.wait(1750)
    rig.press(2, OK)
    assert rig.screen == "winner"
    rig.wait(100)
    rig.press(2, OK)
    assert rig.until("card")["seat"] == 2


@pytest.mark.parametrize("bots", [2, pytest.param(6, marks=pytest.mark.soak)])
def test_bots_play_a_whole_game(boot, bots):
    rig = boot(salad(mode="quick", people=0, bots=bots), seed=bots)
    winner = rig.until("over")["winner"]
    assert rig.seen("answer")[-1]["hands"][winner - 1] == 0
    assert len(rig.seen("card")) == len(rig.seen("answer")) >= 10


def test_nobody_can_answer_for_a_bot(boot):
    rig = boot(salad(TOMATOES, TOMATOES, people=0, bots=2))
    rig.until("card")
    rig.tap(1, OK)
    assert rig.until("answer")["word"] != "cockroach"


def test_the_coach_shows_the_last_word(boot):
    def third_card(fib, coach):
        rig = boot(salad(TOMATOES, TOMATOES, coach=coach))
        rig.answer()
        rig.answer(fib)
        rig.until("card")
        rig.wait(150)
        return rig.picture()

    assert third_card("pepper", coach=True) != third_card("lettuce", coach=True)
    assert third_card("pepper", coach=False) == third_card("lettuce", coach=False)


def run_streak(rig, score):
    for _ in range(score):
        rig.answer()
    rig.until("over")


def test_a_streak_goes_to_its_player_at_once_and_survives_a_power_cut(boot):
    rig = boot(Start("salad", (Player(4, character="fish"),), "streak"))
    run_streak(rig, 3)
    rig.app.start(Start("salad", (Player(2),), "streak"))
    run_streak(rig, 5)
    rig.wait(100)
    rig.powercut()
    rig.app.start(salad())
    rig.until("card")
    assert rig.scene.match.records["streaks"] == [["frog", 5], ["fish", 3]]


def test_a_streak_shows_its_running_count(boot):
    rig = boot(salad("tomato pepper " * 4, mode="streak"))
    corners = []
    for _ in range(4):
        rig.answer()
        rig.wait(100)
        corners.append(rig.picture().cropped(4, 3, 30, 14))
    assert len(set(corners)) == 4


def test_the_face_beside_the_card_is_the_characters_whatever_the_seat(boot):
    def beside(seat, character):
        rig = boot(Start("salad", (Player(seat, character=character), Player(5))))
        rig.until("card")
        return rig.picture().cropped(95, 6, 31, 52)

    assert beside(1, "cat") == beside(2, "cat") != beside(2, "frog")


def test_the_stage_shows_a_face_in_the_same_frame_as_the_oled_and_never_before(boot):
    rig = boot(salad("tomato pepper", "cauliflower lettuce"))
    rig.answer()
    face, oled_face = stage_art.vegetable(Word.CAULIFLOWER, 64), word_picture(Word.CAULIFLOWER, 48)
    seen = []
    while len(rig.seen("card")) < 2:
        rig.wait(10)
        oled = Canvas()
        rig.scene.draw(oled)
        seen.append((face in sprites(rig.stage()), oled_face in sprites(oled.drawing())))
    assert set(seen) == {(False, False), (True, True)}
    assert seen.count((True, True)) <= 4


@pytest.mark.parametrize("card", ["tomato", "taboo-pepper"])
def test_only_the_card_is_painted_when_its_face_comes(boot, card):
    rig = boot(salad(TOMATOES, f"{card} tomato", coach=True, **FAMILY))
    rig.answer()
    stages = [rig.stage()]
    while rig.scene.state().card is None or rig.scene.state().word:
        rig.wait(2)
        stages.append(rig.stage())
    painted = changed_part(*stages[-2:])
    assert max(painted.width, painted.height) <= stage_art.ART["board"].width


def sprites(drawing):
    return [item.bitmap for item in drawing.items if isinstance(item, Sprite)]


def test_on_a_sofa_the_turn_strip_runs_from_the_left(boot):
    rig = boot(salad(*[TOMATOES] * 6), config='table.sides = "sofa"')
    starts = []
    for _ in range(6):
        rig.until("card")
        starts.append(rig.picture().rows()[60].index("#"))
        rig.press(rig.scene.seat, rig.scene.referee.state.position.legal(Card(Word.TOMATO))[0])
    assert starts == sorted(set(starts))


def test_the_light_moves_on_only_when_the_next_card_flies(boot):
    rig = boot(salad(mode="family"))
    rig.answer()
    rig.wait(100)
    assert (rig.scene.state().seat, rig.scene.state().lit_seat) == (2, 1)
    rig.wait(550)
    assert (rig.scene.state().lit_seat, len(rig.seen("card"))) == (2, 1)


@pytest.mark.parametrize(("card", "coached"), [("tomato", True), ("pepper", False)])
def test_the_coach_crosses_words_out_only_beside_a_card_that_needs_a_fib(boot, card, coached):
    rig = boot(salad("tomato pepper", f"{card} pepper", coach=True))
    rig.answer()
    rig.until("card")
    rig.wait(200)
    assert rig.scene.state().coached is coached


@pytest.mark.parametrize("flat", [False, True])
def test_a_hint_and_a_mistake_account_for_every_barred_word(boot, flat):
    def count(sprite):
        return [getattr(item, "bitmap", None) for item in rig.stage(flat=flat).items].count(sprite)

    rig = boot(salad("tomato tomato pepper", "tomato pepper", seconds=[2, 2], **FAMILY))
    rig.answer(after=250)
    rig.answer("lettuce", after=250)
    rig.until("card")
    rig.wait(1500)
    assert count(stage_art.ART["barred"] if flat else ICONS["wrong-14"]) == 2
    for word in (Word.TOMATO, Word.LETTUCE):
        grey = shared_art.button(Button(word), 32).recoloured(*shared_art.FADED)
        assert count(stage_art.vegetable(word, 24) if flat else grey) == 1
    rig.press(1, "lettuce")
    rig.wait(2000)
    # The lettuce is shown in the bubble of whoever said it.
    assert count(stage_art.ART["disc"]) == 1


@pytest.mark.parametrize(
    ("card", "said", "taboo", "answer", "way"),
    [
        ("lettuce", "pepper", "cauliflower", "tomato", (0, -1)),
        ("pepper", "cauliflower", "tomato", "lettuce", (1, 0)),
        ("cauliflower", "tomato", "lettuce", "pepper", (0, 1)),
        ("tomato", "lettuce", "pepper", "cauliflower", (-1, 0)),
    ],
)
def test_on_a_sofa_the_hand_comes_from_outside_to_the_answers_own_place(
    boot, card, said, taboo, answer, way
):
    rig = boot(salad(f"taboo-{taboo} {card} {card}", f"{card} " * 3, seconds=[2, 2], **FAMILY))
    for word in ("cockroach", card, said):
        rig.answer(word, after=250)
    rig.until("card")
    rig.wait(1600)
    items = [item for item in rig.stage(flat=False).items if isinstance(item, Sprite)]
    boxes = {item.bitmap: item.box for item in items}

    def middle(box):
        return box.x + box.width / 2, box.y + box.height / 2

    plate = middle(boxes[stage_art.ART["plate"]])
    button, hand = boxes[shared_art.button(Button(answer), 32)], items[-1].box
    for box, distance in ((button, 27), (hand, 41)):
        expected = [at + distance * step for at, step in zip(plate, way, strict=True)]
        assert middle(box) == pytest.approx(expected, abs=4)
