"""The console's options, and the value of every option."""

from collections.abc import Collection, Mapping

from kakerlak.storage.store import Store
from kakerlak.ui.cues import Talk
from kakerlak.ui.game import Game
from kakerlak.ui.options import HANDICAP, Option, Value
from kakerlak.ui.translation import LANGUAGES, N_, _

CONSOLE = "console"

LANGUAGE = Option(
    key="language",
    label=N_("Language"),
    default="en",
    choices=tuple(LANGUAGES),
    show=lambda language: LANGUAGES[str(language)],
)
SOUND = Option(key="sound", label=N_("Sound"), icon="speaker", default=True)
BRIGHTNESS = Option(
    key="brightness", label=N_("Brightness"), icon="sun", default=4, choices=(1, 2, 3, 4, 5)
)
ROTATION = Option(
    key="rotation",
    label=N_("Rotation"),
    icon="again",
    default=0,
    choices=(0, 180),
    show="{}°".format,
)
WELCOMED = Option(key="welcomed", label="", default=False)
CHILD_LOCK = Option(
    key="child_lock",
    label=N_("Child lock"),
    icon="lock",
    default=True,
    line=N_("Keeps children out of the settings."),
)
VOLUME = Option(key="volume", label=N_("Volume"), icon="volume", default=4, choices=(1, 2, 3, 4, 5))
MUSIC = Option(key="music", label=N_("Music"), icon="note", default=True)
TALKS = {"words": Talk.WORD, "guide": Talk.GUIDE, "all": Talk.CHAT}
_TALK_NAMES = {"words": N_("answers"), "guide": N_("help"), "all": N_("a lot")}
TALK = Option(
    key="talk",
    label=N_("Talking"),
    icon="talk",
    default="all",
    choices=tuple(TALKS),
    show=lambda talk: _(_TALK_NAMES[str(talk)]),
)
SCREEN_LAG = Option(
    key="screen_lag",
    label=N_("TV delay"),
    icon="screen",
    default=0,
    choices=(0, 25, 50, 75, 100, 150, 200),
    limits=(0, 500),
    show="{} ms".format,
    line=N_("Makes up for a slow television."),
)
OPTIONS = (
    SOUND,
    VOLUME,
    MUSIC,
    TALK,
    LANGUAGE,
    HANDICAP,
    CHILD_LOCK,
    BRIGHTNESS,
    ROTATION,
    SCREEN_LAG,
)

VOICELESS_SPEAKER = "voiceless speaker"
"""Among what is attached: a speaker that has no voice in the console's language."""

_DEVICES = {
    VOLUME: "speaker",
    MUSIC: "speaker",
    TALK: "speaker",
    BRIGHTNESS: "display",
    ROTATION: "oled",
    SCREEN_LAG: "television",
}


def options_for(attached: Collection[str]) -> list[Option]:
    """Returns the console's options, without those for a device that is not attached."""
    return [each for each in OPTIONS if each not in _DEVICES or _DEVICES[each] in attached]


def sections(games: Mapping[str, Game]) -> dict[str, tuple[Option, ...]]:
    return {CONSOLE: OPTIONS} | {key: game.options for key, game in games.items()}


class Settings:
    """Gives an option's value: the menu's unless it is locked, else the file's, else its default.

    `configured` and `locked` go by "section.key", as the store does.
    """

    def __init__(
        self, store: Store, configured: Mapping[str, Value], locked: frozenset[str]
    ) -> None:
        self.revision = 0
        """Grows with each change."""
        self._store = store
        self._configured = configured
        self._locked = locked
        self._trials: dict[str, Value] = {}

    def is_locked(self, section: str, option: Option) -> bool:
        return f"{section}.{option.key}" in self._locked

    def configured(self, section: str, option: Option) -> Value:
        return self._configured.get(f"{section}.{option.key}", option.default)

    def get(self, section: str, option: Option) -> Value:
        key = f"{section}.{option.key}"
        chosen = self._trials.get(key, self._store.settings.get(key))
        if chosen is None or self.is_locked(section, option) or not option.allows(chosen):
            return self.configured(section, option)
        return chosen

    def choices(self, section: str, options: tuple[Option, ...]) -> dict[str, Value]:
        return {option.key: self.get(section, option) for option in options}

    def for_game(self, game: Game) -> dict[str, Value]:
        """Returns the values of a game's options, and of the family handicap's switch."""
        return self.choices(CONSOLE, (HANDICAP,)) | self.choices(game.key, game.options)

    def set(self, section: str, option: Option, value: Value) -> None:
        self._store.set_setting(f"{section}.{option.key}", value)
        self.revision += 1

    def reset(self) -> None:
        """Forgets all that the menus chose, with the records and the history."""
        self._store.reset()
        self.revision += 1

    def try_out(self, section: str, option: Option, value: Value | None) -> None:
        """Uses a value without saving it, so that it can be seen or heard. None ends the trial."""
        self._trials = {} if value is None else {f"{section}.{option.key}": value}
        self.revision += 1

    def end_trials(self) -> None:
        if self._trials:
            self._trials = {}
            self.revision += 1
