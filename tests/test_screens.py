"""Every stop of the tour: pixel-exact on the OLED, and whole on both displays in each language."""

import gettext
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest

from kakerlak.app import all_cues
from kakerlak.kit.stage import art
from kakerlak.ui import translation
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import Box, Sprite, Touchable
from kakerlak.ui.scene import Scene
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak_sim import layout
from tests import tour
from tests.rig import SCREENS, assert_screen
from tools import translations

OLED = Box(0, 0, 128, 64)
BUTTONS = {
    art.button(b, size, down=down) for b in Button for size in (20, 32, 44) for down in (0, 1)
}


@dataclass
class Findings:
    """What one walk through a part of the tour has shown."""

    pictures: dict = field(default_factory=dict)
    faults: list = field(default_factory=list)
    texts: set = field(default_factory=set)


def stage_faults(rig, flat):
    """The scene's own stage is checked, as the console's hold ring may cover anything."""
    stack, scene = rig.app.console.stack, rig.scene
    canvas, again = StageCanvas(stack.table, flat=flat), StageCanvas(stack.table, flat=flat)
    with patch.object(stack, "now", rig.clock.now):
        scene.draw_stage(canvas)
        scene.draw_stage(again)
        if scene.next_stage_frame() <= stack.now:
            yield "the next frame is not in the future"
    stage = canvas.drawing()
    if stage != again.drawing():
        yield "drawing it changes it"
    yield from layout.faults(stage)
    touches = [item.touch for item in stage.items if isinstance(item, Touchable)]
    if type(scene).touch is Scene.touch and any(not isinstance(t, Button) for t in touches):
        yield "it offers a choice, and the scene has no touch method"
    # A game may show a button as part of an explanation.
    if type(scene).__module__.startswith("kakerlak.console"):
        for x, y, width, height in (item.box for item in stage.items if is_button(item)):
            if stage.touch_at(x + width // 2, y + height // 2) is None:
                yield f"the button at ({x}, {y}) cannot be touched"


def is_button(item):
    return isinstance(item, Sprite) and item.bitmap in BUTTONS


def noting(method, note):
    return lambda self, *arguments: note(self, *arguments) or method(self, *arguments)


@cache
def findings(part, language="en", people=None, sofa=False):
    """Walks once, for all the tests that ask."""
    found, misfits = Findings(), set()
    with pytest.MonkeyPatch.context() as patches, TemporaryDirectory() as folder:
        note_misfits = noting(Canvas.drawing, lambda canvas: misfits.update(canvas.misfits))
        patches.setattr(Canvas, "drawing", note_misfits)
        for catalogue in (gettext.NullTranslations, gettext.GNUTranslations):
            for name in ("gettext", "ngettext"):
                look_up = noting(getattr(catalogue, name), lambda _, *t: found.texts.add(t[0]))
                patches.setattr(catalogue, name, look_up)
        with tour.walk(part, Path(folder), language, people, sofa) as stops:
            for name, picture, rig in stops:
                found.pictures[name] = picture
                found.faults += [f"{name}: {fault}" for fault in stage_faults(rig, False)]
                if not sofa:
                    found.faults += [f"{name}, flat: {fault}" for fault in stage_faults(rig, True)]
                if people:
                    on_oled = layout.faults(rig.app.picture.oled, OLED)
                    found.faults += [f"{name}, OLED: {fault}" for fault in on_oled]
    found.faults += [f'"{text}" does not fit' for text in sorted(misfits)]
    return found


@pytest.mark.parametrize("part", tour.PARTS)
def test_screens_match_their_references(part):
    pictures = findings(part, "en").pictures
    for name, picture in pictures.items():
        assert_screen(picture, f"{part}/{name}")
    assert {path.stem for path in (SCREENS / part).iterdir()} == set(pictures)


@pytest.mark.parametrize("language", translation.LANGUAGES)
@pytest.mark.parametrize("part", tour.PARTS)
def test_everything_fits(part, language):
    assert not (faults := findings(part, language).faults), "\n".join(faults)


@pytest.mark.parametrize("seating", ["sofa", "table"])
@pytest.mark.parametrize("people", range(2, 7))
@pytest.mark.parametrize("part", tour.CROWDED_PARTS)
def test_any_crowd_fits(part, people, seating):
    found = findings(part, "de", people, seating == "sofa")
    assert not found.faults, "\n".join(found.faults)


def test_every_text_is_drawn_or_spoken():
    drawn = set().union(*(findings(part, "en").texts for part in tour.PARTS))
    texts = {m.id[0] if m.pluralizable else m.id for m in translations.template() if m.id}
    spoken = {text for cue in all_cues() for text in cue.words}
    assert sorted(texts - drawn - spoken) == []
