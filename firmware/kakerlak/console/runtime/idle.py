"""What happens when nobody plays: a pause, then the title and silent demos, and then dark."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice

from kakerlak.console.navigation import Navigation
from kakerlak.console.scene_stack import SceneStack
from kakerlak.console.screens.attract import Dark, Title
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Press
from kakerlak.ui.game import Game
from kakerlak.ui.scene import Scene

TITLE_SECONDS = 8.0
DEMO_SECONDS = 30.0
DEMOS = 2
"""So many games are shown before the dark, and other ones the next time."""
NEXT_GROUP_SECONDS = 600.0
"""Whoever wakes the console this long after the players' last press may be somebody else."""
# Waking is often a whole palm, or two quick slaps.
_WAKING_SECONDS = 0.3


class Idle:
    """Counts the time since the last press, and covers the scenes once it has been too long."""

    def __init__(
        self,
        stack: SceneStack,
        navigation: Navigation,
        games: Sequence[Game],
        ask_for_pause: Callable[[None], None],
    ) -> None:
        self.dark = False
        self._stack = stack
        self._navigation = navigation
        self._games = cycle(games)
        self._ask_for_pause = ask_for_pause
        self._played_at = stack.now
        self._awake_from = -NEVER
        self._acts: Iterator[tuple[Scene, float]] | None = None
        self._act_ends = NEVER
        self._beneath: list[Scene] = []

    @property
    def resting(self) -> bool:
        """The title, a demo or the dark is showing."""
        return self._acts is not None

    @property
    def deadline(self) -> float:
        if self._stack.display_lost:
            return NEVER
        return self._act_ends if self._acts else self._stack.idle_at

    def note_press(self, press: Press) -> None:
        if self.resting:
            self._awake_from = press.at + _WAKING_SECONDS
        self.wake(by_player=self._navigation.has_a_say(press.seat))

    def swallows(self, at: float) -> bool:
        """Returns whether a press at this time only wakes the console."""
        return self.resting or at < self._awake_from

    def wake(self, *, by_player: bool = True, ask: bool = True) -> None:
        """Shows again what the rest covered. With `ask`, a long rest ends in a question."""
        was_long = self._stack.now - self._played_at >= NEXT_GROUP_SECONDS
        # The waking slap is not an answer, so the question comes again if nobody gives one.
        if by_player and not (self.resting and ask and was_long):
            self._played_at = self._stack.now
        if beneath := self.stop():
            self._navigation.wake(beneath, may_be_others=ask and was_long)

    def stop(self) -> list[Scene]:
        """Ends the rest, and returns the scenes that it covered."""
        beneath, self._beneath, self._acts = self._beneath, [], None
        self._stack.muted = self.dark = False
        self._stack.stay_awake()
        return beneath

    def step(self, now: float) -> None:
        navigation = self._navigation
        if navigation.bots_are_playing:
            self._stack.stay_awake()
        if now < self.deadline:
            return
        if self._acts is None and navigation.in_game and not navigation.paused:
            self._stack.stay_awake()
            self._ask_for_pause(None)
            return
        if self._acts is None:
            self._beneath = navigation.scenes_to_wake_to()
            self._acts = self._programme()
        scene, seconds = next(self._acts)
        self._act_ends = now + seconds
        self._stack.show(*self._beneath, scene)

    def _programme(self) -> Iterator[tuple[Scene, float]]:
        stack = self._stack
        for game in islice(self._games, DEMOS):
            stack.muted = False
            yield Title(stack), TITLE_SECONDS
            # A demo over a paused game would look as if that game were going on.
            stack.muted = not self._navigation.paused
            if stack.muted and (demo := self._navigation.matches.demo(game)):
                yield demo, DEMO_SECONDS
        stack.muted, self.dark = False, True
        yield Dark(stack), NEVER
