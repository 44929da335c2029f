"""Every screen, decoded from the bus: pixel-exact in English, and whole in every language."""

import gettext

import pytest

from kakerlak.app import all_cues
from kakerlak.ui import canvas, translation
from tests import tour
from tests.rig import SCREENS, assert_screen
from tools import translations


@pytest.mark.parametrize("part", tour.PARTS)
def test_screens_match_their_references(part, tmp_path):
    screens = tour.visit(part, tmp_path)
    for name, picture in screens.items():
        assert_screen(picture, f"{part}/{name}")
    assert {path.stem for path in (SCREENS / part).iterdir()} == set(screens)


@pytest.mark.parametrize("language", translation.LANGUAGES)
def test_every_text_is_drawn_and_fits(language, tmp_path, monkeypatch):
    misfits, drawn = [], set()
    drawing = canvas.Canvas.drawing
    monkeypatch.setattr(
        canvas.Canvas, "drawing", lambda self: misfits.extend(self.misfits) or drawing(self)
    )
    for catalogue in (gettext.NullTranslations, gettext.GNUTranslations):
        for name in ("gettext", "ngettext"):
            look_up = getattr(catalogue, name)
            monkeypatch.setattr(
                catalogue,
                name,
                lambda self, text, *more, f=look_up: drawn.add(text) or f(self, text, *more),
            )
    for part in tour.PARTS:
        tour.visit(part, tmp_path, language)
    assert sorted(set(misfits)) == []
    texts = {m.id[0] if m.pluralizable else m.id for m in translations.template() if m.id}
    spoken = {text for cue in all_cues() for text in cue.words}
    assert sorted(texts - drawn - spoken) == []
