"""Runs in the guest, as root: answers each line of JSON on the virtio port with another."""

import base64
import json
import subprocess
import time
from pathlib import Path

HEADER = Path("/sys/module/header/parameters")
JOURNAL = Path("/run/journal.txt")

jammed = []
pads = {}


def shell(command, stdin):
    done = subprocess.run(
        ["bash", "-c", command],
        input=base64.b64decode(stdin),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return done.returncode, done.stdout.decode(errors="replace")


def journal():
    """Starting journalctl is slow work here, so one follows the journal for all who ask."""
    if not JOURNAL.exists():
        follow = ("--boot", "--follow", "--no-tail", "--output=cat")
        units = ("--unit=kakerlak", "--unit=remote")
        with JOURNAL.open("w") as file:
            subprocess.Popen(["journalctl", "--quiet", *follow, *units], stdout=file)
    return read(JOURNAL)


def mark_journal(text):
    print(text, flush=True)


def read(path):
    return Path(path).read_text(errors="replace")


def close(switches):
    (HEADER / "closed").write_text(" ".join([*jammed, *switches]) + "\n")


def hold(switches, seconds):
    close(switches)
    time.sleep(seconds)
    close([])
    # The next press must not pass for bounce.
    time.sleep(0.1)


def jam(switches):
    jammed[:] = switches
    close([])


def plug_pad(number):
    from evdev import UInput, ecodes

    names = ("SOUTH", "EAST", "NORTH", "WEST", "TL", "TR", "START")
    keys = [ecodes.ecodes[f"BTN_{name}"] for name in names]
    pads[number] = UInput(
        {ecodes.EV_KEY: keys}, name="Test pad", vendor=0x054C, phys=f"usb-1.{number}/input0"
    )


def unplug_pad(number):
    pads.pop(number).close()


def press_pad(number, name, seconds):
    from evdev import ecodes

    for value, wait in ((1, seconds), (0, 0.1)):
        pads[number].write(ecodes.EV_KEY, ecodes.ecodes[name], value)
        pads[number].syn()
        time.sleep(wait)


def bus():
    return base64.b64encode(Path("/sys/kernel/debug/panel_bus").read_bytes()).decode()


def serve():
    known = (shell, journal, mark_journal, read, hold, jam, plug_pad, unplug_pad, press_pad, bus)
    verbs = {verb.__name__: verb for verb in known}
    node = next(Path("/dev").glob("vport*p1"))
    with node.open("r+b", buffering=0) as port, open(port.fileno(), "rb", closefd=False) as lines:
        send(port, "ready")
        for line in lines:
            verb, *arguments = json.loads(line)
            send(port, verbs[verb](*arguments))


def send(port, answer):
    rest = memoryview(json.dumps(answer).encode() + b"\n")
    while rest:
        rest = rest[port.write(rest) :]


if __name__ == "__main__":
    serve()
