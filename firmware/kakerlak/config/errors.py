"""What is wrong with a configuration file."""

from pathlib import Path

from kakerlak.drivers.gpio.wiring import DisplayWiring
from kakerlak.errors import FixableError


class ConfigError(FixableError):
    """A configuration file that cannot be used.

    The `reason` attribute is the message without the file's name. `display` is the best guess at
    the OLED's wiring, so that the error can be shown there.
    """

    def __init__(self, path: Path, reason: str, display: DisplayWiring, fix: str = "") -> None:
        self.reason = f"{reason}; {fix}" if fix else reason
        super().__init__(reason, fix, message=f"{path}: {self.reason}")
        self.path = path
        self.display = display


class MistakeError(FixableError):
    """A fault at a key or a line, found by code that does not know the file's name."""

    def __init__(self, where: str, fault: str, fix: str) -> None:
        super().__init__(f"{where}: {fault}", fix)
        self.where = where
