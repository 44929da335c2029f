"""The menus behind the gate: settings, the seats and their assists, and a new group."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.art import ART
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.roster import section_of
from kakerlak.console.routes import Routes
from kakerlak.console.screens.dial import Dial, Notch
from kakerlak.console.screens.menu import Confirmation, Item, Menu
from kakerlak.console.screens.notice import NoVoice
from kakerlak.console.settings import (
    CONSOLE,
    LANGUAGE,
    VOICELESS_SPEAKER,
    VOLUME,
    Settings,
    options_for,
)
from kakerlak.ui import characters
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.cues import Cue, menu_line
from kakerlak.ui.game import BOT_STRENGTHS, Game, Player
from kakerlak.ui.options import Option, Value
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

_BOTS = {1: N_("easy bot"), 2: N_("fair bot"), 3: N_("sharp bot")}
_SEAT = N_("Seat {number}")


class GrownUps:
    """Opens each menu for the seat that has passed the gate. `attached` names the devices."""

    def __init__(
        self,
        stage: Stage,
        lineup: Lineup,
        settings: Settings,
        routes: Routes,
        attached: Callable[[], Collection[str]],
    ) -> None:
        self._stage = stage
        self._lineup = lineup
        self._settings = settings
        self._routes = routes
        self._attached = attached

    def open(self, seat: int) -> None:
        """Opens the menu that leads to all the others."""
        stage = self._stage

        def items() -> list[Item]:
            ask = Confirmation(
                stage, seat, N_("Begin a new group?"), self._routes.begin_group, yes="door"
            )
            seats, settings = partial(self._open_seats, seat), partial(self.open_settings, seat)
            shelf = partial(self._routes.open_shelf, seat, back="lock")
            return [
                self._option_item(seat, CONSOLE, LANGUAGE),
                *self._no_voice_item(),
                Item(N_("Settings"), settings, picture=ICONS["settings-24"], icon="gear"),
                Item(
                    N_("Seats and assists"), seats, picture=ICONS["person"].scaled(2), icon="people"
                ),
                Item(N_("Games"), shelf, picture=ART["shelf"], icon="shelf"),
                Item(N_("New group"), partial(stage.open, ask), picture=ART["door"], icon="door"),
            ]

        stage.open(Menu(stage, seat, "grown-ups", N_("Grown-ups"), items))

    def open_settings(self, seat: int) -> None:
        def items() -> list[Item]:
            own = self._no_voice_item()
            own += self._option_items(seat, CONSOLE, options_for(self._attached()))
            games = (game for game in self._lineup.all_games.values() if game.options)
            return own + [
                Item(game.title, partial(self._open_game, seat, game), "→", icon="gear")
                for game in games
            ]

        self._stage.open(Menu(self._stage, seat, "settings", N_("Settings"), items))

    def tell_if_voiceless(self) -> None:
        if VOICELESS_SPEAKER in self._attached():
            self._stage.open(NoVoice(self._stage))

    def _no_voice_item(self) -> list[Item]:
        # It is not read out, so it needs no clip.
        sign, tell = ICONS["warning-24"], self.tell_if_voiceless
        item = Item(N_("No voice"), tell, "→", sign, cue=Cue(""), icon="mute")
        return [item] if VOICELESS_SPEAKER in self._attached() else []

    def _open_game(self, seat: int, game: Game) -> None:
        items = partial(self._option_items, seat, game.key, game.options)
        self._stage.open(Menu(self._stage, seat, "options", game.title, items))

    def _option_items(self, seat: int, section: str, options: Iterable[Option]) -> list[Item]:
        return [self._option_item(seat, section, option) for option in options]

    def _option_item(
        self, seat: int, section: str, option: Option, whose: Player | None = None
    ) -> Item:
        """Returns the line of a setting, or of an assist that is for the player `whose`."""
        shown = _notch(option, self._settings.get(section, option), whose)
        locked = self._settings.is_locked(section, option)
        action = None if locked else partial(self._open_dial, seat, section, option, whose)
        icon = option.icon if whose else shown.icon
        return Item(option.label, action, shown.text, shown.picture, icon=icon)

    def _open_dial(self, seat: int, section: str, option: Option, whose: Player | None) -> None:
        value = self._settings.get(section, option)
        dial = Dial(
            self._stage,
            seat,
            option.label,
            [_notch(option, each, whose) for each in option.scale(value)],
            start=value,
            line=option.line,
            keep=partial(self._settings.set, section, option),
            try_out=partial(self._settings.try_out, section, option),
        )
        self._stage.open(dial)

    def _open_seats(self, seat: int) -> None:
        def item(number: int) -> Item:
            player = self._lineup.seated.get(number)
            sitter, action = _notch_of(player), partial(self._open_seat, seat, number)
            cue = characters.called(player) if player else menu_line(N_("Empty seat"))
            return Item(_SEAT, action, sitter.text, sitter.picture, number, cue, sitter.icon)

        def items() -> list[Item]:
            return [item(number) for number in self._lineup.seats]

        self._stage.open(Menu(self._stage, seat, "seats", N_("Seats and assists"), items))

    def _open_seat(self, seat: int, number: int) -> None:
        """Opens one seat's bot or animal. The assists beneath it are those of whoever that is."""
        lineup = self._lineup

        def items() -> list[Item]:
            player = lineup.sitter(number)
            shown, section = _notch_of(player), section_of(lineup.game, player)
            if number in lineup.people:
                label, action = N_("Animal"), self._open_animals
            else:
                label, action = N_("Player"), self._open_bots
            sitter = _notch_of(lineup.seated.get(number)).text
            assists = (
                self._option_item(seat, section, o, player) for o in lineup.game.seat_options
            )
            change = partial(action, seat, number)
            return [Item(label, change, sitter, shown.picture, icon=shown.icon), *assists]

        self._stage.open(Menu(self._stage, seat, "seat", _SEAT, items, number=number))

    def _open_animals(self, seat: int, number: int) -> None:
        def keep(character: Value) -> None:
            self._lineup.set_character(number, str(character))

        own = self._lineup.sitter(number).character
        keys = [key for key in CHARACTERS if key == own or self._lineup.is_free(key)]
        notches = [_notch_of(Player(number, character=key)) for key in keys]
        self._stage.open(Dial(self._stage, seat, N_("Animal"), notches, start=own, keep=keep))

    def _open_bots(self, seat: int, number: int) -> None:
        def keep(strength: Value) -> None:
            self._lineup.set_bot(number, int(strength))

        bot = self._lineup.seated.get(number)
        strengths = BOT_STRENGTHS if bot or self._lineup.has_room_for_a_bot else ()
        notches = [_notch_of(None), *(_notch_of(Player(number, each)) for each in strengths)]
        start = bot.bot if bot else 0
        self._stage.open(Dial(self._stage, seat, N_("Player"), notches, start=start, keep=keep))


def _notch(option: Option, value: Value, whose: Player | None) -> Notch:
    """Returns how a value of an option is shown: with its flag, its player or its icon."""
    text = option.show(value)
    if option is LANGUAGE:
        return Notch(value, text, ART[f"flag-{value}"], f"flag-{value}")
    if whose:
        return Notch(value, text, characters.face(whose), characters.character_of(whose))
    if option is VOLUME:
        return Notch(value, text, None, option.icon, sounds.THIS_LOUD, level=int(value))
    return Notch(value, text, None, option.icon)


def _notch_of(player: Player | None) -> Notch:
    """Returns who sits at a seat, as a dial shows it: by character, or by strength for a bot."""
    if player is None:
        return Notch(0, _("empty"), ART["nobody"], "stool")
    face, character = characters.face(player), characters.character(player)
    if player.bot:
        return Notch(player.bot, _(_BOTS[player.bot]), face, character.key, character.call)
    return Notch(character.key, _(character.name), face, character.key, character.call)
