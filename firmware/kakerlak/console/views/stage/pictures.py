"""Finds the stage's picture for one that a scene has chosen for the OLED."""

from functools import cache, lru_cache

from kakerlak.console.views.art import ART
from kakerlak.console.views.states import Box
from kakerlak.kit import awards
from kakerlak.kit.art import ART as KIT_ART
from kakerlak.kit.stage import animals, art, panels
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.characters import CHARACTERS, FACES
from kakerlak.ui.game import BOT_STRENGTHS
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import LANGUAGES

BOX = 54
"""The side of a cover in its frame."""

_COVER = 48


def for_stage(picture: Bitmap) -> Bitmap:
    """Returns the stage's own picture of the same thing. Any other is only outlined."""
    return _twins(32).get(picture) or art.from_oled(picture)


def small(picture: Bitmap | None) -> Bitmap | None:
    """Returns the stage's picture of the same thing for a line of a menu, if there is one."""
    return _twins(16).get(picture) if picture else None


def framed(box: Box, paint: str = panels.PAPER) -> Bitmap:
    """Returns a box's cover in a frame. Every lesson has one cover, and so have all records."""
    if box.kind in ("learn", "records"):
        return _framed(art.ICONS[f"{box.kind}-cover"], paint)
    return _framed(box.stage_picture, paint)


@lru_cache(maxsize=64)
def _framed(picture: Bitmap, paint: str) -> Bitmap:
    if picture.width < _COVER:
        picture = art.from_oled(picture, double=picture.width <= 24)
    left, top = (picture.width - _COVER) // 2, (picture.height - _COVER) // 2
    cover = picture.cropped(left, top, _COVER, _COVER).letters()
    rows = panels.panel(BOX, BOX, paint).letters()
    edge = (BOX - _COVER) // 2
    for y, line in enumerate(cover, edge):
        rows[y] = rows[y][:edge] + line.replace("~", "6").replace(".", "n") + rows[y][-edge:]
    return Bitmap.from_rows(rows)


@cache
def _twins(size: int) -> dict[Bitmap, Bitmap]:
    icons = {
        ICONS["settings-24"]: "gear",
        ICONS["learn-24"]: "learn",
        ICONS["records-24"]: "trophy",
        ICONS["pause-24"]: "pause",
        ICONS["warning-24"]: "warning",
        ICONS["power-24"]: "power",
        ICONS["lock-24"]: "lock",
        ICONS["wrench-24"]: "wrench",
        ICONS["person"].scaled(2): "people",
        ICONS["cross"].scaled(2): "cross",
        ART["shelf"]: "shelf",
        ART["door"]: "door",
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
    twins = {picture: art.icon(name, size) for picture, name in icons.items()}
    twins |= {emblem(button, 24): art.vegetable(button, size) for button in Button}
    for language in LANGUAGES:
        flag = art.flag(language) if size > 16 else art.icon(f"flag-{language}", size)
        twins[ART[f"flag-{language}"]] = flag
    faces = {FACES[key]: key for key in CHARACTERS}
    faces |= {FACES[f"robot-{strength}"]: "robot" for strength in BOT_STRENGTHS}
    for face, key in (faces | {ICONS["bot-1"]: "robot"}).items():
        whole = size > 16
        twins[face] = (
            animals.FIGURES[f"{key}-wave"] if whole else animals.SMALL_FIGURES[f"{key}-head"]
        )
    return twins
