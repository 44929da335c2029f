"""Finds the pictures of games, and the stage's icons."""

from functools import lru_cache

from kakerlak.console.art import STAGE_ART
from kakerlak.kit.covers import picture_of
from kakerlak.kit.stage import animals, art
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.characters import CHARACTERS, ROBOT
from kakerlak.ui.game import Game

_COVER = 48


def cover(game: Game, *, paused: bool = False) -> Bitmap:
    return framed(picture_of(game, "stage_cover"), paused=paused)


@lru_cache(maxsize=64)
def framed(picture: Bitmap, *, paused: bool = False) -> Bitmap:
    """Returns a picture as the lid of a game's box. An OLED picture is enlarged to fill it."""
    if picture.width < _COVER:
        picture = art.from_oled(picture, double=picture.width <= 24)
    left, top = (picture.width - _COVER) // 2, (picture.height - _COVER) // 2
    lid = picture.cropped(left, top, _COVER, _COVER).letters()
    rows = STAGE_ART["box-paused" if paused else "box"].letters()
    for y, line in enumerate(lid, 4):
        line = line.replace("~", "6").replace(".", "n")
        inside = (new if old == "~" else old for old, new in zip(rows[y][2:], line, strict=False))
        rows[y] = rows[y][:2] + "".join(inside) + rows[y][2 + _COVER :]
    return Bitmap.from_rows(rows)


def icon(name: str, size: int = 32) -> Bitmap:
    """Returns one of the stage's icons, 32 or 16 pixels square. A character's key is one too."""
    if f"{name}-{size}" in STAGE_ART:
        return STAGE_ART[f"{name}-{size}"]
    if name in (*CHARACTERS, ROBOT.key):
        return (
            animals.FIGURES[f"{name}-wave"] if size > 16 else animals.SMALL_FIGURES[f"{name}-head"]
        )
    return art.ICONS[name] if name.startswith("flag-") and size > 16 else art.icon(name, size)


def for_stage(name: str, picture: Bitmap) -> Bitmap:
    """Returns the icon of this name, or with no name the OLED's picture in an outline."""
    return icon(name) if name else art.from_oled(picture)
