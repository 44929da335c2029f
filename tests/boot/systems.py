"""The Debian systems and the processors that stand in for a Pi's."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Processor:
    """`name` and `kernel` are Debian's words. `compiler` is the start of its programs' names."""

    name: str
    kernel: str
    compiler: str
    qemu: tuple[str, ...]
    serial: str


# Python dies of SIGILL on QEMU's default processor.
X86 = Processor(
    "amd64",
    "amd64",
    "x86_64-linux-gnu",
    ("qemu-system-x86_64", "-M", "q35", "-cpu", "Nehalem"),
    "ttyS0",
)
ARM64 = Processor(
    "arm64",
    "arm64",
    "aarch64-linux-gnu",
    ("qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53"),
    "ttyAMA0",
)
ARM32 = Processor(
    "armhf",
    "armmp",
    "arm-linux-gnueabihf",
    ("qemu-system-arm", "-M", "virt,highmem=off", "-cpu", "cortex-a7"),
    "ttyAMA0",
)


@dataclass(frozen=True)
class System:
    """A `fresh` one is as Imager 2 leaves it: with cloud-init, and none of the game's libraries."""

    suite: str
    python: str
    processor: Processor = X86
    fresh: bool = False

    def __str__(self):
        return f"{self.suite}-{self.processor.name}"


BOOKWORM = System("bookworm", "3.11")
TRIXIE = System("trixie", "3.13", fresh=True)
TRIXIE_ARM64 = System("trixie", "3.13", ARM64)
TRIXIE_ARM32 = System("trixie", "3.13", ARM32)
