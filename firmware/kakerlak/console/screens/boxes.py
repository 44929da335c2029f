"""Makes the shelf's boxes from what games say about themselves."""

import logging
from functools import cache

from kakerlak.console.views.states import Box
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.game import Game, Mode
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

log = logging.getLogger(__name__)


def game_box(game: Game) -> Box:
    icon, cover, stage_cover = _pictures(game)
    return Box(
        kind="game",
        title=_(game.title),
        picture=cover,
        stage_picture=stage_cover,
        icon=icon,
        most=max(mode.most for mode in game.modes),
    )


def mode_box(game: Game, mode: Mode) -> Box:
    icon, _cover, stage_cover = _pictures(game)
    return Box(
        kind="mode",
        title=_(mode.title),
        picture=mode.picture or icon,
        stage_picture=mode.stage_picture or mode.picture or stage_cover,
        line=mode.line and _(mode.line),
        most=mode.most,
    )


def plain_box(kind: str, title: str, picture: Bitmap) -> Box:
    """Returns the box of a game's lesson or records. It translates `title`."""
    return Box(kind=kind, title=_(title), picture=picture, stage_picture=picture)


@cache
def _pictures(game: Game) -> tuple[Bitmap, Bitmap, Bitmap]:
    """Returns a game's icon and covers, or warning signs: one game must not break the shelf."""
    try:
        return game.icon(), game.cover(), game.stage_cover()
    except Exception:
        log.exception("The pictures of %s cannot be drawn", game.key)
        sign = ICONS["warning-24"]
        return sign, sign.scaled(2), sign.scaled(2)
