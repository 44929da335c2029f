"""The console as lines of text, with the panel in Braille dots or, given room, half blocks."""

from functools import lru_cache

from kakerlak.ui import oled_bits
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH
from kakerlak.ui.sprites import emblem
from kakerlak.ui.translation import N_, _
from kakerlak_sim.board.screen import RGBA, Mode
from kakerlak_sim.frontends.keys import ARROW_KEYS, KEY_ORDER, SEAT_KEYS, arrow_label
from kakerlak_sim.frontends.live import Live
from kakerlak_sim.machine import Machine

COLUMNS, ROWS = 80, 24
TELEVISION = Mode(STAGE_WIDTH, STAGE_HEIGHT, channels=RGBA)
"""What a console with no OLED is given."""

_LEGEND_WIDTH = 14
_LARGE = WIDTH + 2 + _LEGEND_WIDTH, HEIGHT // 2 + 8
_BLOCKS = " ▀▄█"
_BRAILLE = 0x2800
# Unicode's dots, top to bottom, in a cell's left and right column.
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_LEFT, _RIGHT = (
    [sum(dot for row, dot in enumerate(dots) if nibble >> row & 1) for nibble in range(16)]
    for dots in _DOTS
)
_PANEL, _BOLD, _REVERSE, _PLAIN = "\x1b[97;40m", "\x1b[1m", "\x1b[7m", "\x1b[m"
_NAMES = {
    Button.TOMATO: N_("tomato"),
    Button.LETTUCE: N_("lettuce"),
    Button.PEPPER: N_("pepper"),
    Button.CAULIFLOWER: N_("cauliflower"),
    Button.COCKROACH: N_("cockroach"),
}
_COLOURS = {
    Button.TOMATO: 91,
    Button.LETTUCE: 92,
    Button.PEPPER: 93,
    Button.CAULIFLOWER: 97,
    Button.COCKROACH: 33,
}


def lines(live: Live, columns: int, rows: int) -> list[str]:
    if columns < COLUMNS or rows < ROWS:
        need = [_("Enlarge the terminal:"), f"{COLUMNS} x {ROWS}", _("Ctrl-C quits.")]
        return [line[:columns] for line in need[:rows]]
    picture = _oled_picture(live.machine)
    panel = blocks(picture) if columns >= _LARGE[0] and rows >= _LARGE[1] else braille(picture)
    width = len(panel[0])
    left = [
        f"┌{'─' * width}┐",
        *(f"│{_PANEL}{line}{_PLAIN}│" for line in panel),
        f"└{'─' * width}┘",
        _seats(live, width + 2),
        _("Each seat's keys, in the order of the list on the right").ljust(width + 2),
    ]
    legend = _legend()
    beside = [line + (legend[row] if row < len(legend) else "") for row, line in enumerate(left)]
    gif = _("stop the GIF") if live.session.recording else _("record a GIF")
    pause, hold, leave = _("pause"), _("hold a key"), _("quit")
    keys = f"Esc {pause}   Tab {hold}   F2 {gif}   Ctrl-C {leave}"
    hint = live.hint[: columns - 1]
    return [*beside, "", _BOLD + hint + _PLAIN, keys]


def _oled_picture(machine: Machine) -> Bitmap:
    """Returns what the OLED shows or, as the stage fits no terminal, what one would show."""
    if machine.board.screen.plugged and machine.app.picture:
        return Bitmap.from_bits(oled_bits.render(machine.app.picture.oled))
    return machine.board.picture()


@lru_cache(maxsize=16)
def braille(picture: Bitmap) -> tuple[str, ...]:
    """Draws 2 × 4 pixels in each character, so that the whole panel fits in 64 × 16."""
    columns = _columns(picture)
    pairs = list(zip(columns[::2], columns[1::2], strict=False))
    return tuple(
        "".join(_cell(_LEFT[left >> y & 0xF] | _RIGHT[right >> y & 0xF]) for left, right in pairs)
        for y in range(0, picture.height, 4)
    )


@lru_cache(maxsize=1)
def blocks(picture: Bitmap) -> tuple[str, ...]:
    columns = _columns(picture)
    return tuple(
        "".join(_BLOCKS[column >> y & 3] for column in columns) for y in range(0, picture.height, 2)
    )


def _cell(dots: int) -> str:
    # Some fonts draw the empty Braille cell as eight rings.
    return chr(_BRAILLE + dots) if dots else " "


def _columns(picture: Bitmap) -> list[int]:
    return [picture.bits >> x * HEIGHT & (1 << HEIGHT) - 1 for x in range(picture.width)]


def _legend() -> list[str]:
    legend = []
    for key, button in ARROW_KEYS.items():
        top, middle, bottom = braille(emblem(button, 12))
        entry = (top, f"{middle} {arrow_label(key)}", bottom, _(_NAMES[button]))
        legend += [f" \x1b[{_COLOURS[button]};40m{row:12}{_PLAIN}" for row in entry]
    return legend


def _seats(live: Live, width: int) -> str:
    """Lists each seat as `*1: JIKLO`. The star is its lamp, and a closed switch is in reverse."""
    board, seats = live.machine.board, live.machine.config.table.seats
    cells = []
    for seat in seats:
        keys = "".join(
            _REVERSE + key + _PLAIN if board.is_closed(seat, button) else key
            for key, button in zip(SEAT_KEYS[seat], KEY_ORDER, strict=True)
        )
        name = f"{_REVERSE}*{seat}{_PLAIN}" if seat in board.lamps else f" {seat}"
        cells.append(f"{name}: {keys}  ")
    return "".join(cells) + " " * (width - 11 * len(seats))
