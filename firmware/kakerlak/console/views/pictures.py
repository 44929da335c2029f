"""Finds the pictures of games, and the stage's picture for one that was chosen for the OLED."""

import logging
from functools import cache, lru_cache
from typing import Literal

from kakerlak.console.art import ART, STAGE_ART
from kakerlak.kit import awards
from kakerlak.kit.art import ART as KIT_ART
from kakerlak.kit.stage import animals, art
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.characters import CHARACTERS, FACES
from kakerlak.ui.game import BOT_STRENGTHS, Game
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import LANGUAGES

log = logging.getLogger(__name__)

_COVER = 48


@cache
def of_game(game: Game, method: Literal["icon", "cover", "stage_cover"]) -> Bitmap:
    """Returns one of a game's pictures, or a warning sign: one game must not break the shelf."""
    try:
        picture: Bitmap = getattr(game, method)()
    except Exception:
        log.exception("The pictures of %s cannot be drawn", game.key)
        picture = ICONS["warning-24"]
    return picture


def cover(game: Game, *, paused: bool = False) -> Bitmap:
    return framed(of_game(game, "stage_cover"), paused=paused)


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
    """Returns one of the console's own icons for the stage, or else the kit's."""
    return STAGE_ART[f"{name}-{size}"] if f"{name}-{size}" in STAGE_ART else art.icon(name, size)


def for_stage(picture: Bitmap) -> Bitmap:
    """Returns the stage's own picture of the same thing. Any other is only outlined."""
    return _twins(32).get(picture) or art.from_oled(picture)


def small(picture: Bitmap) -> Bitmap | None:
    """Returns the stage's picture of the same thing for a line of a menu, if there is one."""
    return _twins(16).get(picture)


@cache
def _twins(size: int) -> dict[Bitmap, Bitmap]:
    icons = {
        ICONS["settings-24"]: "gear",
        ICONS["learn-24"]: "learn",
        ICONS["records-24"]: "trophy",
        ICONS["warning-24"]: "warning",
        ICONS["power-24"]: "power",
        ICONS["lock-24"]: "lock",
        ICONS["wrench-24"]: "wrench",
        ICONS["person"].scaled(2): "people",
        ICONS["cross"].scaled(2): "cross",
        ART["shelf"]: "shelf",
        ART["door"]: "door",
        ART["nobody"]: "stool",
        ART["back"].scaled(3): "back",
        ART["assist"].scaled(3): "heart",
        ART["play-18"]: "play",
        KIT_ART["trophy"]: "trophy",
        awards.QUICKEST.picture: "bolt",
        awards.LONGEST_RUN.picture: "stairs",
        awards.FLAWLESS.picture: "gem",
        awards.NEVER_GAVE_UP.picture: "heart",
        awards.RIGHT_ANSWERS.picture: "tick",
        awards.GOOD_COMPANY.picture: "smile",
    }
    twins = {picture: icon(name, size) for picture, name in icons.items()}
    twins |= {emblem(button, 24): art.vegetable(button, size) for button in Button}
    for language in LANGUAGES:
        flag = art.flag(language) if size > 16 else art.icon(f"flag-{language}", size)
        twins[ART[f"flag-{language}"]] = flag
    faces = {FACES[key]: key for key in CHARACTERS}
    faces |= {FACES[f"robot-{strength}"]: "robot" for strength in BOT_STRENGTHS}
    for face, key in (faces | {ICONS["bot-1"]: "robot"}).items():
        twins[face] = (
            animals.FIGURES[f"{key}-wave"] if size > 16 else animals.SMALL_FIGURES[f"{key}-head"]
        )
    return twins
