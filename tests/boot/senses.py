"""Finds a word in what the speaker played, and a card in the big screen's picture."""

import re
import wave
from array import array
from statistics import correlation

from kakerlak.ui import palette
from kakerlak.ui.sprites import emblem
from tests.boot.host import CHECKOUT

_PIECE = 480
_START = 48
# The machine's screen is 1280 x 800. This is where the card's face is on it.
_SCALE, _CARD_LEFT, _CARD_TOP, _CARD = 8, 8 * (16 + 40), 40 + 8 * (3 + 8), 48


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


def card_colours(screen, card):
    """The colours of the card's lit pixels, if each is a whole block of one palette colour."""
    colours = set()
    for y, row in enumerate(emblem(card, _CARD).rows()):
        for x in (x for x, pixel in enumerate(row) if pixel == "#"):
            left, top = _CARD_LEFT + _SCALE * x, _CARD_TOP + _SCALE * y
            block = screen.crop((left, top, left + _SCALE, top + _SCALE)).getcolors()
            if len(block) > 1 or block[0][1] not in palette.RGB:
                return set()
            colours.add(block[0][1])
    return colours


def _signs(samples):
    return bytes(b"ab"[sample > 0] for sample in samples)
