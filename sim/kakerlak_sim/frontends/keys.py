"""Which key is which button, as on a US keyboard. The window binds their positions."""

from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Switch
from kakerlak.ui.translation import _

KEY_ORDER = (LEFT, UP, DOWN, RIGHT, OK)

# The first three seats get a diamond each, and the others a row. Seat 1 is the nearer right one.
SEAT_KEYS = {1: "JIKLO", 2: "AWSDE", 3: "FTGHY", 4: "12345", 5: "67890", 6: "ZXCVB"}

ARROW_KEYS = {"left": LEFT, "up": UP, "down": DOWN, "right": RIGHT, "space": OK}
"""These play for whichever seat is acting."""

_ARROW_LABELS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}


def arrow_label(key: str) -> str:
    return _ARROW_LABELS.get(key) or _("Space")


def seat_keys(seats: int) -> dict[str, Switch]:
    return {
        key: (seat, button)
        for seat in range(1, seats + 1)
        for key, button in zip(SEAT_KEYS[seat], KEY_ORDER, strict=True)
    }
