"""marathon GAMES: plays them on a console with every device, and prints its memory after each."""

import importlib
import json
import sys
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from bench.child.usage import peak_megabytes
from bench.games import Sitting, seated
from kakerlak.app import Start
from kakerlak.games import GAMES
from kakerlak_sim.board.screen import RGB565, FramebufferModel, Mode

_MODES = {"salad": "quick", "garden": "guided"}
_ENDING_SECONDS = 10.0


def main(games: int) -> None:
    peaks = []
    # The games run over the simulator's models, but the service's own modules must be counted too.
    for module in ("kakerlak.cli", "kakerlak.commands.run"):
        importlib.import_module(module)
    with closing(Sitting(Path("data"), seed=1)) as sitting:
        board = sitting.machine.board
        board.screen.plug(Mode(1920, 1080, 16, RGB565))
        # A framebuffer's memory is the kernel's, so the model's copy of it must not be counted.
        board.screen.memory = bytearray(1)
        FramebufferModel.write = lambda *frame: None  # type: ignore[method-assign]
        board.speaker.plug()
        board.pads.plug(1)
        for key, bots in islice(zip(cycle(GAMES), cycle((2, 3, 4))), games):
            sitting.play(Start(key, seated(0, bots), _MODES.get(key)))
            sitting.machine.run_for(_ENDING_SECONDS)
            peaks.append(peak_megabytes())
    print(json.dumps(peaks))


if __name__ == "__main__":
    main(int(sys.argv[1]))
