"""The buttons' emblems and the rule card, from the game's own art."""

from collections.abc import Iterator
from typing import NamedTuple

from hardware.generate import stickers
from hardware.generate.boards import layout
from hardware.generate.dimensions import button_places, parameters
from hardware.generate.outputs import Output
from hardware.generate.paper import LEFT, RIGHT, Paper
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import MAX_SEATS, Button
from kakerlak.ui.sprites import Sheet, emblem

# In the order of `Button`.
NAMES = {
    "English": ("tomato", "lettuce", "pepper", "cauliflower", "cockroach"),
    "dansk": ("tomat", "salat", "peberfrugt", "blomkål", "kakerlak"),
    "Nederlands": ("tomaat", "sla", "paprika", "bloemkool", "kakkerlak"),
    "Deutsch": ("Tomate", "Salat", "Paprika", "Blumenkohl", "Kakerlake"),
    "norsk": ("tomat", "salat", "paprika", "blomkål", "kakerlakk"),
    "svenska": ("tomat", "sallad", "paprika", "blomkål", "kackerlacka"),
    "íslenska": ("tómat", "kálhaus", "papriku", "blómkál", "kakkalakki"),
}


class Turn(NamedTuple):
    """One card of the rule card's example, and the right answer to it."""

    vegetable: Button
    taboo: bool
    said: Button
    why: str


EXAMPLE = (
    Turn(Button.PEPPER, False, Button.PEPPER, "Nothing is barred: tell the truth."),
    Turn(Button.PEPPER, False, Button.TOMATO, "Pepper was the last card: fib."),
    Turn(Button.TOMATO, False, Button.LETTUCE, "Tomato was the last word: fib."),
    Turn(Button.CAULIFLOWER, True, Button.COCKROACH, "Taboo. It stays in view."),
    Turn(Button.CAULIFLOWER, False, Button.PEPPER, "The taboo bars it: fib."),
    Turn(Button.LETTUCE, False, Button.LETTUCE, "Not barred: tell the truth."),
)

_ART = Sheet("kakerlak.games.salad", "assets/art.txt")
_WIDTH = RIGHT - LEFT


def outputs() -> Iterator[Output]:
    yield from _emblems().finished("print/emblems")
    yield from stickers.outputs()
    yield from _rule_card().finished("print/rule-card")


def _column(index: int) -> float:
    return 58 + 30 * index


def _names(paper: Paper, top: float) -> None:
    for row, (language, names) in enumerate(NAMES.items()):
        y = top + 4.6 * row
        paper.line((LEFT, y - 3.4), (RIGHT, y - 3.4), 0.2)
        paper.text((LEFT, y), language, 9.5, bold=True)
        for index, name in enumerate(names):
            paper.text((_column(index), y), name, 9.5, centred=True)


def _emblems() -> Paper:
    paper = Paper("Button emblems")
    diameter = parameters()["button_cap"] - 2
    paper.text((LEFT, 21), "Button emblems", 20, bold=True)
    paper.paragraph(
        (LEFT, 28),
        112,
        "Print at actual size on label paper. Cover it with clear film, cut out the "
        f"discs ({diameter:g} mm), and stick them on upright as the player sees them.",
    )
    paper.ruler((143, 27))
    for row in range(MAX_SEATS + 1):
        y = 53 + 26 * row
        paper.text((LEFT, y + 1), f"Seat {row + 1}" if row < MAX_SEATS else "Spare", bold=True)
        for index, button in enumerate(Button):
            paper.button((_column(index), y), button, diameter)
    _names(paper, 228)
    _socket_label(paper, 264)
    return paper


def _socket_label(paper: Paper, y: float) -> None:
    """A strip for the hub's far wall, spaced as the HAT's sockets are seen from outside."""
    places = layout.hat().places
    first = places["J1"].x
    paper.text((LEFT, y + 1), "Above the HAT's sockets", bold=True)
    paper.frame((125, y), (116, 11))
    for seat in range(1, MAX_SEATS + 1):
        paper.text(
            (76 + first - places[f"J{seat}"].x, y + 4), str(seat), 16, bold=True, centred=True
        )
    paper.text((76 + first - places["SW1"].x, y + 3.5), "Power", 9, bold=True, centred=True)
    paper.text((117, y - 2), "Pods only: not a network", 9, centred=True)


def _rule_card() -> Paper:
    paper = Paper("Cockroach Salad: the rules")
    paper.text((LEFT, 22), "Cockroach Salad", 26, bold=True)
    paper.paragraph(
        (LEFT, 30),
        116,
        "On your turn the console shows your top card. Slap the right button within 3 seconds. "
        "The first player to run out of cards wins.",
        11,
    )
    paper.paragraph(
        (LEFT, 42),
        116,
        "Any button joins, and the cockroach starts. For the menu, hold cauliflower. "
        "To pause, hold cauliflower and lettuce together.",
    )
    _pod(paper, 168, 32)
    _which_button(paper, 60)
    _example(paper, 127)
    _mistakes(paper, 186)
    for index, button in enumerate(Button):
        paper.button((_column(index), 223), button, 12)
    _names(paper, 234)
    credit = (
        "Kakerlakensalat is by Jacques Zeimet (Drei Magier Spiele). This console is unofficial."
    )
    paper.text((LEFT, 268), credit, 8)
    return paper


def _heading(paper: Paper, y: float, words: str) -> None:
    paper.text((LEFT, y), words, 13, bold=True)
    paper.line((LEFT, y + 1.8), (RIGHT, y + 1.8), 1)


def _pod(paper: Paper, x: float, y: float) -> None:
    sizes, scale = parameters(), 0.33
    paper.frame((x, y), (sizes["pod_size"][0] * scale, sizes["pod_size"][1] * scale))
    for button, (across, away) in button_places().items():
        paper.button((x + across * scale, y - away * scale), button, sizes["button_nut"] * scale)


def _card(vegetable: Button, taboo: bool) -> Bitmap:
    return _ART[f"taboo-{vegetable}-48"] if taboo else emblem(vegetable, 48)


def _which_button(paper: Paper, top: float) -> None:
    _heading(paper, top, "Which button?")
    rules = (
        ("Tell the truth", "Slap the vegetable that you see, unless it is barred.", EXAMPLE[0]),
        ("Barred? Fib", "Slap any vegetable that is not barred.", EXAMPLE[1]),
        (
            "Taboo? Cockroach",
            "Play moves to the other pile, and the taboo stays in view.",
            EXAMPLE[3],
        ),
    )
    for index, (title, words, turn) in enumerate(rules):
        x, y = LEFT + _WIDTH * (index + 0.5) / len(rules), top + 15
        paper.text((x, y + 15), title, 11, bold=True, centred=True)
        paper.paragraph((x, y + 19.6), 50, words, centred=True)
        if not turn.taboo and turn.said is not turn.vegetable:
            x += 6
            paper.card((x - 28, y - 1), _card(turn.vegetable, False), 11)
            paper.text((x - 28, y + 7.8), "last card", 7.5, centred=True)
        paper.card((x - 12.5, y), _card(turn.vegetable, turn.taboo), 17)
        paper.line((x - 3, y), (x + 3, y), 1.5)
        for side in (-1, 1):
            paper.line((x + 3, y), (x + 1, y + side * 1.6), 1.5)
        paper.button((x + 12.5, y), turn.said, 17)
    paper.frame((LEFT + _WIDTH / 2, top + 50.5), (_WIDTH, 16))
    paper.text((LEFT + 3, top + 51.7), "Barred are:", 11, bold=True)
    barred = (
        "1. the vegetable on the last card,",
        "2. the vegetable that the last player slapped,",
        "3. the vegetable on each taboo card in view, even one that your card has just covered.",
    )
    for index, line in enumerate(barred):
        paper.text((LEFT + 29, top + 47.3 + 4.4 * index), line)


def _example(paper: Paper, top: float) -> None:
    _heading(paper, top, "Six turns in a row")
    paper.text((LEFT, top + 14), "Card", bold=True)
    paper.text((LEFT, top + 33), "Slap", bold=True)
    for index, turn in enumerate(EXAMPLE):
        x = LEFT + 26 + 28 * index
        paper.card((x, top + 13), _card(turn.vegetable, turn.taboo), 17)
        paper.button((x, top + 32), turn.said, 17)
        paper.paragraph((x, top + 45), 26, turn.why, 8.5, centred=True)


def _mistakes(paper: Paper, top: float) -> None:
    _heading(paper, top, "A mistake costs you both piles")
    mistakes = (("oops", "The wrong button"), ("stammer", "Two buttons"), ("late", "Too slow"))
    for index, (picture, words) in enumerate(mistakes):
        x = LEFT + 7 + 62 * index
        paper.card((x, top + 11.5), _ART[picture], 14)
        paper.text((x + 10, top + 12.7), words, 11, bold=True)
    after = (
        "You then open a new round, with nothing barred. "
        "The family game has no taboo cards, and gives you more time."
    )
    paper.text((LEFT, top + 24), after, 9.5)
