"""example.toml and docs/configuration.md are complete, and true of the console's real options."""

import re
import tomllib
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import pytest

from kakerlak.app import read_config
from kakerlak.config import KEYS, ConfigError
from kakerlak.console.settings import sections
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.games import GAMES

EXAMPLE = (files("kakerlak") / "example.toml").read_text(encoding="ascii")
UNCOMMENTED = re.sub(r"(?m)^# (?=\w+ = )", "", EXAMPLE)
SHOWN = {
    f"{section}.{key}": value
    for section, table in tomllib.loads(UNCOMMENTED).items()
    for key, value in table.items()
}
MANUAL = (Path(__file__).parents[3] / "docs/configuration.md").read_text(encoding="utf-8")
ROWS = {
    key: (default, values)
    for key, default, values in re.findall(r"(?m)^\| `(\w+\.\w+)` \| `(.*?)` \| (.*?) \|", MANUAL)
}
OPTIONS = {
    f"{section}.{option.key}": option
    for section, options in sections(GAMES).items()
    for option in options
}


@pytest.fixture
def read(path):
    def read(text):
        path.write_text(text)
        return read_config(path)

    return read


def parsed(value):
    return tomllib.loads(f"value = {value}")["value"]


def test_the_example_as_it_is_changes_nothing(read):
    assert not any(tomllib.loads(EXAMPLE).values())
    assert read(EXAMPLE) == read_config(None)


def test_the_example_has_every_key():
    fixed = {f"{section}.{key}" for section, keys in KEYS.items() for key in keys}
    assert SHOWN.keys() == fixed | OPTIONS.keys()


def test_the_example_shows_the_defaults(read):
    defaults = {key: option.default for key, option in OPTIONS.items()}
    assert read(UNCOMMENTED) == replace(read_config(None), choices=defaults)


def test_the_example_shows_the_defaults_of_the_other_builds():
    assert SHOWN["buttons.pins"] == [list(seat) for seat in default_wiring("direct").buttons.pins]
    spi = default_wiring(bus="spi").display
    assert SHOWN["display.dc"] == spi.data_command
    assert f"On SPI the default is {spi.reset}." in EXAMPLE


@pytest.mark.parametrize("key", OPTIONS)
def test_example_and_manual_give_each_settings_range(key):
    option, (section, name) = OPTIONS[key], key.split(".")
    comment = EXAMPLE.split(f"\n[{section}]\n")[1].split(f"# {name} = ")[0].split("\n\n")[-1]
    if option.limits:
        span = "{:g} to {:g}".format(*option.limits)
        assert (ROWS[key][1], span in comment) == (span, True)
    else:
        listed = re.findall("`(.*?)`", ROWS[key][1])
        assert {parsed(value) for value in listed} == set(option.choices)
        assert isinstance(option.default, bool) or all(value in comment for value in listed)


def test_the_manual_has_the_examples_keys_and_defaults():
    assert {key: parsed(default) for key, (default, _) in ROWS.items()} == SHOWN


def test_the_manuals_sample_is_read(read):
    config = read(re.search(r"(?s)```toml\n(.*?)```", MANUAL)[1])
    assert (config.wiring.seats, config.locked) == (2, {"console.sound"})


@pytest.mark.parametrize("text", ["buzzer.pin = 2", "salad.second = 3", "[salad]\nseconds = 2,5"])
def test_the_manual_quotes_real_messages(read, path, text):
    with pytest.raises(ConfigError) as caught:
        read(text)
    assert str(caught.value).replace(str(path), path.name) in MANUAL.splitlines()
