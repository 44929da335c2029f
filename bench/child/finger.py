"""finger: moves the switches of the virtual machine's header, ahead of every other process.

Each line of input has a switch, as header.c names it, and the times of its edges.
"""

import os
import sys
import time


def main() -> None:
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(50))
    closed = os.open("/sys/module/header/parameters/closed", os.O_WRONLY)
    print("ready", flush=True)
    for line in sys.stdin.buffer:
        switch, *edges = line.split()
        for count, at in enumerate(map(float, edges)):
            if (wait := at - time.perf_counter()) > 0:
                time.sleep(wait)
            os.pwrite(closed, b"\n" if count % 2 else switch, 0)


if __name__ == "__main__":
    main()
