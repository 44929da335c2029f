"""Says what the page shows around the stage: the pods, the tools and the line of help."""

from kakerlak.console.console import Console
from kakerlak.console.settings import CHILD_LOCK, CONSOLE, SOUND
from kakerlak.ui import characters
from kakerlak.ui.game import Json
from kakerlak.ui.translation import _, current_language


def status(console: Console, lamps: frozenset[int]) -> Json:
    """Returns `PageState` of web/types/page.d.ts."""
    # The stack is muted during a demo.
    playing = console.in_game and not console.stack.muted
    seats = console.stack.table.seats
    return {
        "seats": [_seat(console, seat, playing) | {"lamp": seat in lamps} for seat in seats],
        "screen": console.stack.top.name,
        "playing": playing,
        "paused": playing and console.paused,
        "asleep": console.asleep,
        "muted": not console.option(CONSOLE, SOUND),
        "locked": console.option(CONSOLE, CHILD_LOCK),
        "language": current_language(),
    }


def _seat(console: Console, seat: int, playing: bool) -> Json:
    player = console.players.get(seat)
    if player is None:
        return {"spare": playing}
    character = characters.character(player)
    return {
        "spare": playing and bool(player.bot),
        "mayLeave": playing and console.paused and console.can_stand_in(seat),
        "face": characters.ROBOT.key if seat in console.away else character.key,
        "name": _(character.name),
    }
