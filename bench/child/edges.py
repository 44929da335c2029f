"""When a bouncing switch closes and opens during one tap."""

from random import Random

from kakerlak_sim.board.switches import bounce
from kakerlak_sim.machine import TAP_SECONDS


def tap_edges(at: float, random: Random) -> tuple[float, ...]:
    return bounce(at, random) + bounce(at + TAP_SECONDS, random)
