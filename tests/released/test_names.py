"""Every public name of the release still imports, and takes the arguments that it took."""

import inspect
from importlib import import_module
from itertools import groupby
from pathlib import Path
from pkgutil import resolve_name

import pytest

from kakerlak import moved

LINES = [line.split() for line in Path(__file__).with_name("names.txt").read_text().splitlines()]
MODULES = {name: list(lines) for name, lines in groupby(LINES, lambda line: line[0].split(":")[0])}


def call_as_released(function, released):
    """Binds the fewest arguments, then all by position, then all by name."""
    renamed = moved.KEYWORDS.get(function.__qualname__, {})
    bind = inspect.signature(function).bind
    star = released.index("*") if "*" in released else len(released)
    names = [renamed.get(word.rstrip("="), word.rstrip("=")) for word in released]
    first, named = names[:star], dict.fromkeys(names[star + 1 :])
    needed = [name for name, word in zip(names, released, strict=True) if word[-1] not in "=*"]
    bind(*[n for n in first if n in needed], **{n: None for n in named if n in needed})
    bind(*first, **named)
    today = list(inspect.signature(function).parameters)
    assert today[: len(first)] == first


@pytest.mark.parametrize("name", MODULES)
def test_a_released_module_keeps_its_names(name):
    module, broken = import_module(name), []
    for path, *released in MODULES[name]:
        try:
            thing = module
            for part in path.split(":")[1].split("."):
                thing = getattr(thing, part)
            if released:
                call_as_released(thing, released)
        except (AttributeError, TypeError, AssertionError) as error:
            broken.append(f"{path}: {error}")
    assert broken == []


@pytest.mark.parametrize(("old", "new"), moved.MODULES.items())
def test_an_old_module_is_the_new_one_itself(old, new):
    assert import_module(old) is import_module(new)
    assert import_module(new).__spec__.name == new


@pytest.mark.parametrize("module", moved.NAMES)
def test_each_moved_name_is_found_at_its_old_place(module):
    for name, today in moved.NAMES[module].items():
        assert getattr(import_module(module), name) is resolve_name(today)


def test_a_renamed_argument_is_passed_on():
    from kakerlak.config.errors import MistakeError

    assert str(MistakeError("key", "bad", mend="change it")) == "key: bad; change it"


def test_a_name_that_never_existed_is_an_error():
    with pytest.raises(ImportError):
        from kakerlak.drivers.display import Screensaver  # noqa: F401
