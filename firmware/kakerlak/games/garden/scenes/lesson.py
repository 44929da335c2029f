"""The base of a go in either lesson, and the garden in which the lessons take place."""

from collections.abc import Callable, Sequence

from kakerlak.games.garden import sounds
from kakerlak.games.garden.rules import TREE, Phase, Position
from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.games.garden.views.state import State
from kakerlak.kit import help
from kakerlak.kit.lessons import people
from kakerlak.ui import characters
from kakerlak.ui.cues import Sound
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Stage

HINT_SECONDS = 6.0
"""A learner who waits gets more help each time that this has passed."""
GIVE_UP_SECONDS = 40.0

START = Position(
    halves=(3, 9, 1, 6, 11, 2, 8, 4, 10, 12, 7, 9, 2, 5, 6, 8, 3, 11, 7, 12, 1, 5, 4, 10),
    open=frozenset({(3, 1), (1, 2), (4, 3)}),
    figures=(TREE, TREE),
    path=8,
    phase=Phase.FIRST_SLIDE,
)


class LessonScene(BoardScene):
    """A go by the first of `players`, who may be the robot. It closes once it is `passed`."""

    def __init__(
        self, stage: Stage, position: Position, players: Sequence[Player], *, guided: bool
    ) -> None:
        super().__init__(State(stage, position, players, guided=guided))
        self.seat = None if players[0].bot else players[0].seat
        self.state.reader = self.seat or next((player.seat for player in people(stage)), None)
        name = (characters.called(players[0]),) if self.seat else ()
        self.call: tuple[Sound, ...] = (sounds.TURN_CHIME, *name)
        self.ladder = help.Ladder(stage)
        self.passed = False

    def ask(self) -> None:
        if self.passed:
            self.after(0, self.stage.close)
        else:
            self.ask_for_a_move()

    def ask_for_a_move(self) -> None:
        """Is called whenever the learner is to try."""

    def wait_with(self, *helps: Callable[[], object], give_up: Callable[[], object]) -> None:
        steps = [(number * HINT_SECONDS, action) for number, action in enumerate(helps, 1)]
        self.ladder.start(self, (), *steps, (GIVE_UP_SECONDS, give_up))
