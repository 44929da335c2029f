"""window OPTIONS: opens `sim` in a window that nobody sees, and prints when it had drawn."""

import os
import sys
import time
from unittest.mock import patch

from kakerlak_sim import cli


def _drawn() -> None:
    print(time.perf_counter(), flush=True)
    os._exit(0)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with patch("pygame.display.flip", _drawn):
        cli.main(["--frontend", "window", *sys.argv[1:]])
