"""Checks kakerlak.toml, on the Pi or on a card."""

from contextlib import suppress
from pathlib import Path

from kakerlak import places
from kakerlak.checks.findings import Finding, Report, fault, from_error, ok, warning
from kakerlak.config import Config, ConfigError
from kakerlak.config.console import read_config
from kakerlak.drivers.buttons.builds import RECORDS, last_found
from kakerlak.drivers.gpio.wiring import Matrix, Wiring
from kakerlak.storage import machine


def check(report: Report, file: Path | None, boot: Path) -> Config | None:
    """Returns the configuration, or None if it cannot be used."""
    config = None
    try:
        config = read_config(file)
    except ConfigError as error:
        report.add("configuration", [from_error(error, where=str(error.path))])
    else:
        source = file or "No file, so the defaults"
        report.add("configuration", [ok(f"{source}: {_describe(config)}.")])
    if config and (stray := places.misnamed_config(boot)):
        report.add("configuration", [_not_read(stray, config)])
    return config


def _not_read(stray: Path, config: Config) -> Finding:
    """Judges a misnamed file. It is a fault if it names a wiring that the console does not use."""
    text, fix = f"{stray} is not read.", "Rename it kakerlak.toml, or delete it."
    with suppress(ConfigError):
        meant, *others = [
            (c.wiring, c.wiring_given) for c in (read_config(stray), config, read_config(None))
        ]
        if meant not in others:
            return fault(text, fix)
    return warning(text, fix)


def likely_wiring(config: Config, data: Path) -> Wiring | None:
    """Returns None if the file names no wiring, and no press has ever shown it."""
    if not is_left_open(config):
        return config.wiring
    return last_found(config.wiring, (machine.read(data) or {}).get(RECORDS, {}))


def is_left_open(config: Config) -> bool:
    return not config.wiring_given and isinstance(config.wiring.buttons, Matrix)


def _describe(config: Config) -> str:
    wiring = config.wiring
    kind = "a matrix" if isinstance(wiring.buttons, Matrix) else "direct wiring"
    buttons = f"{wiring.seats} seats on {kind}" if wiring.buttons.seats else "gamepads only"
    if is_left_open(config):
        buttons = "the wiring that the first press shows"
    display = wiring.display
    if display.bus == "none":
        return f"{buttons}, a television only"
    return f"{buttons}, {display.controller.upper()} on {display.bus.upper()}"
