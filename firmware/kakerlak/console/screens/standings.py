"""The screen after a game: the evening's wins, each player's award, and any changed handicap."""

from dataclasses import dataclass, replace

from kakerlak.console import sounds
from kakerlak.console.match.wind_down import WindDown
from kakerlak.console.screens.screen import Screen
from kakerlak.console.views import states
from kakerlak.console.views.oled import standings as oled_view
from kakerlak.console.views.stage import standings as stage_view
from kakerlak.console.views.states import Figure, StandingsState
from kakerlak.ui import characters, effects
from kakerlak.ui.buttons import LEFT, OK, RIGHT, UP, Button, Press
from kakerlak.ui.characters import character_of
from kakerlak.ui.ending import Award, HandicapChange
from kakerlak.ui.events import Event
from kakerlak.ui.game import Player
from kakerlak.ui.scene import HoldAction, Stage

PAGE_SECONDS = 2.5

_HELD_TOUCHES = {states.MORE: OK, states.BACK: LEFT, states.DETAILS: RIGHT, states.LEARN: UP}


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
    """One thing that is shown about a player."""

    player: Player
    award: Award | None = None
    handicap: HandicapChange | None = None


class Standings(Screen[StandingsState]):
    """Shows the wins, goes through its pages by itself, and comes to rest on the wins again."""

    name = "standings"
    oled_view = oled_view
    stage_view = stage_view
    turns_stage = False

    def __init__(self, stage: Stage, end: WindDown) -> None:
        super().__init__(stage)
        self.survives_idle = bool(end.lineup.people)
        self._end = end
        self._lineup = end.lineup
        self._evening = end.evening
        self._greeter = end.greeter
        result = end.result
        self._prize = result.prize
        self._pages = [
            _Page(player, award=award)
            for player in end.players
            if (award := result.awards.get(player.seat))
        ]
        self._pages += [
            _Page(player, handicap=change)
            for player in end.players
            if (change := result.handicaps.get(player.seat)) and change.before != change.after
        ]
        self._page: _Page | None = None
        self._told = False

    def enter(self) -> None:
        self._repeat_page()
        if self._told:
            self._go_on()
            return
        self._told = True
        rows = [
            {"seat": each.player.seat, "character": character_of(each.player), "wins": each.wins}
            for each in self._figures()
        ]
        self.stage.emit(StandingsShown(rows))
        self.stage.play(effects.SWEEP)
        seconds = self.stage.play(sounds.STANDINGS) if self._score() is None else 0.0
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

    def touch(self, choice: int | str) -> None:
        seat = self.seat or 1
        if choice == states.YES:
            self.press(Press(seat, OK, self.stage.now))
        elif isinstance(choice, int):
            self._greeter.wave(choice)
        elif choice in _HELD_TOUCHES and (action := self._end.action(seat, _HELD_TOUCHES[choice])):
            action.run()

    def lamps(self) -> frozenset[int]:
        return frozenset({self._page.player.seat} if self._page else self.stage.players)

    def state(self) -> StandingsState:
        page = self._page
        return StandingsState(
            **self.basics(),
            viewer=self.seat,
            figures=self._figures(),
            player=page.player if page else None,
            award=page.award if page else None,
            handicap=page.handicap if page else None,
            ready=not self._end.is_telling,
            queued=self._end.rematch_waits,
            offers_lesson=bool(self._lineup.newcomers),
            has_details=self._end.result.details is not None,
            score=self._score(),
            best=self._end.result.best,
        )

    def _score(self) -> int | None:
        """Returns the score of somebody who played alone, for whom wins say nothing."""
        first, *others = self._end.players
        return None if others else self._end.result.scores.get(first.seat)

    def _figures(self) -> tuple[Figure, ...]:
        """Returns those who played and those who have joined since, with the most wins first."""
        played = {player.seat: Figure(player=player) for player in self._end.players}
        seated = {figure.player.seat: figure for figure in self._greeter.figures(leader=None)}
        figures = [
            replace(f, wins=self._evening.wins(f.player)) for f in (played | seated).values()
        ]
        if self._score() is None:
            figures.sort(key=lambda figure: (-figure.wins, figure.player.seat))
        return tuple(figures)

    def _repeat_page(self) -> None:
        """Shows the wins. A page that this cuts short comes again."""
        self._pages[:0] = [self._page] if self._page else []
        self._show(None)

    def _show(self, page: _Page | None) -> None:
        self._page, self.began_at = page, self.stage.now
        self.stage.stay_awake()
        people = self._lineup.people
        self.seat = page.player.seat if page and page.player.seat in people else None
        self.seat = self.seat or next(iter(people), None)

    def _go_on(self) -> None:
        page = self._pages.pop(0) if self._pages else None
        self._show(page)
        if page:
            cue = page.award.cue if page.award else sounds.HANDICAP
            if page.award:
                self.stage.emit(AwardGiven(page.player.seat, character_of(page.player), cue.name))
            effect = effects.SPARKLE if page.award else effects.POP
            seconds = self.stage.play(effect, characters.called(page.player), cue)
            self.after(max(seconds + 0.3, PAGE_SECONDS), self._go_on)
        elif prize := self._prize:
            self._prize = None
            self.stage.open(prize())
        else:
            self._end.finish()
