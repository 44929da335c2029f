"""A console that is late judges as one that is on time."""

from random import Random

import pytest

from kakerlak.ui.buttons import Button
from tests.rig import salad

TOMATO, LETTUCE, PEPPER, CAULIFLOWER, COCKROACH = Button
HANDS = ["tomato lettuce pepper cauliflower tomato lettuce pepper cauliflower"] * 2
MATRIX = 'buttons.wiring = "matrix"'


def on_next_card(rig, action):
    """Runs `action` as the next card's face reaches the display, when a player would see it."""
    show = rig.app.devices.show_picture

    def watch(picture, *, untimed, on_shown):
        if on_shown and rig.screen == "salad":
            rig.app.devices.show_picture = show

            def look():
                if rig.picture().bits == picture.bits():
                    action()
                else:
                    rig.clock.call_at(rig.clock.now + 0.00005, look)

            rig.clock.call_at(rig.clock.now, look)
        show(picture, untimed=untimed, on_shown=on_shown)

    rig.app.devices.show_picture = watch


def after(rig, milliseconds, action, *arguments):
    rig.clock.call_at(rig.clock.now + milliseconds / 1000, lambda: action(*arguments))


def play(rig, seed, *, stalls):
    """Plays by the display alone: right, wrong, stammering, at the last moment or too late."""
    player, load = Random(seed), Random(-seed)

    def stall():
        rig.stall(load.choice([0.003, 0.02, 0.15, 0.6]))
        after(rig, load.uniform(0, 500), stall)

    def answer():
        referee = rig.scene.referee
        right = Button(referee.state.position.legal(referee.state.card)[0])
        other = player.choice([button for button in Button if button is not right])
        limit = round(referee.limit * 1000)
        when = player.choice([2, 40, 400, 900, limit - 3, limit + 3])
        kind = player.choice(["right"] * 4 + ["wrong", "stammer"])
        after(rig, when, rig.tap, referee.seat, other if kind == "wrong" else right)
        if kind == "stammer":
            after(rig, when + 60, rig.tap, referee.seat, other)
        if stalls and load.random() < 0.5:
            after(rig, load.choice([0, when - 5]), rig.stall, 0.3)

    if stalls:
        stall()
    for _ in range(6):
        on_next_card(rig, answer)
        if rig.until("answer", within=60_000)["fault"]:
            while rig.screen != "countdown":
                rig.press(rig.seen("answer")[-1]["seat"], COCKROACH)
    return [(answer["word"], answer["fault"], answer["ms"]) for answer in rig.seen("answer")]


@pytest.mark.parametrize("seed", range(1, 4))
def test_random_stalls_change_no_verdict_and_no_reaction_time(boot, seed):
    config = MATRIX if seed % 2 else 'buttons.wiring = "direct"'
    on_time, late = (boot(salad(*HANDS), config=config, seed=seed) for _ in range(2))
    assert play(late, seed, stalls=True) == play(on_time, seed, stalls=False)
    assert late.clock.now > on_time.clock.now


@pytest.mark.parametrize("stall", [100, 500], ids=["heard before the press", "heard after it"])
def test_a_cards_clock_starts_when_it_is_shown_and_not_when_the_console_hears_so(boot, stall):
    rig = boot(salad(*HANDS), config=MATRIX)

    def stall_while_the_face_is_sent(
        picture, *, untimed, on_shown, show=rig.app.devices.show_picture
    ):
        show(picture, untimed=untimed, on_shown=on_shown)
        if on_shown:
            rig.stall(stall / 1000)

    rig.app.devices.show_picture = stall_while_the_face_is_sent
    on_next_card(rig, lambda: after(rig, 300, rig.tap, 1, TOMATO))
    answer = rig.until("answer")
    assert (answer["fault"], answer["ms"]) == (None, 300)


def test_a_press_counts_that_reaches_the_console_before_the_displays_report(boot):
    rig = boot(salad(*HANDS), config=MATRIX)

    def report_late(picture, *, untimed, on_shown, show=rig.app.devices.show_picture):
        def tell(at):
            after(rig, 400, rig.app.loop.post, lambda: on_shown(at))

        show(picture, untimed=untimed, on_shown=on_shown and tell)

    rig.app.devices.show_picture = report_late
    on_next_card(rig, lambda: after(rig, 300, rig.tap, 1, TOMATO))
    answer = rig.until("answer")
    assert (answer["fault"], answer["ms"]) == (None, 300)


def test_no_timer_fires_until_the_presses_before_it_are_in(boot):
    rig = boot(salad(*HANDS), config=MATRIX)
    rig.until("card")
    rig.wait(300)
    rig.tap(1, TOMATO)
    rig.wait(60)
    # The kernel has the second press, but the sampler gets no turn until the word is long over.
    rig._runner.stall(rig.app._wired._loop, 0.5)
    rig.board.down(1, PEPPER)
    assert rig.until("answer")["fault"] == "stammer"


@pytest.mark.parametrize("gap", [70, 80, 100, 119])
def test_quick_taps_in_a_script_stay_presses_in_their_order(boot, gap):
    rig = boot(config='owner.boot_into = "service"')
    rig.choose("Buttons")
    heard, press = [], rig.scene.press
    rig.scene.press = lambda event: heard.append(event.button) or press(event)
    for _ in range(5):
        rig.wait(gap)
        rig.tap(1, TOMATO)
    rig.wait(5)
    rig.tap(1, PEPPER)
    rig.wait(300)
    assert (heard, rig.scene.down, rig.seen("worn")) == ([TOMATO] * 5 + [PEPPER], set(), [])


def test_the_service_menu_names_a_worn_switch(boot):
    rig = boot(config='owner.boot_into = "service"')
    rig.choose("Buttons")
    rig.board.switches.wear(3, LETTUCE)
    for seat in (2, 3, 3):
        rig.hold(seat, [LETTUCE], 200)
    assert [(event["seat"], event["button"]) for event in rig.seen("worn")] == [(3, "lettuce")]
    assert rig.scene.presses[3, LETTUCE] == 2


def test_a_frame_waits_for_a_press_that_is_being_debounced_but_not_for_endless_noise(boot):
    rig = boot(salad(*HANDS))
    rig.until("card")
    rig.run_for(0.5)
    console, before = rig.app.console, rig.app.picture
    now = due = console.outputs.next_frame
    while rig.app.picture is before and now < due + 1:
        drawn_at, now = now, console.step(now, [], now - 0.003)
    assert 0.005 < drawn_at - due < 0.012
