"""tone WIRING PRESSES [speaker]: people play Salad on real threads, and each word is timed."""

import json
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from queue import SimpleQueue
from random import Random
from typing import Any, TypeVar
from unittest.mock import patch

from bench.child import header
from bench.child.tabletop import running, tabletop, wait_for_voice, with_speaker
from bench.games import WIRINGS, config_for, long_salad, right_button
from kakerlak.app import App
from kakerlak.drivers.gpio.wiring import ButtonWiring
from kakerlak.games.salad.events import Answered, CardShown
from kakerlak.games.salad.rules import Word
from kakerlak.runner import NEVER, Job, Outcome
from kakerlak.storage.store import Store
from kakerlak.threads import ThreadRunner
from kakerlak.ui.buttons import Press, Release
from kakerlak.ui.drawing import Drawing
from kakerlak.ui.events import Event
from kakerlak.ui.picture import Picture
from kakerlak.ui.scene import STAGE_FRAME

_Event = TypeVar("_Event", bound=Event)

# Quicker than any person, but it takes in the timer's first frames and spares minutes.
_REACTION_SECONDS = (0.03, 0.07)
_SAVE_LEAD_SECONDS = 0.001
_PATIENCE_SECONDS = 30


class _Saving:
    """A game saves between presses. This second store saves just as each contact closes."""

    def __init__(self, runner: ThreadRunner) -> None:
        self.spans: list[tuple[float, float]] = []
        self._loop = runner.loop("saving", lambda now: NEVER)
        self._worker = runner.worker("second disk", self._loop)
        self._store = Store(Path("second"), self, print)
        self._store.begin_match("salad", "full", [], {})

    def submit(self, job: Job, done: Callable[[Outcome], None]) -> None:
        def timed() -> None:
            began = time.perf_counter()
            job()
            self.spans.append((began, time.perf_counter()))

        self._worker.submit(timed, done)

    def save(self) -> None:
        self._loop.post(lambda: self._store.append({"word": "tomato", "ms": 1000}))

    def overlaps(self, start: float, end: float) -> bool:
        return any(began < end and start < ended for began, ended in self.spans)


def _note_stamps(app: App, stamps: list[float]) -> None:
    step = app.console.step

    def noting(now: float, events: Sequence[Press | Release], settled: float) -> float:
        for event in events:
            if isinstance(event, Press):
                stamps.append(event.at)
        return step(now, events, settled)

    vars(app.console)["step"] = noting


def _note_cards(app: App, cards: list[float]) -> None:
    """Notes the milliseconds from drawing an awaited picture until every display has it."""
    show = app.devices.show_picture

    def noting(
        picture: Picture, *, untimed: bool, on_shown: Callable[[float], None] | None
    ) -> None:
        began = app.console.stack.now

        def shown(at: float) -> None:
            cards.append((at - began) * 1000)
            assert on_shown
            on_shown(at)

        show(picture, untimed=untimed, on_shown=on_shown and shown)

    vars(app.devices)["show_picture"] = noting


def _note_stage_frames(app: App, late: list[bool]) -> None:
    """Notes whether each frame of the stage failed to reach the screen within a frame's time."""
    from kakerlak.drivers.tv.painter import Painter

    show, draw = app.devices.show_picture, Painter.draw
    handed: list[tuple[Drawing, float]] = []

    def noting_show(picture: Picture, **options: Any) -> None:
        if picture.stage and not (handed and handed[-1][0] is picture.stage):
            handed.append((picture.stage, app.console.stack.now))
        show(picture, **options)

    def noting_draw(painter: Painter, stage: Drawing, brightness: int) -> None:
        draw(painter, stage, brightness)
        # A frame that a newer one has overtaken is shown when that one is.
        while any(frame is stage for frame, _ in handed[len(late) :]):
            late.append(time.perf_counter() - handed[len(late)][1] > STAGE_FRAME)

    vars(app.devices)["show_picture"] = noting_show
    patch.object(Painter, "draw", noting_draw).start()


def main(buttons: ButtonWiring, presses: int, *, speaker: bool) -> None:
    config, runner, random = config_for(buttons), ThreadRunner(), Random(1)
    table, saving = tabletop(config.wiring), _Saving(runner)
    ports = with_speaker(table.ports) if speaker else table.ports
    events: SimpleQueue[tuple[float, Event]] = SimpleQueue()
    words: list[float] = []

    def hear(event: Event) -> None:
        if event.kind == "say" and vars(event)["name"] in list(Word):
            words.append(runner.now())
        elif isinstance(event, CardShown | Answered):
            events.put((runner.now(), event))

    def next_event(kind: type[_Event]) -> tuple[float, _Event]:
        while True:
            at, event = events.get(timeout=_PATIENCE_SECONDS)
            if isinstance(event, kind):
                return at, event

    heard: list[tuple[float, float]] = []
    errors: list[tuple[int, float]] = []
    stamps: list[float] = []
    late: list[float] = []
    cards: list[float] = []
    late_frames: list[bool] = []
    table.listen()
    with running(config, runner, ports, hear, None) as app:
        _note_stamps(app, stamps)
        _note_cards(app, cards)
        if "screen" in sys.argv:
            _note_stage_frames(app, late_frames)
        if speaker:
            wait_for_voice(app)
        began = runner.now()
        app.loop.post(lambda: app.start(long_salad(config.wiring.seats, presses, random)))
        for _ in range(presses):
            shown_at, card = next_event(CardShown)
            contact_at = runner.now() + random.uniform(*_REACTION_SECONDS)
            table.tap(card.seat, right_button(app), contact_at)
            # The virtual machine has one core, where a Pi has four.
            if not header.IS_FITTED:
                time.sleep(max(0, contact_at - _SAVE_LEAD_SECONDS - runner.now()))
                saving.save()
            _, answer = next_event(Answered)
            delay = table.delay()
            if speaker:
                delay = next((at - contact_at for at in words[-1:] if at > contact_at), None)
            if answer.ms is not None and delay is not None:
                heard.append((contact_at, delay))
                errors.append((card.seat, answer.ms - (contact_at - shown_at) * 1000))
                late.append(abs(stamps[-1] - contact_at) * 1000)
        seconds = runner.now() - began
    result = {
        "delays": [delay * 1000 for _, delay in heard],
        "missed": presses - len(heard),
        "while_saving": sum(saving.overlaps(at, at + delay) for at, delay in heard),
        "bytes_a_second": table.bus_bytes / seconds,
        "errors": errors,
        "stamps": late,
        "cards": cards,
        "late_frames": late_frames,
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main(WIRINGS[WIRINGS.index(sys.argv[1])], int(sys.argv[2]), speaker="speaker" in sys.argv)
