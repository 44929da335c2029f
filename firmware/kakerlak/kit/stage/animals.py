"""Draws the players as whole animals that act."""

from enum import Enum
from typing import NamedTuple

from kakerlak.kit.stage import art, motion, panels
from kakerlak.kit.stage.art import ICONS
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import ROBOT, character_of
from kakerlak.ui.drawing import Touch
from kakerlak.ui.game import Player
from kakerlak.ui.sprites import Sheet

WIDTH, HEIGHT = 44, 52

FIGURES = Sheet("kakerlak.kit.stage", "assets/animals.txt")
SMALL_FIGURES = Sheet("kakerlak.kit.stage", "assets/small-animals.txt")
HEROES = Sheet("kakerlak.kit.stage", "assets/heroes.txt")

_ROBOT_BLUES = "z6"
_ROBOT_PAINTS = ("z6", "ya", "p3", "l7", "4v", "ao")
"""By seat, so that several bots can be told apart."""
_HOP_SECONDS = 3 * motion.BEAT


class _Poses(NamedTuple):
    """The poses that repeat, one a beat, for each size of figure, and how high it hops."""

    poses: tuple[str, ...]
    small_poses: tuple[str, ...] = ("wait",) * 3 + ("bob",) * 3
    hop: int = 0


class Mood(Enum):
    """What an animal is doing."""

    WAIT = _Poses((("wait",) * 3 + ("bob",) * 3) * 2 + ("wait", "blink", "wait") + ("bob",) * 3)
    THINK = _Poses(("think",) * 3 + ("ponder",) * 3)
    HOLD = _Poses(("hold",))
    WAVE = _Poses(("wave", "win"), ("cheer", "wait"))
    SLAP = _Poses(("slap",), ("bob",))
    CLAP = _Poses(("clap", "spread"), ("cheer", "wait"))
    CHEER = _Poses(("cheer", "cheer", "spread"), ("cheer",), hop=5)
    WIN = _Poses(("win",) * 3 + ("cheer",) * 3, ("cheer",), hop=8)
    WINCE = _Poses(("wince",), ("bob",))
    GASP = _Poses(("gasp",), ("wait",))
    PULL = _Poses(("pull",), ("bob",))
    CARRY = _Poses(("cheer",), ("cheer",))
    LIFT = _Poses(("lift",), ("cheer",))
    STRAIN = _Poses(("strain",), ("cheer",))
    SLEEP = _Poses(("sleep",), ("bob",))


def figure(
    player: Player, mood: Mood = Mood.WAIT, seconds: float = 0.0, *, small: bool = False
) -> Bitmap:
    """Returns the player's animal, `seconds` into a mood: 44 × 52, or 16 × 20 when small."""
    poses = mood.value.small_poses if small else mood.value.poses
    # Each seat starts elsewhere in the poses, or a row of animals would blink as one.
    pose = motion.cycle(poses, seconds, ahead=5 * (player.seat - 1))
    sheet = SMALL_FIGURES if small else FIGURES
    return _painted(sheet[f"{character_of(player)}-{pose}"], player)


def head(player: Player) -> Bitmap:
    """Returns the animal's head alone, 16 × 14."""
    return _painted(SMALL_FIGURES[f"{character_of(player)}-head"], player)


def draw(
    canvas: Canvas,
    player: Player,
    x: int,
    y: int,
    mood: Mood = Mood.WAIT,
    seconds: float = 0.0,
    *,
    away: bool = False,
    small: bool = False,
    touch: Touch | None = None,
    whole: bool = False,
    lift: int = 0,
) -> None:
    """Draws an animal that stands with its feet at (x, y), `seconds` into a mood.

    For a player who is `away`, a robot stands there and holds their picture. The tests of the
    stage check that nothing covers or clips one that must be seen `whole`.
    `lift` raises the animal above its shadow.
    """
    sprite = figure(Player(player.seat, bot=1) if away else player, mood, seconds, small=small)
    shadow = ICONS["small-shadow" if small else "shadow"]
    canvas.draw_centred(shadow, x, y - 1)
    height = mood.value.hop // 2 if small else mood.value.hop
    y -= lift + motion.hop(max(seconds, 0) % _HOP_SECONDS / _HOP_SECONDS, height)
    if mood is Mood.WINCE:
        x += motion.shake(seconds, 2)
    left, top = x - sprite.width // 2, y - sprite.height
    canvas.draw(sprite, left, top, touch=touch, figure=whole and not away)
    if away and small:
        canvas.draw(head(player), left, y - 11)
    elif away:
        canvas.draw(panels.panel(22, 19), x - 21, y - 19)
        canvas.draw(head(player), x - 18, y - 17)


def draw_hero(
    canvas: Canvas,
    player: Player,
    x: int,
    y: int,
    seconds: float,
    *,
    champion: bool = False,
    leftward: bool = False,
) -> None:
    """Draws a winner in close-up, 88 × 104, jumping for joy with their feet at (x, y).

    A `champion` wears a crown and lifts a cup, at the right unless `leftward`.
    """
    jumps, share = divmod(max(seconds, 0) / _HOP_SECONDS, 1)
    sprite = _painted(HEROES[f"{character_of(player)}-{'cheer' if jumps % 2 else 'win'}"], player)
    canvas.draw_centred(ICONS["large-shadow"], x, y - 2)
    y -= motion.hop(share, 8)
    art.stand(canvas, sprite.mirrored() if leftward else sprite, x, y)
    if champion:
        art.stand(canvas, ICONS["crown-32"], x, y - 74)
        art.stand(canvas, ICONS["trophy-32"], x + (-38 if leftward else 38), y - 46)


def _painted(sprite: Bitmap, player: Player) -> Bitmap:
    if character_of(player) != ROBOT.key:
        return sprite
    return sprite.recoloured(_ROBOT_BLUES, _ROBOT_PAINTS[(player.seat - 1) % len(_ROBOT_PAINTS)])
