"""A scene that says what follows another."""

from collections.abc import Callable

from kakerlak.ui.scene import Scene, Stage


class Afterwards(Scene):
    """Lies under a scene that closes itself, and runs `action` once that has happened."""

    def __init__(self, stage: Stage, action: Callable[[], None]) -> None:
        super().__init__(stage)
        self._action = action

    def enter(self) -> None:
        self._action()
