"""What the window and the terminal share, by way of the terminal's keys."""

import time

import pytest

from kakerlak.app import Start
from kakerlak.ui.buttons import Button
from kakerlak.ui.game import Player
from kakerlak.ui.translation import LANGUAGES
from kakerlak_sim.frontends.keys import seat_keys
from kakerlak_sim.frontends.live import Live, Stopwatch
from kakerlak_sim.frontends.terminal.loop import handle
from tests.sim.sitting import TWO_PEOPLE, Overheard, pass_time, until
from tools import translations


@pytest.fixture
def sit(tmp_path):
    sessions = []

    def sit(start=TWO_PEOPLE, config=""):
        sessions.append(Overheard(tmp_path, start, config))
        return Live(sessions[-1])

    yield sit
    for session in sessions:
        session.close()


def press(live, *keys):
    for key in keys:
        handle(live, key)
        pass_time(live, 0.45)


def keep_down(live, key, seconds, delay=0.5, every=0.03):
    """As a terminal reports it."""
    handle(live, key)
    pass_time(live, delay)
    for _ in range(round((seconds - delay) / every)):
        handle(live, key)
        pass_time(live, every)
    pass_time(live, 0.2)


def test_every_switch_has_a_key_of_its_own():
    assert len(set(seat_keys(6).values())) == 30


def test_the_hints_lead_a_newcomer_to_a_game_against_a_bot(sit):
    live = sit(start=None)
    pass_time(live, 1)
    assert "left arrow skips" in live.hint
    press(live, "left")
    assert "Space starts" in live.hint
    press(live, "space")
    card = until(live, "card")
    pass_time(live, 0.4)
    press(live, {"tomato": "up", "lettuce": "right", "pepper": "down"}.get(card.vegetable, "left"))
    assert [(each.seat, each.fault) for each in live.session.heard("answer")] == [(1, None)]
    assert until(live, "answer").word is not None


def test_the_arrows_follow_the_turn(sit):
    live = sit()
    for key in ("up", "right", "down"):
        assert f"seat {until(live, 'card').seat}" in live.hint
        pass_time(live, 0.25)
        press(live, key)
    answers = [(each.seat, each.fault) for each in live.session.heard("answer")]
    assert answers == [(1, None), (2, None), (1, None)]


def test_a_held_arrow_is_let_go_at_the_seat_where_it_went_down(sit):
    live = sit()
    until(live, "card")
    live.press_arrow("up", Button.TOMATO)
    until(live, "card")
    assert live.machine.board.is_closed(1, Button.TOMATO)
    live.release("up")
    assert not live.machine.board.is_closed(1, Button.TOMATO)


def test_a_switch_stays_closed_under_the_last_finger(sit):
    live, switch = sit(), (3, Button.PEPPER)
    live.press("key", switch)
    live.press("mouse", switch)
    closed = []
    for finger in ("key", "mouse"):
        live.release(finger)
        pass_time(live, 0.1)
        closed.append(live.machine.board.is_closed(*switch))
    assert closed == [True, False]


def test_a_repeating_key_builds_no_long_queue(sit):
    live = sit()
    for _ in range(100):
        live.tap("G", (3, Button.PEPPER))
    closed = []
    for _ in range(100):
        live.tick(0.01)
        closed.append(live.machine.board.is_closed(3, Button.PEPPER))
    assert any(closed[:60])
    assert not any(closed[60:])


@pytest.mark.parametrize("config", ["", "[buttons]\nseats = 2"])
@pytest.mark.parametrize("delay", [0, 0.2, 0.4, 0.6])
def test_escape_pauses_and_resumes_and_is_never_an_answer(sit, config, delay):
    live = sit(config=config)
    until(live, "card")
    handle(live, "up")
    pass_time(live, delay)
    handle(live, "escape")
    pass_time(live, 20)
    assert live.session.screen == "pause"
    assert all(each.word in ("tomato", None) for each in live.session.heard("answer"))
    handle(live, "escape")
    pass_time(live, 1.5)
    assert live.session.screen != "pause"
    assert until(live, "card")


def test_escape_makes_no_move_in_the_garden(sit):
    live = sit(Start("garden", TWO_PEOPLE.players), "[buttons]\nseats = 2")
    pass_time(live, 3)
    press(live, "space")
    pass_time(live, 3)
    screens = []
    for _ in range(2):
        press(live, "escape")
        pass_time(live, 2)
        screens.append(live.session.screen)
    assert screens == ["pause", "garden"]
    assert {each.cause for each in live.session.heard("board")} == {"setup"}


@pytest.mark.parametrize("key", ["space", "O"])
def test_any_key_for_the_cockroach_ends_a_pause_that_escape_made(sit, key):
    live = sit()
    press(live, "escape")
    pass_time(live, 10)
    assert live.session.screen == "pause"
    press(live, key)
    assert live.session.screen != "pause"


@pytest.mark.parametrize(("delay", "every"), [(0.25, 0.03), (0.5, 0.09), (0.66, 0.04), (1, 0.03)])
@pytest.mark.parametrize(("key", "people"), [("up", 2), ("I", 1)])
def test_a_held_key_answers_once(sit, key, people, delay, every):
    players = (Player(1), Player(2, 0 if people == 2 else 3))
    live = sit(Start("salad", players, setup=TWO_PEOPLE.setup))
    until(live, "card")
    keep_down(live, key, 5, delay, every)
    assert len(live.session.heard("card")) > 1
    said = [each for each in live.session.heard("answer") if each.word and each.seat <= people]
    assert [(each.seat, each.word, each.fault) for each in said] == [(1, "tomato", None)]


def test_a_key_let_go_after_one_repeat_does_not_answer_for_the_next_player(sit):
    live = sit()
    until(live, "card")
    keep_down(live, "up", 0.69, delay=0.66)
    assert (len(live.session.heard("card")), len(live.session.heard("answer"))) == (2, 1)


def test_two_players_may_give_the_same_answer_with_the_same_key(sit):
    live = sit()
    for _ in range(2):
        until(live, "card")
        pass_time(live, 0.4)
        handle(live, "up")
    pass_time(live, 0.3)
    assert [each.seat for each in live.session.heard("answer")] == [1, 2]


def test_a_held_escape_or_f2_acts_once(sit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    live = sit()
    keep_down(live, "f2", 1)
    assert [each.outcome for each in live.session.recordings] == [None]
    keep_down(live, "escape", 10)
    assert [each.name for each in live.session.heard("screen")].count("pause") == 1


def by_repeat(live, key):
    keep_down(live, key, 1.7)


def by_tab(live, key):
    press(live, "tab")
    assert "held for a second" in live.hint
    press(live, key)
    pass_time(live, 1)


@pytest.mark.parametrize(("lock", "do"), [("true", by_repeat), ("true", by_tab), ("false", press)])
def test_each_key_that_the_help_names_does_what_it_says(sit, lock, do):
    def says(*words):
        assert all(word in live.hint for word in words), live.hint
        assert ("Hold the" in live.hint) == (lock == "true")

    live = sit(start=None, config=f"console.child_lock = {lock}")
    pass_time(live, 1)
    press(live, "left")
    pass_time(live, 1.2)
    says("A joins another player", "left arrow", "games")
    press(live, "A")
    assert list(live.machine.app.console.stack.players) == [1, 2]
    do(live, "left")
    assert (live.session.screen, "down arrow goes back" in live.hint) == ("shelf", True)
    pass_time(live, 1.2)
    press(live, "down")
    says("Space starts", "F joins")
    press(live, "space")
    until(live, "card")
    live.machine.powercut()
    pass_time(live, 1)
    says("unfinished game", "left arrow")
    press(live, "space", "escape")
    pass_time(live, 20)
    says("down arrow", "quit")
    do(live, "down")
    assert live.session.screen == ("lobby" if lock == "true" else "confirm")


def test_space_plays_again_from_the_standings_as_the_help_says(sit):
    live = sit(Start("salad", TWO_PEOPLE.players, setup={"hands": [["tomato"], ["pepper"]]}))
    until(live, "card")
    press(live, "up")
    until(live, "standings")
    pass_time(live, 1)
    assert live.hint == "Space plays again."
    press(live, "space")
    assert until(live, "card")


def test_the_help_names_no_seat_while_a_bot_is_playing(sit):
    live = sit(Start("salad", (Player(1, 2), Player(2))))
    until(live, "card")
    assert "The picture shows what to press" in live.hint


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_is_in_the_consoles_language_and_fits_a_line(sit, language):
    live = sit(start=None, config=f'console.language = "{language}"')
    pass_time(live, 0.1)
    space = {"en": "Space", "da": "Mellemrum", "nl": "Spatie", "de": "Leertaste"}[language]
    assert space in live.hint
    texts = translations.read(language, translations.ROOT / "sim/kakerlak_sim/locale")
    assert all(len(text.string.replace("{key}", "K")) < 80 for text in texts if text.id)


def test_keys_do_nothing_on_a_console_of_gamepads(sit):
    live = sit(config='buttons.wiring = "none"')
    press(live, "space", "I", "escape")
    assert "gamepads" in live.hint


def test_escape_joins_nobody_in_the_lobby(sit):
    live = sit(start=None)
    pass_time(live, 1)
    press(live, "left", "escape")
    assert not any(live.machine.board.is_closed(*switch) for switch in seat_keys(6).values())
    assert "Esc pauses a game" in live.hint


def test_stalls_take_next_to_nothing_off_the_time_limit(sit):
    live = sit()
    until(live, "card")
    for _ in range(10):
        live.tick(1.5)
    handle(live, "up")
    assert until(live, "answer").fault is None


def test_after_a_sleep_the_card_waits_for_a_key_that_is_no_answer(sit):
    live = sit()
    until(live, "card")
    live.tick(3600)
    handle(live, "down")  # It was queued during the stall.
    pass_time(live, 30)
    assert "Press any key" in live.hint
    press(live, "space")
    assert not live.session.heard("answer")
    handle(live, "up")
    assert until(live, "answer").fault is None


def test_a_sleep_shows_even_where_the_steady_clock_skips_it(monkeypatch):
    monkeypatch.setattr(time, "perf_counter", iter([1.0, 1.25, 1.5]).__next__)
    monkeypatch.setattr(time, "time", iter([5000.0, 5600.0, 10.0]).__next__)
    stopwatch = Stopwatch()
    laps = stopwatch.lap(), stopwatch.lap()
    monkeypatch.undo()
    assert laps == (600, 0.25)


def test_a_key_records_to_a_file_that_is_not_there_yet(sit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kakerlak-1.gif").write_text("mine")
    live = sit()
    press(live, "f2", "f2")
    assert live.hint == "Saved kakerlak-2.gif"
    assert (tmp_path / "kakerlak-1.gif").read_text() == "mine"
    assert (tmp_path / "kakerlak-2.gif").read_bytes().startswith(b"GIF89a")
