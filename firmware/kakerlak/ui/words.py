"""The buttons' names as cues, for a game to answer a press with.

Each tune has its own first pitch, and its own rhythm, which is all that an active buzzer keeps.
"""

from kakerlak.ui.buttons import Button
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.tunes import tune
from kakerlak.ui.widgets import BUTTON_NAMES

_TUNES = {
    Button.TOMATO: tune("C6:40 -:25 E6:110 -:25 C6:40"),
    Button.LETTUCE: tune("G6:150 -:30 D6:50"),
    Button.PEPPER: tune("C7:45 -:45 C7:45"),
    Button.CAULIFLOWER: tune("A5:260"),
    Button.COCKROACH: tune("E7:20 -:20 D7:20 -:20 E7:20 -:20 D7:20 -:20 E7:20 -:20 D7:20"),
}

WORDS = {
    button: Cue(button.value, _TUNES[button], (name,), Talk.WORD)
    for button, name in BUTTON_NAMES.items()
}
