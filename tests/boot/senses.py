"""Finds a word in what the speaker played, and a card in the television's picture."""

import re
import wave
from array import array
from statistics import correlation

import numpy

from kakerlak.kit.stage import art
from kakerlak.ui import palette
from tests.boot.host import CHECKOUT

_PIECE = 480
_START = 48


def has_word(stereo, word):
    """Whether three 10 ms pieces of the word's clip were played, at any volume."""
    with wave.open(str(CHECKOUT / f"firmware/kakerlak/voice/en/{word}.wav")) as file:
        clip = array("h", file.readframes(file.getnframes()))
    heard = array("h", stereo[: len(stereo) // 4 * 4])[::2]
    signs, found = _signs(heard), 0
    for at in range(0, len(clip) - _PIECE, _PIECE):
        piece = clip[at : at + _PIECE]
        start = _signs(piece[:_START])
        if max(piece) > 2000 and len(set(start)) == 2:
            places = (match.start() for match in re.finditer(start, signs[:-_PIECE]))
            found += any(correlation(piece, heard[i : i + _PIECE]) > 0.99 for i in places)
    return found >= 3


def shows_card(screen, card):
    """Whether the vegetable's large sprite is on the stage, pixel for pixel."""
    # The machine's screen is 1280 x 800, so the stage is 4 times its size, 40 rows down.
    stage = numpy.asarray(screen)[40:760:4, ::4]
    sprite = art.vegetable(card, 64)
    rows = zip(sprite.rows(), sprite.inks(), strict=True)
    lit = [
        (y, x, inks[x]) for y, (row, inks) in enumerate(rows) for x, p in enumerate(row) if p == "#"
    ]
    height, width = len(stage) - sprite.height + 1, len(stage[0]) - sprite.width + 1
    fits = numpy.ones((height, width), bool)
    for y, x, ink in lit[::7]:
        fits &= (stage[y : y + height, x : x + width] == palette.RGB[ink]).all(axis=2)
    return fits.any()


def _signs(samples):
    return bytes(b"ab"[sample > 0] for sample in samples)
