"""The strip at the bottom: what to do now, and the keys that belong to no seat."""

from pygame import Rect, Surface, Vector2

from kakerlak.ui.buttons import Button
from kakerlak.ui.sprites import emblem
from kakerlak.ui.translation import _
from kakerlak_sim.frontends.keys import ARROW_KEYS, arrow_label
from kakerlak_sim.frontends.live import Live
from kakerlak_sim.frontends.window.brush import Brush
from kakerlak_sim.frontends.window.buttons import draw_key, key_width
from kakerlak_sim.frontends.window.layout import BAR_HEIGHT
from kakerlak_sim.pictures import Colour

WIDTH = 960
"""In the layout's units."""

BACKGROUND: Colour = (30, 27, 26)
_HINT: Colour = (255, 226, 150)
_PLAIN: Colour = (205, 198, 188)
_RECORDING: Colour = (255, 96, 84)
_SIZE = 20
_ROW = 47
_EMBLEM = 24
_GAP = 16


class Bar:
    """The bar for one size of window. Its five emblems can be clicked."""

    def __init__(self, surface: Surface, scale: float) -> None:
        self.rect = surface.get_rect(height=round(BAR_HEIGHT * scale), bottom=surface.height)
        self.places: dict[Button, Rect] = {}
        self._brush = Brush(surface, scale, Vector2(self.rect.midtop))
        self._drawn: object = None

    def button_at(self, position: tuple[int, int]) -> Button | None:
        return next((b for b, place in self.places.items() if place.collidepoint(position)), None)

    def draw(self, live: Live) -> bool:
        """Draws the bar if it has changed, and returns whether it had."""
        recording = live.session.recording is not None
        entries: list[tuple[str, str | Button]] = [
            *((arrow_label(key), button) for key, button in ARROW_KEYS.items()),
            ("Esc", _("pause")),
            ("F2", _("stop the GIF") if recording else _("record a GIF")),
            ("F3", _("table") if live.on_stage else _("stage")),
            ("F4", _("buzzer") if live.machine.board.speaker.plugged else _("voice")),
            ("F11", _("full screen")),
        ]
        state = live.hint, entries
        if state == self._drawn:
            return False
        self._drawn = state
        self._brush.surface.fill(BACKGROUND, self.rect)
        self._brush.text(live.hint, (0, 19), 27, _HINT)
        left = (_GAP - sum(self._width(*entry) + _GAP for entry in entries)) / 2
        for key, meaning in entries:
            self._draw_entry(
                left, key, meaning, _RECORDING if recording and key == "F2" else _PLAIN
            )
            left += self._width(key, meaning) + _GAP
        return True

    def _width(self, key: str, meaning: str | Button) -> float:
        size = _EMBLEM if isinstance(meaning, Button) else self._brush.text_width(meaning, _SIZE)
        return key_width(self._brush, key) + 6 + size

    def _draw_entry(self, left: float, key: str, meaning: str | Button, colour: Colour) -> None:
        brush, width = self._brush, self._width(key, meaning)
        cap = key_width(brush, key)
        draw_key(brush, Vector2(left + cap / 2, _ROW), key)
        centre = left + (cap + 6 + width) / 2
        if isinstance(meaning, Button):
            brush.sprite(emblem(meaning, 24), (centre, _ROW), _EMBLEM)
            self.places[meaning] = brush.rect(Rect(left - 4, _ROW - 16, width + 8, 32))
        else:
            brush.text(meaning, (centre, _ROW + 1), _SIZE, colour)
