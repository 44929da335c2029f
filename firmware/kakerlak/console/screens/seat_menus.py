"""The menus of who sits where, and of each player's character and assists."""

from dataclasses import replace
from functools import partial

from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.roster import section_of
from kakerlak.console.screens.hints import ART
from kakerlak.console.screens.menus import option_items
from kakerlak.console.settings import Settings
from kakerlak.ui import characters
from kakerlak.ui.cues import menu_line
from kakerlak.ui.menu import Item, Menu
from kakerlak.ui.scene import Stage
from kakerlak.ui.translation import N_, _

_BOTS = {1: N_("easy bot"), 2: N_("fair bot"), 3: N_("sharp bot")}
_SEAT = N_("Seat {number}")


def _sitter(lineup: Lineup, seat: int) -> str:
    player = lineup.seated.get(seat)
    if player is None:
        return _("empty")
    return _(_BOTS[player.bot] if player.bot else characters.character(player).name)


class SeatsMenu(Menu):
    """A line for each seat, beside the face of whoever sits there."""

    def __init__(self, stage: Stage, lineup: Lineup, settings: Settings, seat: int) -> None:
        super().__init__(stage, seat, "seats", N_("Seats"), [])
        self._lineup = lineup
        self._open = lambda chosen: stage.open(SeatMenu(stage, lineup, settings, seat, chosen))

    def enter(self) -> None:
        self.items = [self._item(seat) for seat in self._lineup.seats]
        super().enter()

    def _item(self, seat: int) -> Item:
        player = self._lineup.seated.get(seat)
        return Item(
            _SEAT,
            partial(self._open, seat),
            partial(_sitter, self._lineup, seat),
            picture=characters.face(player) if player else ART["nobody"],
            number=seat,
            cue=characters.called(player) if player else menu_line(N_("Empty seat")),
        )


class SeatMenu(Menu):
    """One seat's bot or character. The assists beneath it are those of whoever that is."""

    def __init__(
        self, stage: Stage, lineup: Lineup, settings: Settings, seat: int, chosen: int
    ) -> None:
        super().__init__(stage, seat, "seat", _SEAT, [], number=chosen)
        self._lineup = lineup
        self._settings = settings
        self._chosen = chosen
        self._fill()

    def _fill(self) -> None:
        lineup, seat = self._lineup, self._chosen
        player = lineup.sitter(seat)
        label = N_("Animal") if seat in lineup.people else N_("Player")
        items = [Item(label, self._step, partial(_sitter, lineup, seat))]
        items += option_items(
            self._settings, section_of(lineup.game, player), lineup.game.seat_options
        )
        self.items = [replace(item, picture=characters.face(player)) for item in items]

    def _step(self) -> None:
        if self._chosen in self._lineup.people:
            self._lineup.change_character(self._chosen)
            self.stage.play(characters.called(self._lineup.seated[self._chosen]))
        else:
            self._lineup.step_bot(self._chosen)
        self._fill()
