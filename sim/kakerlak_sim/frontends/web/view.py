"""What the page draws: the picture's pixels, and the state of each seat."""

from typing import NamedTuple

from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.characters import character_of
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH
from kakerlak.ui.game import Json
from kakerlak.ui.palette import rgb
from kakerlak_sim.board import Board
from kakerlak_sim.board.screen import RGBA, Mode
from kakerlak_sim.machine import Machine

MODE = Mode(STAGE_WIDTH, STAGE_HEIGHT, channels=RGBA)

_OLED_COLOUR = (214, 238, 255)
_DIMMEST = 0.4


class Pixels(NamedTuple):
    """A picture, with four bytes a pixel as a canvas takes them."""

    width: int
    height: int
    rgba: bytes


def colour_pixels(board: Board, *, border: bool) -> Pixels:
    """The big screen, as its driver wrote it. The `border` shows the players, as pods do."""
    screen = board.screen
    memory = bytearray(screen.memory if screen.console_hidden else len(screen.memory))
    memory[3::4] = b"\xff" * (MODE.width * MODE.height)
    return Pixels(MODE.width, MODE.height, bytes(memory))


def oled_pixels(board: Board) -> Pixels:
    """The OLED, as decoded from its bus."""
    lit = b"".join(board.picture().inks())
    level = board.brightness and _DIMMEST + (1 - _DIMMEST) * board.brightness
    rgba = bytearray(b"\xff" * 4 * len(lit))
    for channel, full in enumerate(_OLED_COLOUR):
        rgba[channel::4] = lit.replace(b"\1", bytes([round(full * level)]))
    return Pixels(WIDTH, HEIGHT, bytes(rgba))


def seats(machine: Machine) -> list[Json]:
    """Returns each wired seat's lamp, and its player's face, colour and cards."""
    picture, players = machine.app.picture, machine.app.console.stack.players
    views = {view.seat: view for view in picture.players} if picture else {}
    found: list[Json] = []
    for seat in machine.config.table.seats:
        view, player = views.get(seat), players.get(seat)
        found.append({"lamp": seat in machine.board.lamps})
        if view and player:
            found[-1] |= {
                "face": f"robot-{player.bot}" if player.bot else character_of(player),
                "colour": "#" + bytes(rgb(view.colour)).hex(),
                "cards": view.cards,
            }
    return found
