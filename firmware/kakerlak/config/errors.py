"""What is wrong with a configuration file."""

from pathlib import Path

from kakerlak.drivers.gpio.wiring import DisplayWiring
from kakerlak.errors import FixableError


class ConfigError(FixableError):
    """A configuration file that cannot be used.

    `display` is the best guess at the OLED's wiring, so that the error can be shown there.
    """

    def __init__(self, path: Path, cause: str, fix: str, display: DisplayWiring) -> None:
        super().__init__(cause, fix, message=f"{path}: {cause}; {fix}")
        self.path = path
        self.display = display


class MistakeError(FixableError):
    """A fault at a key or a line, found by code that does not know the file's name."""

    def __init__(self, where: str, fault: str, fix: str) -> None:
        super().__init__(f"{where}: {fault}", fix)
