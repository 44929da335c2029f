"""Whether the console times every seat alike."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean

from bench.games import WIRINGS, Sitting, config_for, long_salad, right_button
from bench.report import Line, Row, Target
from kakerlak.drivers.gpio.wiring import ButtonWiring
from kakerlak.games.salad.events import Answered, CardShown
from kakerlak.ui.events import Event

_ANSWERS_A_SEAT = 150


def measure(folder: Path) -> Iterator[Line]:
    for buttons in WIRINGS:
        yield from lines(f"{buttons}, virtual clock", _errors(folder / f"seats-{buttons}", buttons))


def lines(name: str, errors: Iterable[tuple[int, float]]) -> Iterator[Line]:
    """`errors` has each answer's seat, and its measured minus its true reaction time in ms."""
    by_seat: dict[int, list[float]] = {}
    for seat, error in errors:
        by_seat.setdefault(seat, []).append(error)
    means = [mean(by_seat[seat]) for seat in sorted(by_seat)]
    yield Row(f"Widest gap between seats, {name}", "ms", max(means) - min(means), None, Target(1))
    figures = " ".join(f"{each:+.2f}" for each in means)
    yield f"Measured minus true, by seat: {figures} ms, over {len(by_seat[1])} answers each."


def _errors(data: Path, buttons: ButtonWiring) -> Iterator[tuple[int, float]]:
    config, random = config_for(buttons), Random(0)
    answers = _ANSWERS_A_SEAT * config.wiring.seats
    events: list[Event] = []
    with closing(Sitting(data, 0, config, [events.append])) as sitting:
        machine = sitting.machine
        machine.app.start(long_salad(config.wiring.seats, answers, random))
        for _ in range(answers):
            sitting.until("card")
            card = next(event for event in reversed(events) if isinstance(event, CardShown))
            reaction = random.uniform(0.1, 0.3)
            machine.run_for(reaction)
            machine.tap(card.seat, right_button(machine.app))
            sitting.until("answer")
            answer = next(event for event in reversed(events) if isinstance(event, Answered))
            if answer.fault or answer.ms is None:
                raise RuntimeError(f"a right answer was judged {answer.fault}")
            yield answer.seat, answer.ms - reaction * 1000
