"""The virtual machine: power, a root shell, switches, the I2C bus and what can be plugged in."""

import base64
import io
import json
import re
import select
import socket
import subprocess
import time
from contextlib import contextmanager

from PIL import Image

from tests.boot.disk import build_disk
from tests.boot.host import run
from tests.boot.kernel import pack_initramfs

# Emulation on a busy machine is very slow. Nothing waits this long unless it is broken.
PATIENCE = 1200

_HEADER = "/sys/module/header/parameters"
_WAV_HEADER = 44


class MachineError(Exception):
    """The guest does not answer, or a command in it has failed."""


class VirtualMachine:
    """A Pi-like machine. Its disks, for the root, the boot partition and a spare, are in `folder`.

    `card` is a folder with the boot partition's files. A switch is named as in header.c.
    """

    def __init__(self, system, folder, card):
        self._processor = system.processor
        self._folder = folder
        self._kernel, disk = build_disk(system)
        self._initramfs = pack_initramfs(self._kernel, folder)
        self._qemu = self._monitor = None
        self.skips_idle = False
        """From the next start, the guest's clock jumps to its next timer when it has no work.

        Else it follows the host's clock meanwhile, and a busy host wakes the guest late.
        """
        self.console = folder / "console.log"
        run("qemu-img", "create", "-f", "qcow2", "-b", disk, "-F", "raw", "root.qcow2", cwd=folder)
        run("mkfs.vfat", "-C", "boot.img", "65536", cwd=folder)
        run("mcopy", "-i", "boot.img", *card.iterdir(), "::", cwd=folder)
        run("mke2fs", "-t", "ext4", "-L", "kakerlak", "spare.img", "32M", cwd=folder)

    @property
    def is_on(self):
        return self._qemu is not None and self._qemu.poll() is None

    def power_on(self, options=""):
        """Boots with the card's own cmdline.txt, as a Pi does, and returns once a shell answers."""
        self.start(options)
        self._answer()

    def start(self, options=""):
        self.cut_power()
        words = run("mtype", "-i", "boot.img", "::cmdline.txt", cwd=self._folder).split()
        card = " ".join(word for word in words if not word.startswith(("console=", "root=")))
        quick = "quiet panic=-1 mitigations=off no_timer_check"
        kernel = f"console={self._processor.serial} {quick} {options} {card}"
        ours, theirs = socket.socketpair()
        disks = ("root.qcow2,format=qcow2", "boot.img,format=raw", "spare.img,format=raw")
        command = [
            *(*self._processor.qemu, "-accel", "tcg", "-m", "512"),
            # The guest's clock counts its instructions, so a slow or busy host makes it no slower.
            *("-icount", "shift=1,sleep=off" if self.skips_idle else "shift=1"),
            *("-nodefaults", "-no-reboot", "-nic", "none", "-display", "none"),
            *("-kernel", self._kernel / "vmlinuz", "-initrd", self._initramfs),
            *("-append", kernel),
            *("-serial", f"file:{self.console}", "-device", "virtio-rng"),
            *("-device", "virtio-serial", "-device", "virtserialport,chardev=remote"),
            *("-chardev", "stdio,id=remote,signal=off"),
            *("-chardev", f"socket,id=qmp,fd={theirs.fileno()}", "-mon", "qmp,mode=control"),
            *("-device", "bochs-display", "-device", "qemu-xhci"),
            *("-audiodev", "wav,id=wav,path=speaker.wav,out.frequency=48000"),
            *(word for disk in disks for word in ("-drive", f"file={disk},if=virtio")),
        ]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with ours, theirs:
            self._qemu = subprocess.Popen(
                command, cwd=self._folder, pass_fds=[theirs.fileno()], **pipes
            )
            ours.settimeout(PATIENCE)
            self._monitor = ours.makefile("rw")
        self._tell_qemu("qmp_capabilities")

    def cut_power(self):
        """What the guest has not yet written to its disks is lost."""
        if self._qemu is not None:
            self._qemu.kill()
            self._qemu.communicate()
            self._monitor.close()
            self._qemu = None

    def wait_until_off(self):
        self._qemu.wait(PATIENCE)

    def reboot(self, options=""):
        self.sh("systemd-run --on-active=1 --timer-property=AccuracySec=1ms systemctl reboot")
        self.wait_until_off()
        self.power_on(options)

    def attempt(self, command, stdin=b""):
        """The exit status and the output."""
        return tuple(self._ask("shell", command, base64.b64encode(stdin).decode()))

    def sh(self, command, stdin=b""):
        status, output = self.attempt(command, stdin)
        if status:
            raise MachineError(f"`{command}` exited with {status}:\n{output}")
        return output

    def write(self, path, text):
        self.sh(f"cat >{path} && sync", text.encode())

    def read(self, path):
        """Much quicker than a command."""
        return self._ask("read", path)

    def journal(self):
        """The console's messages since the boot."""
        return self._ask("journal")

    def mark_journal(self, text):
        self._ask("mark_journal", text)

    def install(self, package):
        self.sh("cat >/tmp/kakerlak.deb", package.read_bytes())
        return self.sh("apt-get -qq update && apt-get -qq install --reinstall /tmp/kakerlak.deb")

    def hold(self, *switches, seconds):
        self._ask("hold", switches, seconds)

    def high_pins(self):
        levels = int(self.read(f"{_HEADER}/levels"))
        return {pin for pin in range(28) if levels >> pin & 1}

    def fights(self):
        """How often since the boot an output has been high while a switch grounded it."""
        return int(self.read(f"{_HEADER}/fights"))

    @contextmanager
    def jammed(self, *switches):
        self._ask("jam", switches)
        try:
            yield
        finally:
            self._ask("jam", [])

    def line_number(self, pin):
        """The kernel's own number for it."""
        return int(self.sh("cat /sys/devices/platform/header/gpio/gpiochip*/base")) + pin

    @contextmanager
    def watching(self, pin):
        """Afterwards, the list has every level that the kernel was told to put on the pin."""
        levels = []
        tracing = "cd /sys/kernel/tracing"
        event = "events/gpio/gpio_value"
        writes = f"gpio == {self.line_number(pin)} && get == 0"
        self.sh(
            f"{tracing} && : >trace && echo '{writes}' >{event}/filter && echo 1 >{event}/enable"
        )
        yield levels
        trace = self.sh(f"{tracing} && echo 0 >{event}/enable && cat trace")
        levels += map(int, re.findall(r" set (\d)", trace))

    def plug_display(self, *, plugged):
        self.sh(f"echo {int(plugged)} >/sys/module/panel_bus/parameters/plugged")

    def plug_speaker(self):
        self._tell_qemu("device_add", driver="usb-audio", id="speaker", audiodev="wav")

    def unplug_speaker(self):
        self._tell_qemu("device_del", id="speaker")

    def heard(self):
        """What the speaker has played since it was plugged in: 16-bit stereo at 48 kHz."""
        return (self._folder / "speaker.wav").read_bytes()[_WAV_HEADER:]

    def plug_screen(self):
        """Until this, there is no /dev/fb0. The screen stays until the next boot."""
        self.sh("modprobe bochs")

    def screen(self):
        """The picture that the graphics card puts out."""
        self._tell_qemu("screendump", filename="screen.ppm")
        with Image.open(self._folder / "screen.ppm") as picture:
            return picture.copy()

    def plug_pad(self, number):
        self._ask("plug_pad", number)

    def unplug_pad(self, number):
        self._ask("unplug_pad", number)

    def press_pad(self, number, code, *, seconds):
        self._ask("press_pad", number, code, seconds)

    def bus_messages(self):
        """What the panel has heard since the last call."""
        heard = io.BytesIO(base64.b64decode(self._ask("bus")))
        while length := heard.read(2):
            yield heard.read(int.from_bytes(length, "little"))

    def _tell_qemu(self, command, **arguments):
        print(
            json.dumps({"execute": command, "arguments": arguments}), file=self._monitor, flush=True
        )
        for answer in map(json.loads, self._monitor):
            if "error" in answer:
                raise MachineError(f"{command}: {answer['error']}")
            if "return" in answer:
                return
        raise MachineError("QEMU has ended")

    def _ask(self, *request):
        self._qemu.stdin.write(json.dumps(request).encode() + b"\n")
        self._qemu.stdin.flush()
        return self._answer()

    def _answer(self):
        ready, _, _ = select.select([self._qemu.stdout], [], [], PATIENCE)
        if not ready or not (line := self._qemu.stdout.readline()):
            console = self.console.read_text(errors="replace")[-3000:]
            self.cut_power()
            raise MachineError(f"the machine does not answer. Its console says:\n{console}")
        return json.loads(line)


def wait_for(condition, what, *, seconds=300, every=0.2):
    """Returns the first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise MachineError(f"waited {seconds} s in vain for {what}")
        time.sleep(every)
    return value
