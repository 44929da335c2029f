"""The page's renderer, against the one that a television's driver uses."""

import json
from base64 import b64decode, b64encode
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from kakerlak.drivers.tv.renderer import render
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.picture import Picture, colours_at
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak_sim.frontends.web import stage_feed
from kakerlak_sim.frontends.web.stage_feed import StageFeed
from kakerlak_sim.pictures import to_image
from tests import tour
from tests.firmware.ui.test_groups import scribble

MODULE = Path(__file__).parents[2] / "web/src/stage.js"


def scribbled(seed):
    oled, stage = Canvas(), StageCanvas()
    scribble(oled, seed)
    scribble(stage, seed, 300)
    stage.touchable(10, 20, 5, 5, "choice")
    return Picture(oled.drawing(), stage=stage.drawing())


def on_television(picture):
    image = render(stage_of(picture))
    image.putpalette([part for colour in colours_at(4) for part in colour])
    return image.convert("RGB")


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.evaluate(
        """async (address) => {
            window.canvas = document.createElement("canvas");
            window.stage = new (await import(address)).Stage(canvas);
        }""",
        f"data:text/javascript;base64,{b64encode(MODULE.read_bytes()).decode()}",
    )
    yield page
    page.close()


def on_page(page, feed, picture, **options):
    message = feed.message(picture, **options)
    address = page.evaluate("it => (it && stage.draw(it), canvas.toDataURL())", message)
    return Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB").tobytes()


@pytest.mark.web
@pytest.mark.parametrize("part", tour.PARTS)
def test_every_stop_of_the_tour_has_the_televisions_pixels(page, part, tmp_path):
    feed = StageFeed()
    with tour.walk(part, tmp_path) as stops:
        for number, (name, _, rig) in enumerate(stops):
            picture = replace(rig.app.picture, stage=rig.stage(flat=number % 2 == 1))
            assert on_page(page, feed, picture) == on_television(picture).tobytes(), name


@pytest.mark.web
def test_forgetting_sprites_changes_no_pixel(page, monkeypatch):
    monkeypatch.setattr(stage_feed, "MOST_SPRITES", 3)
    feed = StageFeed()
    for seed in (1, 2, 1, 1, 2):
        picture = scribbled(seed)
        assert on_page(page, feed, picture) == on_television(picture).tobytes()
    assert page.evaluate("[9, 10, 14, 15].map(x => stage.touchable(x, 20))") == [0, 1, 1, 0]


@pytest.mark.web
def test_the_page_can_show_the_oled_and_go_back(page):
    feed, picture = StageFeed(), replace(scribbled(1), upside_down=True)
    lit = to_image(Bitmap.from_bits(picture.bits())).convert("L").tobytes()
    assert on_page(page, feed, picture, oled=True)[2::3] == lit
    assert on_page(page, feed, picture) == on_television(picture).tobytes()


def test_each_sprite_is_sent_once_and_an_unchanged_picture_not_at_all():
    feed, sent = StageFeed(), []
    for seed in (1, 2, 1):
        sent.append(len(json.loads(feed.message(scribbled(seed)))["sprites"]))
    assert (sent[0] > 0, sent[1] > 0, sent[2], feed.message(scribbled(1))) == (True, True, 0, None)


def test_the_page_keeps_a_bounded_number_of_pixels_of_a_scene_that_is_enlarged():
    feed, kept = StageFeed(), {}
    for x in range(120):
        canvas = Canvas()
        canvas.fill(x, 0, 1, 1)
        message = json.loads(feed.message(Picture(canvas.drawing())))
        kept |= {number: width * height for number, width, height, _ in message["sprites"]}
        assert all(item[0] in kept for item in message["items"] if len(item) == 3)
        for number in message["forget"]:
            del kept[number]
    assert 0.9 * stage_feed.MOST_PIXELS < sum(kept.values()) <= stage_feed.MOST_PIXELS
