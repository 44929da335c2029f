"""What is wrong with a configuration file."""

from pathlib import Path

from kakerlak.drivers.gpio.wiring import DisplayWiring
from kakerlak.moved import old_keywords


class ConfigError(Exception):
    """`reason` names the key and the fix. `display` is the best guess at the panel's wiring."""

    def __init__(self, path: Path, reason: str, display: DisplayWiring) -> None:
        super().__init__(f"{path}: {reason}")
        self.path = path
        self.reason = reason
        self.display = display


class MistakeError(Exception):
    """A fault at a key or a line, found by code that does not know the file's name."""

    @old_keywords
    def __init__(self, where: str, fault: str, fix: str) -> None:
        super().__init__(f"{where}: {fault}; {fix}")
