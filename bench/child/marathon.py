"""marathon GAMES: plays them on one console, and prints the peak memory after each."""

import importlib
import json
import sys
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path

from bench.child import chip
from bench.child.usage import peak_megabytes
from bench.games import Sitting, seated
from kakerlak.app import Start

_ROUND = (
    Start("salad", seated(2, 2), "full"),
    Start("garden", seated(0, 2), "easy"),
    Start("salad", seated(1, 1), "family"),
    *(Start("salad", seated(1, bots), "quick") for bots in (1, 2, 5)),
    *(Start("salad", seated(people), "rush") for people in (2, 3)),
    *(Start("salad", seated(2), mode) for mode in ("quick", "family")),
)
_ENDING_SECONDS = 3.0


def main(games: int) -> None:
    peaks = []
    with ExitStack() as stack:
        # The games run over the simulator's models, but what a Pi loads must be counted too.
        for module in ("kakerlak.cli", "kakerlak.commands.run"):
            importlib.import_module(module)
        if chip.IS_FITTED:
            stack.enter_context(closing(chip.Chip().open_pins()))
        sitting = stack.enter_context(closing(Sitting(Path("data"), seed=1)))
        for start in islice(cycle(_ROUND), games):
            sitting.play(start)
            sitting.machine.run_for(_ENDING_SECONDS)
            peaks.append(peak_megabytes())
    print(json.dumps(peaks))


if __name__ == "__main__":
    main(int(sys.argv[1]))
