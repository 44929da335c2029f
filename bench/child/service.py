"""service STARTS: in the virtual machine, times the installed unit up to its first picture."""

import json
import subprocess
import sys
import time

from bench.child.header import Trace

_IMPORTS = "import sys; sys.path[:0] = ['/usr/share/kakerlak']; import gpiozero, luma.oled.device"
_DISPLAY_ON = "[00-af]"


def _systemctl(*words: str) -> str:
    return subprocess.check_output(["systemctl", *words, "kakerlak"], text=True)


def _our_seconds(writes: Trace) -> float:
    """From systemd beginning the start, with all that the unit runs first."""
    writes.take()
    _systemctl("start")
    time.sleep(1)
    began = int(_systemctl("show", "--value", "--property=InactiveExitTimestampMonotonic")) / 1e6
    # luma lights the blank OLED as it starts, and the first picture is followed by a second.
    shown = writes.take(_DISPLAY_ON)[1]
    _systemctl("stop")
    return shown - began


def _stock_seconds() -> float:
    began = time.perf_counter()
    subprocess.check_call([sys.executable, "-I", "-c", _IMPORTS])
    return time.perf_counter() - began


def main(starts: int) -> None:
    writes = Trace("i2c/i2c_write", "len == 2")
    ours = [_our_seconds(writes) for _ in range(starts)]
    print(json.dumps({"ours": ours, "stock": [_stock_seconds() for _ in range(starts)]}))


if __name__ == "__main__":
    main(int(sys.argv[1]))
