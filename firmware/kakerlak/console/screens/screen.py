"""The base of the console's own scenes, which say what they show and leave drawing to views."""

from abc import ABC, abstractmethod
from typing import Generic, Protocol, TypedDict, TypeVar

from kakerlak.console.views.stage.parts import facing
from kakerlak.console.views.states import State
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene, Stage

_State = TypeVar("_State", bound=State)
_Drawn = TypeVar("_Drawn", bound=State, contravariant=True)


class View(Protocol[_Drawn]):
    """A module of `console.views` that draws one screen on one kind of display."""

    def draw(self, canvas: Canvas, state: _Drawn) -> None: ...

    def next_frame(self, state: _Drawn) -> float: ...


class Basics(TypedDict):
    """The fields that every `State` has."""

    now: float
    began_at: float
    child_lock: bool


class Screen(Scene, ABC, Generic[_State]):
    """A scene whose `state` is drawn by one view for the OLED and another for the stage."""

    oled_view: View[_State]
    stage_view: View[_State]
    turns_stage = True
    """Turn the whole stage round when it lies flat and `seat` is across the table."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.began_at = stage.now

    @abstractmethod
    def state(self) -> _State:
        """Returns what the screen shows just now."""

    def basics(self) -> Basics:
        stage = self.stage
        return Basics(now=stage.now, began_at=self.began_at, child_lock=stage.child_lock)

    def draw(self, canvas: Canvas) -> None:
        self.oled_view.draw(canvas, self.state())

    def next_frame(self) -> float:
        return self.oled_view.next_frame(self.state())

    def draw_stage(self, canvas: Canvas) -> None:
        with facing(canvas, self.seat if self.turns_stage else None):
            self.stage_view.draw(canvas, self.state())

    def next_stage_frame(self) -> float:
        return self.stage_view.next_frame(self.state())
