"""The awards, and the book that is the prize."""

from collections import Counter

import pytest

from kakerlak.games.garden import log, set_up, sounds
from kakerlak.games.garden.awards import awards
from kakerlak.games.garden.rules import Played
from kakerlak.games.garden.scenes.book import Book
from kakerlak.games.garden.tales import TALES
from kakerlak.ui import translation
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.stage_canvas import StageCanvas
from tests.firmware.games.garden.sitting import Sitting
from tests.firmware.games.garden.steering import answer, guided_garden


def finished(seed, count=2):
    sitting = Sitting(seed=seed).start([Player(n + 1, 3) for n in range(count)], "guided")
    sitting.wait(1200)
    return sitting


def reading(seconds_a_line=0.0):
    sitting = finished(1)
    pages, sitting.seconds_a_line = sitting.state.position.saved, seconds_a_line
    assert len(pages) > 2
    sitting.said.clear()
    sitting.stage.open(sitting.result.prize())
    sitting.wait(1)
    return sitting, sitting.scene, pages


@pytest.mark.parametrize("seed", range(5))
def test_everybody_gets_an_award_that_the_events_bear_out(seed):
    sitting = finished(seed, 4)
    boards, (over,) = sitting.heard("board"), sitting.heard("over")
    finds = [board for board in boards if board["cause"] == "page"]
    pages = Counter(board["seat"] for board in finds)
    assert sitting.result.winners == ((1, 2, 3, 4) if over["escaped"] else ())
    assert sorted(sitting.result.awards) == [1, 2, 3, 4]
    for seat, award in sitting.result.awards.items():
        turns = {board["turn"] for board in finds if board["seat"] == seat}
        match award.cue.name.removeprefix("garden-award-"):
            case "most":
                assert int(award.figure) == pages[seat] == max(pages.values())
            case "first":
                assert finds[0]["seat"] == seat
            case "streak":
                run = range(int(award.figure))
                assert any(all(turn + 4 * n in turns for n in run) for turn in turns)
            case "saver":
                assert int(award.figure) == pages[seat] > 0
            case "out":
                assert next(b for b in boards if None in b["figures"])["figures"][seat - 1] is None
            case "heart":
                assert pages[seat] == 0
            case _:
                assert int(award.figure) > 0


def test_a_voice_tells_each_tale_over_its_picture_and_the_book_closes_itself():
    sitting, prize, pages = reading(seconds_a_line=4.0)
    while sitting.scene is prize:
        assert prize.leaf.part is None or prize.leaf.told
        sitting.wait(1)
    lines = [cue for page in pages for cue in (sounds.TITLES[page], *sounds.SENTENCES[page])]
    assert sitting.said[:-1] == [cue.name for cue in (sounds.CONTENTS, *lines)]


def test_without_a_voice_the_sentences_come_up_by_themselves():
    sitting, prize, pages = reading()
    leaves = {}
    while sitting.scene is prize:
        leaves[prize.leaf.page, prize.leaf.part] = None
        sitting.wait(1)
    assert list(leaves)[1:] == [(page, part) for page in pages for part in range(5)]


def test_pages_that_are_turned_by_hand_wait_and_a_cockroach_does_not_close_the_book():
    sitting, prize, pages = reading()
    sitting.tap(1, LEFT, DOWN, RIGHT, RIGHT, LEFT)
    sitting.tap(5, RIGHT)
    sitting.wait(100)
    assert (sitting.scene, prize.leaf.page, prize.leaf.part) == (prize, pages[0], 1)
    sitting.tap(2, OK)
    assert (sitting.scene, sitting.asked) == (prize, [RIGHT, OK])


def test_touching_the_door_on_the_contents_leaves_for_the_lobby(boot):
    rig = boot(guided_garden())
    while (event := rig.until("offer", "over"))["event"] == "offer":
        rig.wait(100)
        answer(rig, event)
    rig.until_screen("garden-tales")
    rig.wait(1100)
    rig.scene.touch(rig.stage().touch_at(290, 157))
    assert rig.scene.name == "lobby"


def test_the_contents_lead_to_any_saved_tale_by_button_or_touch():
    sitting, prize, pages = reading()
    sitting.tap(1, LEFT, RIGHT, RIGHT, LEFT, UP, RIGHT, DOWN)
    assert (prize.leaf.page, prize.leaf.part) == (pages[2], 0)
    sitting.tap(1, UP)
    assert prize.leaf.part is None
    prize.touch(pages[1])
    assert (prize.leaf.page, prize.leaf.part) == (pages[1], 0)


def test_the_lettuce_alone_leads_along_the_contents_and_through_every_leaf():
    sitting, prize, pages = reading()
    leaves = []
    while sitting.scene is prize:
        leaves.append((prize.leaf.page, prize.leaf.part))
        sitting.tap(1, RIGHT)
    tales = [(page, part) for page in pages for part in range(5)]
    assert leaves == [(page, None) for page in pages] + tales


@pytest.mark.parametrize("language", translation.LANGUAGES)
def test_every_title_and_sentence_is_translated_and_fits(language):
    book, canvas = Book(Sitting().stage, list(TALES), 1), Canvas()
    translation.use_language(language)
    try:
        for _leaf in range(6 * len(TALES) - 1):
            book.draw(canvas)
            book.press(Press(1, RIGHT, 0))
            book.draw(canvas)
            book.draw_stage(stage := StageCanvas())
            assert stage.misfits == []
        texts = [cue.words[0] for tale in sounds.SENTENCES.values() for cue in tale]
        assert {translation._(text) == text for text in texts} == {language == "en"}
    finally:
        translation.use_language("en")
    assert canvas.misfits == []


def test_nobody_is_praised_for_a_stand_in_s_finds_whether_they_come_back_or_not():
    sitting = Sitting().start((Player(1), Player(2, 1)), "guided")
    sitting.match.away.add(1)
    sitting.wait(1200)
    assert list(sitting.result.awards) == [2]
    assert any(board["cause"] == "page" and board["seat"] == 1 for board in sitting.heard("board"))
    record = sitting.match.record
    history = log.history(record, set_up.first_guide(record))
    award = awards([done for done in history if isinstance(done, Played)], (1, 2))[1]
    assert award.cue in (sounds.AWARDS["heart"], sounds.AWARDS["out"])
