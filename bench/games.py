"""Whole games through the real App on the virtual clock, with modelled people at the buttons."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random

from kakerlak.app import App, Start, read_config
from kakerlak.config import Config
from kakerlak.drivers.gpio.wiring import ButtonWiring, default_wiring
from kakerlak.games import GAMES
from kakerlak.games.garden.events import OfferMade
from kakerlak.games.salad import bots, rules
from kakerlak.games.salad.events import CardShown
from kakerlak.games.salad.log import names
from kakerlak.games.salad.rules.referee import Referee
from kakerlak.games.salad.scenes.play import Play
from kakerlak.kit.rounds import Contest
from kakerlak.kit.rounds.events import Prompt
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.events import Event, ScreenOpened
from kakerlak.ui.game import Player
from kakerlak.ui.table import Table, default_sides
from kakerlak_sim.machine import Machine

WIRINGS: tuple[ButtonWiring, ...] = ("matrix", "direct")

_STRENGTH = 2
_READING_SECONDS = 3.0
_LONGEST_GAME_SECONDS = 3 * 3600


def config_for(buttons: ButtonWiring) -> Config:
    """The defaults, with as many seats as this wiring has."""
    wiring = default_wiring(buttons)
    return replace(
        read_config(None),
        wiring=wiring,
        wiring_given=True,
        table=Table(default_sides(wiring.seats)),
    )


def seated(people: int, bots: int = 0) -> tuple[Player, ...]:
    return tuple(Player(seat, _STRENGTH * (seat > people)) for seat in range(1, people + bots + 1))


def long_salad(seats: int, answers: int, random: Random) -> Start:
    """People only, at the quickest beat, with hands that last for `answers` right answers."""
    deck = rules.deck("112+8", taboo=True)
    hands = [names(random.choices(deck, k=answers // seats + 2)) for _ in range(seats)]
    return Start("salad", seated(seats), setup={"hands": hands, "beat": 0.2})


def referee_of(app: App) -> Referee:
    scene = app.console.stack.top
    assert isinstance(scene, Play)
    return scene.referee


def right_button(app: App) -> Button:
    state = referee_of(app).state
    return Button(state.position.legal(state.card)[0])


def right_presses(app: App, event: Event) -> list[tuple[int, Button]]:
    """Returns the presses that answer a card, a prompt or an offer. In a race, only one does."""
    match event:
        case CardShown():
            return [(event.seat, right_button(app))]
        case OfferMade():
            return [(event.seat, Button(next(iter(event.choices))))]
        case Prompt():
            presses = [(int(seat), Button(ok[0])) for seat, ok in event.right.items() if ok]
            game = GAMES[event.game]
            return presses[:1] if isinstance(game, Contest) and game.race else presses
    return []


@dataclass
class Sitting:
    """A console at which games are played one after another."""

    data: Path
    seed: int
    config: Config = field(default_factory=lambda: config_for("matrix"))
    listeners: list[Callable[[Event], None]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._random = Random(self.seed)
        self._heard: set[str] = set()
        self.machine = Machine(self.config, self.data, seed=self.seed, on_event=self._hear)
        self.machine.run_for(1)

    def play(self, start: Start) -> None:
        """To the end. In Salad, people answer with the delays and slips of a middling bot."""
        self.listeners.append(self._answer)
        self.machine.app.start(start)
        self.until("over")
        self.listeners.remove(self._answer)

    def until(self, kind: str) -> None:
        clock = self.machine.clock
        self._heard.clear()
        clock.run_until(clock.now + _LONGEST_GAME_SECONDS, lambda: kind in self._heard)
        if kind not in self._heard:
            raise RuntimeError(f"the game never came to its next {kind!r}")

    def close(self) -> None:
        self.machine.close()

    def _hear(self, _at: float, event: Event) -> None:
        self._heard.add(event.kind)
        for listener in self.listeners:
            listener(event)

    def _answer(self, event: Event) -> None:
        app = self.machine.app
        if isinstance(event, ScreenOpened) and event.name == "mistake":
            self._tap_after(_READING_SECONDS, app.acting_seat, OK)
        elif isinstance(event, CardShown) and not (referee := referee_of(app)).bots[event.seat]:
            state = referee.state
            answer = bots.answer(_STRENGTH, state.position, state.card, referee.limit, self._random)
            if answer.word and answer.milliseconds is not None:
                self._tap_after(answer.milliseconds / 1000, event.seat, Button(answer.word))

    def _tap_after(self, seconds: float, seat: int, button: Button) -> None:
        clock = self.machine.clock
        clock.call_at(clock.now + seconds, partial(self.machine.tap, seat, button))
