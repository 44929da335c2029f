"""Lists the choices behind the page's door for grown-ups: the settings, and each one's assists."""

from collections.abc import Iterator

from kakerlak.console import settings
from kakerlak.console.console import Console
from kakerlak.console.settings import CONSOLE
from kakerlak.ui import characters
from kakerlak.ui.game import Json
from kakerlak.ui.options import Option
from kakerlak.ui.translation import _

# The sound has a switch in the toolbar. The language is first, for one who cannot read the rest.
_SETTINGS = sorted(
    (each for each in settings.options_for({"speaker"}) if each is not settings.SOUND),
    key=lambda each: each is not settings.LANGUAGE,
)


def choices(console: Console) -> Json:
    """Returns `Choices` of web/types/page.d.ts."""
    return {
        "settings": [_describe(console, CONSOLE, option) for option in _SETTINGS],
        "players": [
            {
                "seat": each.player.seat,
                "name": _(characters.character(each.player).name),
                "face": characters.character_of(each.player),
                "assists": [_describe(console, each.section, it) for it in each.options],
            }
            for each in console.assists()
        ],
    }


def choose(console: Console, id: str, place: int) -> None:
    """Sets the choice of this id to one of the values that `choices` listed."""
    for section, option in _options(console):
        if id == f"{section}.{option.key}":
            values = option.scale(console.option(section, option))
            console.set_option(section, option, values[place])
            return


def _options(console: Console) -> Iterator[tuple[str, Option]]:
    yield from ((CONSOLE, option) for option in _SETTINGS)
    for each in console.assists():
        yield from ((each.section, option) for option in each.options)


def _describe(console: Console, section: str, option: Option) -> Json:
    values = option.scale(console.option(section, option))
    return {
        "id": f"{section}.{option.key}",
        "label": _(option.label),
        "values": [option.show(value) for value in values],
        "chosen": values.index(console.option(section, option)),
    }
