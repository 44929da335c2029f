"""The OLED and the television together, and each alone."""

from contextlib import closing

import pytest

from kakerlak_sim.board.screen import Mode
from kakerlak_sim.pictures import screenshot, stage_image
from tests.firmware.drivers.tv.sofa import Sofa, confetti
from tests.rig import Rig, salad

FIRST, CARD = confetti(1), confetti(2)
SMALL = Mode(320, 180)
HANDS = ("tomato pepper lettuce tomato", "lettuce cauliflower tomato pepper")


def started(bus="i2c", mode=SMALL, **options):
    sofa = Sofa(bus, mode, **options)
    sofa.show(FIRST)
    sofa.wait(0.1)
    return sofa


def test_a_picture_is_shown_when_the_slower_display_has_it():
    oled = started(plugged=False).show(CARD)
    television = started("none", Mode(1920, 1080)).show(CARD)
    assert 0.001 < television < oled
    assert started(mode=Mode(1920, 1080)).show(CARD) == pytest.approx(oled)
    fast = Sofa("spi", Mode(1920, 1080))
    fast.show(FIRST)
    assert fast.show(CARD) == pytest.approx(television)


def test_the_lag_counts_only_while_a_television_is_there():
    sofa = started()
    sofa.displays.set_lag(0.1)
    assert 0.1 < sofa.show(CARD) < 0.101
    sofa.screen.unplug()
    sofa.wait(1.1)
    assert sofa.show(FIRST) < 0.03


def test_a_card_that_the_oled_loses_half_way_counts_from_the_television():
    sofa = started()
    began, shown = sofa.clock.now, sofa.ask(CARD)
    sofa.wait(0.005)
    sofa.board.unplug_display()
    sofa.wait(0.03)
    assert shown == [pytest.approx(began, abs=0.001)]
    assert sofa.connections == []


def test_only_the_last_display_to_go_is_reported_and_either_may_come_back():
    sofa = started()
    sofa.board.unplug_display()
    sofa.wait(2)
    assert sofa.connections == []
    sofa.screen.unplug()
    sofa.wait(2)
    shown = sofa.ask(CARD)
    sofa.wait(2)
    assert (sofa.connections, shown) == ([False], [])
    sofa.board.plug_display()
    sofa.wait(2)
    assert (sofa.connections, len(shown)) == ([False, True], 1)
    assert sofa.board.picture().bits == CARD.cropped(0, 0, 128, 64).bits


def test_a_missing_oled_is_not_left_a_question_for_every_card():
    sofa = started()
    sofa.board.unplug_display()
    sofa.wait(1)
    for frame in (CARD, FIRST) * 5:
        sofa.show(frame)
    assert sofa.displays._oled._watchers == []


def verdicts(rig, between=lambda turn: None):
    answers = []
    for turn in range(4):
        between(turn)
        answers.append(rig.answer(after=1500))
    return [(answer["seat"], answer["fault"]) for answer in answers]


@pytest.mark.parametrize("config", ['display.bus = "none"', ""])
def test_a_television_alone_plays_with_or_without_a_configuration(tmp_path, config):
    with closing(Rig(tmp_path, salad(*HANDS), config=config)) as rig:
        rig.board.unplug_display()
        rig.wait(5000)
        assert not rig.seen("card")
        rig.board.screen.plug()
        assert verdicts(rig) == [(1, None), (2, None)] * 2
        assert len(screenshot(rig.board.screen).getcolors()) > 8


@pytest.mark.parametrize("lost", ["oled", "television"])
def test_losing_one_of_two_in_a_turn_interrupts_nothing(tmp_path, lost):
    with closing(Rig(tmp_path, salad(*HANDS))) as rig:
        rig.board.screen.plug(SMALL)
        unplug = rig.board.unplug_display if lost == "oled" else rig.board.screen.unplug
        rig.answer()
        screens = len(rig.seen("screen"))
        rig.clock.call_at(rig.clock.now + 1, unplug)
        assert verdicts(rig) == [(2, None), (1, None)] * 2
        assert (len(rig.seen("screen")), len(rig.seen("card"))) == (screens, 5)


def test_a_card_counts_as_shown_only_once_its_stage_is_on_the_television(tmp_path):
    with closing(Rig(tmp_path, salad(*HANDS), config='display.bus = "none"')) as rig:
        rig.board.screen.plug(SMALL)
        rig.until("card")
        assert rig.app.picture.stage.items
        shown, drawn = screenshot(rig.board.screen), stage_image(rig.app.picture.stage)
        middle = (140, 110, 180, 150)
        assert shown.crop(middle) == drawn.crop(middle)


def test_a_cards_clock_starts_after_the_televisions_lag(tmp_path):
    def first_card(lag):
        config = f"console.screen_lag = {lag}"
        with closing(Rig(tmp_path / str(lag), salad(*HANDS), config=config)) as rig:
            rig.board.screen.plug(SMALL)
            return rig.until("card")["t"]

    assert 90 <= first_card(100) - first_card(0) <= 100
