"""A bots' game, told as text, for where there is neither a desktop nor a terminal."""

from dataclasses import replace

from kakerlak.app import Start
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH
from kakerlak.ui.game import Json, Player
from kakerlak_sim.board.screen import Mode
from kakerlak_sim.frontends.script.watch import Watch
from kakerlak_sim.opening import MIDDLE_STRENGTH, SALAD
from kakerlak_sim.session import Session

_BOTS = 3
_GARDEN_MOVES = {
    "setup": "the garden is laid out",
    "slide": "seat {seat} slides tiles",
    "page": "seat {seat} saves a page, which makes {pages}",
    "flip": "seat {seat} flips a tile",
    "step": "seat {seat} takes a step",
    "king": "the king has walked {king} of his {path} fields",
}


def bots_only(start: Start | None, wired: int) -> Start:
    """Gives the people's seats to bots, as nobody can press a button."""
    if start is None:
        seats = range(1, min(_BOTS, wired) + 1)
        start = Start(SALAD, tuple(map(Player, seats)), mode="quick")
    bots = (replace(player, bot=MIDDLE_STRENGTH) for player in start.players)
    return replace(start, players=tuple(bots))


def narrate(session: Session) -> None:
    def tell(event: Json) -> None:
        if sentence := describe(event):
            minutes, seconds = divmod(event["t"] // 1000, 60)
            print(f"{minutes:3}:{seconds:02}  {sentence}", flush=True)

    if session.machine.config.wiring.display.bus == "none":
        session.machine.board.screen.plug(Mode(STAGE_WIDTH, STAGE_HEIGHT))
    Watch(session, tell).until(frozenset({"over"}))


def describe(event: Json) -> str | None:
    match event:
        case {"event": "card", "seat": seat, "vegetable": vegetable, "taboo": taboo}:
            return f"seat {seat} turns up {'taboo ' if taboo else ''}{vegetable}"
        case {"event": "answer"}:
            return f"  {_verdict(event)} (hands: {' '.join(map(str, event['hands']))})"
        case {"event": "board", "cause": str(cause)}:
            return _GARDEN_MOVES.get(cause, cause).format_map(event)
        case {"event": "over", "winner": winner}:
            return f"seat {winner} wins"
        case {"event": "over", "escaped": escaped, "pages": pages}:
            ending = "everyone escapes" if escaped else "the king is back"
            return f"{ending}; pages saved: {pages}"
        case {"event": "score", "scores": dict(scores)}:
            return "scores: " + ", ".join(f"seat {seat} has {scores[seat]}" for seat in scores)
        case {"event": "over", "winners": [_, *_] as winners}:
            return "winning seats: " + ", ".join(map(str, winners))
        case {"event": "over"}:
            return "the game is over"
    return None


def _verdict(answer: Json) -> str:
    said = f'says "{answer["word"]}"' if answer["word"] else "says nothing"
    legal = " or ".join(f'"{word}"' for word in sorted(answer["legal"]))
    match answer["fault"]:
        case None:
            return said
        case "stammer":
            return "stammers, and takes the piles"
        case "late":
            return f"is too late with {legal}, and takes the piles"
        case _:
            return f"{said} instead of {legal}, and takes the piles"
