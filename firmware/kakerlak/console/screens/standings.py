"""After a game: the evening's wins, an award for each player, and any changed handicap."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.match.evening import Evening
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.screens.hints import go_bar, hold_hint
from kakerlak.runner import NEVER
from kakerlak.ui import characters, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, RIGHT, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE, character_of
from kakerlak.ui.cues import Cue
from kakerlak.ui.ending import AfterMatch, Award, HandicapChange, Result
from kakerlak.ui.events import Event
from kakerlak.ui.game import Match, Player
from kakerlak.ui.scene import Stage, ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

PAGE_SECONDS = 2.5
_HINT_SECONDS = 2.5
_BLINK_SECONDS = 0.4
_BLINKS = 4
_FLOOR = 51
_PER_ROW, _MOST_SHOWN = 6, 12


@dataclass(frozen=True)
class StandingsShown(Event):
    """The evening's standings. Each player has a `seat`, `character` and `wins`."""

    kind = "standings"
    players: list[dict[str, object]]


@dataclass(frozen=True)
class AwardGiven(Event):
    """A player's award is on the screen."""

    kind = "award"
    seat: int
    character: str
    name: str


@dataclass(frozen=True)
class _Page:
    """One thing that is shown about a player, and what is said with it."""

    player: Player
    cue: Cue
    draw: Callable[[Canvas], None]
    award: bool = False


class Standings(AfterMatch):
    """Shows the wins, goes through its pages by itself, and comes to rest on the wins again."""

    name = "standings"

    def __init__(
        self, stage: Stage, match: Match, result: Result, evening: Evening, greeter: Greeter
    ) -> None:
        super().__init__(stage, match)
        self._evening = evening
        self._greeter = greeter
        self._result = result
        self._prize = result.prize
        players = match.record.players
        self._pages = [
            _Page(player, award.cue, partial(_draw_award, award), award=True)
            for player in players
            if (award := result.awards.get(player.seat))
        ]
        self._pages += [
            _Page(player, sounds.HANDICAP, partial(self._draw_handicap, change))
            for player in players
            if (change := result.handicaps.get(player.seat)) and change.before != change.after
        ]
        self._page: _Page | None = None
        self._began = stage.now
        self._told = False

    def enter(self) -> None:
        self._show(None)
        if self._told:
            self._go_on()
            return
        self._told = True
        rows = [
            {"seat": each.seat, "character": character_of(each), "wins": self._evening.wins(each)}
            for each in self._players()
        ]
        self.stage.emit(StandingsShown(rows))
        self.after(max(self.stage.play(sounds.STANDINGS), PAGE_SECONDS), self._go_on)

    def press(self, press: Press) -> None:
        newcomer = press.seat not in self.stage.players
        super().press(press)
        if newcomer and press.seat in self.stage.players:
            # They see themselves at once, and the page that they cut short comes again.
            self._pages[:0] = [self._page] if self._page else []
            self._show(None)
            self.after(PAGE_SECONDS, self._go_on)

    def lamps(self) -> frozenset[int]:
        return frozenset({self._page.player.seat} if self._page else self.stage.players)

    def _players(self) -> list[Player]:
        """Those who played and those who have joined since, with the most wins first."""
        seated = {player.seat: player for player in self.match.record.players}
        everyone = (seated | dict(self.stage.players)).values()
        return sorted(everyone, key=lambda player: (-self._evening.wins(player), player.seat))

    def _show(self, page: _Page | None) -> None:
        self._page, self._began = page, self.stage.now
        people = [seat for seat, player in self.stage.players.items() if not player.bot]
        self.seat = page.player.seat if page and page.player.seat in people else None
        self.seat = self.seat or next(iter(people), None)

    def _go_on(self) -> None:
        page = self._pages.pop(0) if self._pages else None
        self._show(page)
        if page:
            if page.award:
                player = page.player
                self.stage.emit(AwardGiven(player.seat, character_of(player), page.cue.name))
            seconds = self.stage.play(characters.called(page.player), page.cue)
            self.after(max(seconds + 0.3, PAGE_SECONDS), self._go_on)
        elif prize := self._prize:
            self._prize = None
            self.stage.open(prize())
        else:
            self.stage.play(sounds.PLAY_AGAIN)

    def next_frame(self) -> float:
        if self._page and not self._page.award:
            ends = self._began + _BLINKS * _BLINK_SECONDS
            return self.next_tick(self._began, _BLINK_SECONDS, until=ends)
        if self._page:
            return NEVER
        return min(self.next_tick(self._began, _HINT_SECONDS), self._greeter.next_frame())

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("n")
        if self._page:
            canvas.draw(characters.face(self._page.player).scaled(2), 6, 1)
            self._page.draw(canvas)
        else:
            self._draw_podium(canvas)
        self._draw_footer(canvas)

    def _draw_podium(self, canvas: Canvas) -> None:
        players = self._players()
        most = max(self._evening.wins(players[0]), 1)
        pitch = min(WIDTH // len(players), 30)
        left = (WIDTH - pitch * len(players)) // 2
        for place, player in enumerate(players):
            wins, middle = self._evening.wins(player), left + place * pitch + pitch // 2
            height = 9 + 14 * wins // most
            top = _FLOOR - height - FACE_SIZE - 1 - self._greeter.hop(player.seat)
            colour = characters.character(player).colour
            canvas.fill(middle - 9, _FLOOR - height, 18, height, colour=colour)
            number = str(min(wins, 99))
            canvas.text(number, middle, _FLOOR - height + 1, align="centre", lit=False, colour="k")
            canvas.draw(characters.face(player), middle - FACE_SIZE // 2, top)
            if wins == most:
                canvas.draw_centred(ICONS["crown"], middle, top - 5)

    def _draw_footer(self, canvas: Canvas) -> None:
        hints = [None, (LEFT, _("Lobby")), None]
        hints += [(RIGHT, _("Details"))] if self._result.details else [(LEFT, _("Lobby"))]
        turn = 0 if self._page else ticks(self.stage.now - self._began, _HINT_SECONDS)
        if hint := hints[turn % len(hints)]:
            hold_hint(canvas, self.stage, hint, WIDTH // 2, widgets.FOOTER, align="centre")
        else:
            canvas.draw(emblem(OK, 12), 14, widgets.FOOTER - 2)
            go_bar(canvas, _("Play again"), 29, widgets.FOOTER - 1)

    def _draw_handicap(self, change: HandicapChange, canvas: Canvas) -> None:
        """The pictures that come or go blink, and then the new count stays."""
        blink = min(ticks(self.stage.now - self._began, _BLINK_SECONDS), _BLINKS)
        count = change.before if blink % 2 else change.after
        scale = 2 if max(change.before, change.after) <= _PER_ROW // 2 else 1
        for place in range(min(count, _MOST_SHOWN)):
            x, y = 44 + place % _PER_ROW * 14 * scale, 4 + place // _PER_ROW * 14
            canvas.draw(change.picture.scaled(scale), x, y)
        step = f"{change.after - change.before:+}"
        canvas.text(step, 22, 36, align="centre", scale=2, colour="y")
        canvas.text(_("in the next game"), 44, 40, room=WIDTH - 44)


def _draw_award(award: Award, canvas: Canvas) -> None:
    canvas.draw_centred(award.picture, 64, 17)
    canvas.text(award.figure, 105, 14, align="centre", room=46, colour="y")
    canvas.paragraph(_(award.text), 0, 34, width=WIDTH, lines=2)
