"""Each option's value: its default, then the file's, then the menu's unless it is locked."""

from collections.abc import Mapping

from kakerlak.storage.store import Store
from kakerlak.ui.cues import Talk
from kakerlak.ui.game import Game
from kakerlak.ui.options import Option, Value
from kakerlak.ui.translation import LANGUAGES, N_, _

CONSOLE = "console"

LANGUAGE = Option(
    key="language",
    label=N_("Language"),
    default="en",
    choices=tuple(LANGUAGES),
    show=lambda language: LANGUAGES[str(language)],
)
SOUND = Option(key="sound", label=N_("Sound"), default=True)
BRIGHTNESS = Option(key="brightness", label=N_("Brightness"), default=4, choices=(1, 2, 3, 4, 5))
ROTATION = Option(
    key="rotation", label=N_("Rotation"), default=0, choices=(0, 180), show="{}°".format
)
WELCOMED = Option(key="welcomed", label="", default=False)
CHILD_LOCK = Option(key="child_lock", label=N_("Child lock"), default=True)
VOLUME = Option(key="volume", label=N_("Volume"), default=4, choices=(1, 2, 3, 4, 5))
TALKS = {"words": Talk.WORD, "guide": Talk.GUIDE, "all": Talk.CHAT}
_TALK_NAMES = {"words": N_("answers"), "guide": N_("help"), "all": N_("a lot")}
TALK = Option(
    key="talk",
    label=N_("Talking"),
    default="all",
    choices=tuple(TALKS),
    show=lambda talk: _(_TALK_NAMES[str(talk)]),
)
SCREEN_LAG = Option(
    key="screen_lag",
    label=N_("TV delay"),
    default=0,
    choices=(0, 25, 50, 75, 100, 150, 200),
    limits=(0, 500),
    show="{} ms".format,
)
OPTIONS = (LANGUAGE, SOUND, BRIGHTNESS, ROTATION, CHILD_LOCK, VOLUME, TALK, SCREEN_LAG)


def sections(games: Mapping[str, Game]) -> dict[str, tuple[Option, ...]]:
    return {CONSOLE: OPTIONS} | {key: game.options for key, game in games.items()}


class Settings:
    """The options' values. `configured` and `locked` go by "section.key", as the store does."""

    def __init__(
        self, store: Store, configured: Mapping[str, Value], locked: frozenset[str]
    ) -> None:
        self.revision = 0
        """Grows with each change."""
        self._store = store
        self._configured = configured
        self._locked = locked

    def is_locked(self, section: str, option: Option) -> bool:
        return f"{section}.{option.key}" in self._locked

    def configured(self, section: str, option: Option) -> Value:
        return self._configured.get(f"{section}.{option.key}", option.default)

    def get(self, section: str, option: Option) -> Value:
        chosen = self._store.settings.get(f"{section}.{option.key}")
        if chosen is None or self.is_locked(section, option) or not option.allows(chosen):
            return self.configured(section, option)
        return chosen

    def choices(self, section: str, options: tuple[Option, ...]) -> dict[str, Value]:
        return {option.key: self.get(section, option) for option in options}

    def set(self, section: str, option: Option, value: Value) -> None:
        self._store.set_setting(f"{section}.{option.key}", value)
        self.revision += 1

    def reset(self) -> None:
        """Forgets all that the menus chose, with the records and the history."""
        self._store.reset()
        self.revision += 1

    def step(self, section: str, option: Option) -> None:
        self.set(section, option, option.step(self.get(section, option), 1))
