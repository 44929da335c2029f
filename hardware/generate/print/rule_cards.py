"""Lays out each game's rule card in each of the console's languages, with the stage's art.

The words are in `texts/`, a file for each language.
"""

import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hardware.generate.enclosure.sizes import Point, button_places
from hardware.generate.outputs import Rendered
from hardware.generate.print import stickers
from hardware.generate.print.paper import CREAM, LEFT, RIGHT, Paper
from kakerlak.games.garden.views.stage import art as garden_art
from kakerlak.games.salad.rules import Card, Word
from kakerlak.games.salad.views.stage import art as salad_art
from kakerlak.kit.stage import art
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import LANGUAGES

Texts = dict[str, Any]


class Turn(NamedTuple):
    """One card of Salad's example, and the right answer to it."""

    card: Card
    said: Word


EXAMPLE = (
    Turn(Card(Word.PEPPER), Word.PEPPER),
    Turn(Card(Word.PEPPER), Word.TOMATO),
    Turn(Card(Word.TOMATO), Word.LETTUCE),
    Turn(Card(Word.CAULIFLOWER, True), Word.COCKROACH),
    Turn(Card(Word.CAULIFLOWER), Word.PEPPER),
    Turn(Card(Word.LETTUCE), Word.LETTUCE),
)

_WIDTH = RIGHT - LEFT
_MIDDLE = LEFT + _WIDTH / 2
_PIXEL = 0.3
_APPLE = 5
_GAP = Bitmap.from_rows(["~" * 8])


def outputs() -> Iterator[Rendered]:
    for language in LANGUAGES:
        for game, lay_out in (("salad", _salad), ("garden", _garden)):
            words = texts(language)
            paper = Paper(words[game]["title"], language)
            _head(paper, words, game)
            lay_out(paper, words[game])
            paper.paragraph((LEFT, 269), _WIDTH, words[game]["credit"], 7.5, lines=1)
            yield from paper.finished(f"print/rules/{game}-{language}")


def texts(language: str) -> Texts:
    return tomllib.loads((Path(__file__).parent / f"texts/{language}.toml").read_text("utf-8"))


def _head(paper: Paper, words: Texts, game: str) -> None:
    """Draws the title, the aim, how to start, and a pod."""
    cover = {"salad": salad_art.COVERS, "garden": garden_art.ART}[game]["cover"]
    paper.picture((LEFT + 8, 20), cover, 16 / cover.width)
    paper.text((LEFT + 20, 23.5), words[game]["title"], 26, bold=True)
    paper.paragraph((LEFT, 33.5), 124, words[game]["aim"], 11, lines=3)
    paper.paragraph((LEFT, 49.2), 124, words["start"], 9, lines=2)
    paper.box((170, 31), (50, 38), "8", radius=3)
    for button, (across, away) in button_places().items():
        paper.picture((170.5 + across * 0.31, 31 - away * 0.36), art.button(button, 44), 0.26)


def _heading(paper: Paper, y: float, words: str) -> None:
    paper.text((LEFT, y), words, 13, bold=True)
    paper.line((LEFT, y + 1.8), (RIGHT, y + 1.8), 1)


def _columns(count: int) -> list[float]:
    return [LEFT + _WIDTH * (index + 0.5) / count for index in range(count)]


def _captions(paper: Paper, y: float, captions: Sequence[Sequence[str]], lines: int) -> None:
    """Writes a bold line and a few plain ones under each of a row of pictures."""
    width = _WIDTH / len(captions) - 3
    for x, (title, words) in zip(_columns(len(captions)), captions, strict=True):
        paper.paragraph((x, y), width, title, 10.5, lines=1, bold=True, centred=True)
        paper.paragraph((x, y + 4.5), width, words, 9.5, lines=lines, centred=True)


def _row(paper: Paper, centre: Point, *sprites: Bitmap, pixel: float = _PIXEL) -> None:
    """Draws sprites side by side."""
    gap = 4
    x = centre[0] - (sum(sprite.width + gap for sprite in sprites) - gap) * pixel / 2
    for sprite in sprites:
        paper.picture((x + sprite.width * pixel / 2, centre[1]), sprite, pixel)
        x += (sprite.width + gap) * pixel


def _button(word: Word | Button) -> Bitmap:
    return art.button(Button(word), 44)


def _salad(paper: Paper, words: Texts) -> None:
    arrow = art.icon("right", 16)
    _heading(paper, 61, words["which"])
    for x, turn in zip(_columns(3), (EXAMPLE[0], EXAMPLE[1], EXAMPLE[3]), strict=True):
        is_fib = turn is EXAMPLE[1]
        before = [salad_art.card(turn.card, salad_art.SMALL), _GAP] if is_fib else []
        _row(
            paper,
            (x, 76),
            *before,
            salad_art.card(turn.card),
            arrow,
            _button(turn.said),
            pixel=0.27,
        )
        if is_fib:
            paper.text((x - 21.6, 85.5), words["last_card"], 7.5, centred=True)
    _captions(paper, 92, words["rules"], lines=2)
    paper.box((_MIDDLE, 112.5), (_WIDTH, 16), CREAM)
    paper.paragraph((LEFT + 3, 113.7), 29, words["barred_are"], 10.5, lines=1, bold=True)
    for index, line in enumerate(words["barred"]):
        at = LEFT + 33, 109.3 + 4.4 * index
        paper.paragraph(at, 146, f"{index + 1}. {line}", 9.5, lines=1)

    _heading(paper, 128, words["example"])
    for x, turn, why in zip(_columns(len(EXAMPLE)), EXAMPLE, words["reasons"], strict=True):
        paper.picture((x, 141.5), salad_art.card(turn.card), 0.25)
        paper.picture((x, 153.5), art.icon("down", 16), 0.25)
        paper.picture((x, 162.5), _button(turn.said), 0.27)
        paper.paragraph((x, 173), 28, why, 8.5, lines=3, centred=True)

    _heading(paper, 188, words["mistake"])
    pictures = ([art.icon("cross")], [art.button(b) for b in list(Button)[:2]], [art.icon("clock")])
    for index, (sprites, name) in enumerate(zip(pictures, words["mistakes"], strict=True)):
        x = LEFT + (5, 70, 132)[index]
        _row(paper, (x, 197.5), *sprites)
        paper.paragraph((x + 2.5 + 5 * len(sprites), 198.7), 40, name, 10.5, lines=1, bold=True)
    paper.paragraph((LEFT, 208), _WIDTH, words["after"], 9.5, lines=2)

    for index, button in enumerate(Button):
        paper.picture((stickers.column(index), 224), art.vegetable(button, 48), 0.25)
    stickers.write_names(paper, 235)


def _apple(size: int, *, right: bool) -> Bitmap:
    """Returns one half of the garden's apple page as a single sprite."""
    paper = garden_art.ART[f"paper-left-{size}"]
    canvas = Canvas(paper.width, paper.height)
    garden_art.draw_half(canvas, _APPLE, size, (paper.width // 2, paper.height // 2), right=right)
    return canvas.picture().cut_out()


def _garden(paper: Paper, words: Texts) -> None:
    sheet, arrow = garden_art.ART, art.icon("right", 16)
    halves = [_apple(40, right=right) for right in (False, True)]

    _heading(paper, 61, words["find"])
    look, slap, saved = _columns(3)
    _row(paper, (look, 77), *halves, pixel=0.4)
    _row(paper, (slap - 17.5, 77), halves[0], pixel=0.4)
    for x, button in ((slap + 2.5, Button.LETTUCE), (slap + 18, Button.PEPPER)):
        paper.picture((x, 77), sheet["tile-grey-5"], 0.4)
        paper.picture((x, 76.4), art.vegetable(button, 24), 0.4)
    small = [_apple(24, right=right) for right in (False, True)]
    _row(paper, (saved, 77), *small, arrow, sheet["book-64"])
    _captions(paper, 93, words["steps"], lines=4)

    _heading(paper, 119, words["see"])
    glass, king, question, run = _columns(4)
    paper.picture((glass, 133), sheet["glass-64"], 0.28)
    paper.picture((king, 133), sheet["king-64"], 0.28)
    paper.picture((question, 133), garden_art.backdrop("crossroads"), 0.12)
    paper.picture((run, 133), sheet["run-40"], 0.45)
    for side, button in ((-1, Button.TOMATO), (1, Button.PEPPER)):
        paper.picture((question + side * 11.2, 147.5), art.button(button), 0.28)
    _captions(paper, 157, words["signs"], lines=4)

    paper.box((_MIDDLE, 186), (_WIDTH, 15), CREAM)
    _row(paper, (LEFT + 18, 186), *[art.icon("star")] * 3, pixel=0.28)
    paper.paragraph((LEFT + 36, 185), 141, words["end"], 10, lines=2)

    _heading(paper, 203, words["steer"])
    paper.paragraph((LEFT, 210.5), _WIDTH, words["cursor"], 9.5, lines=2)
    for x, name in zip(_columns(3), ("pushed-tile", "flip", "step"), strict=True):
        paper.picture((x, 229), sheet[f"{name}-40"], 0.45)
    _captions(paper, 244, words["moves"], lines=4)
