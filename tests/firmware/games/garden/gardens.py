"""Gardens to test with."""

from dataclasses import replace
from random import Random

from kakerlak.games.garden import rules
from kakerlak.games.garden.rules import CELLS, Phase, Position
from kakerlak.games.garden.set_up import lay_out

RIGHT, DOWN, LEFT, UP = rules.DIRECTIONS

HALVES = (*range(1, 13), *range(1, 13))
"""The other half of (x, y) is at (x, y + 2)."""


def garden(picture, **fields):
    """Reads four rows, as the `board` event writes them."""
    tiles = dict(zip(CELLS, "".join(picture.split()), strict=True))
    position = Position(
        halves=HALVES,
        open=frozenset(cell for cell in CELLS if tiles[cell] == "."),
        coloured=frozenset(cell for cell in CELLS if tiles[cell] == "c"),
        figures=((0, 0), (0, 0)),
        path=10,
        phase=Phase.FIRST_SLIDE,
    )
    return replace(position, **fields)


def tiles(position):
    signs = dict.fromkeys(position.open, ".") | dict.fromkeys(position.coloured, "c")
    return " ".join("".join(signs.get((x, y), "g") for x in range(6)) for y in range(4))


def after(position, *moves):
    for move in moves:
        position = rules.play(position, move).after
    return position


def random_game(seed, mode="normal", figures=2, **fields):
    """Every move of a game in which each is drawn from the legal ones."""
    random = Random(seed)
    position = replace(lay_out(mode, figures, random), **fields)
    while position.phase is not Phase.OVER:
        played = rules.play(position, random.choice(rules.legal_moves(position)))
        yield played
        position = played.after
