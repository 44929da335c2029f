"""The screen after a game: the evening's wins, each player's award, and any changed handicap."""

from dataclasses import dataclass

from kakerlak.console import sounds
from kakerlak.console.match.after_game import AfterGame
from kakerlak.console.views import standings as view
from kakerlak.console.views import standings_stage
from kakerlak.console.views.screen import Key, Screen
from kakerlak.console.views.standings import Page
from kakerlak.ui import characters, effects
from kakerlak.ui.buttons import LEFT, OK, RIGHT, UP, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import character_of
from kakerlak.ui.ending import Award
from kakerlak.ui.events import Event
from kakerlak.ui.scene import STAGE_FRAME, HoldAction, Stage
from kakerlak.ui.translation import N_

PAGE_SECONDS = 2.5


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


class Standings(Screen):
    """Shows the wins, goes through its pages by itself, and comes to rest on the wins again."""

    name = "standings"

    def __init__(self, stage: Stage, end: AfterGame) -> None:
        super().__init__(stage)
        self.survives_idle = bool(end.lineup.people)
        self._end = end
        result = end.result
        self._prize = result.prize
        self._pages = [
            Page(player, award)
            for player in end.players
            if (award := result.awards.get(player.seat))
        ]
        self._pages += [
            Page(player, change)
            for player in end.players
            if (change := result.handicaps.get(player.seat)) and change.before != change.after
        ]
        self._page: Page | None = None
        self._told = False

    def enter(self) -> None:
        self._repeat_page()
        if self._told:
            self._go_on()
            return
        self._told = True
        rows = [
            {"seat": figure.player.seat, "character": character_of(figure.player), "wins": wins}
            for figure, wins in self._end.standings()
        ]
        self.stage.emit(StandingsShown(rows))
        self.stage.play(effects.SWEEP)
        seconds = self.stage.play(sounds.STANDINGS) if self._end.score is None else 0.0
        self.after(max(seconds, PAGE_SECONDS), self._go_on)

    def press(self, press: Press) -> None:
        newcomer = press.seat not in self.stage.players
        self._end.press(press)
        if newcomer and press.seat in self.stage.players:
            # They see themselves at once.
            self._repeat_page()
            self.after(PAGE_SECONDS, self._go_on)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        return self._end.hold_action(seat, button)

    def list_keys(self) -> list[Key]:
        end = self._end
        if end.shows_awards:
            return [Key(OK, N_("Skip the awards"), "play", held=True)] if end.rematch_waits else []
        shown = [Key(OK, N_("Play again"), "again"), Key(LEFT, N_("Lobby"), "home", held=True)]
        if end.lineup.newcomers:
            shown.append(Key(UP, N_("Lesson"), "learn", held=True))
        if end.result.details:
            shown.append(Key(RIGHT, N_("Details"), "list", held=True))
        return shown

    def touch_number(self, number: int) -> None:
        self._end.greeter.wave(number)

    def lamps(self) -> frozenset[int]:
        return frozenset({self._page.player.seat} if self._page else self.stage.players)

    def draw(self, canvas: Canvas) -> None:
        view.draw(canvas, self, self._end, self._page)

    def next_frame(self) -> float:
        return view.next_frame(self, self._end, self._page)

    def draw_stage(self, canvas: Canvas) -> None:
        standings_stage.draw(canvas, self, self._end, self._page)

    def next_stage_frame(self) -> float:
        if self._end.shows_awards or self._end.score is not None:
            return self.next_tick(self.began_at, STAGE_FRAME)
        return self.next_beat(self._end.greeter.moved_at)

    def _repeat_page(self) -> None:
        """Shows the wins. A page that this cuts short comes again."""
        self._pages[:0] = [self._page] if self._page else []
        self._show(None)

    def _show(self, page: Page | None) -> None:
        self._page, self.began_at = page, self.stage.now
        self.stage.stay_awake()
        people = self._end.lineup.people
        self.seat = page.player.seat if page and page.player.seat in people else None
        self.seat = self.seat or next(iter(people), None)

    def _go_on(self) -> None:
        page = self._pages.pop(0) if self._pages else None
        self._show(page)
        if page:
            effect, cue = effects.POP, sounds.HANDICAP
            if isinstance(page.about, Award):
                effect, cue = effects.SPARKLE, page.about.cue
                self.stage.emit(AwardGiven(page.player.seat, character_of(page.player), cue.name))
            seconds = self.stage.play(effect, characters.called(page.player), cue)
            self.after(max(seconds + 0.3, PAGE_SECONDS), self._go_on)
        elif prize := self._prize:
            self._prize = None
            self.stage.open(prize())
        else:
            self._end.finish()
