"""Keeps the best sound card open and playing. Use it on the console's thread."""

from collections.abc import Callable
from functools import partial

from kakerlak.drivers.connection import Connection
from kakerlak.drivers.sound.cards import Card, Cards, Pcm
from kakerlak.drivers.sound.stream import Stream
from kakerlak.runner import NEVER, Loop, Outcome, Runner

LEVEL_SECONDS = 5.0
"""The system turns a new card down some time after it appears, so the level is set this often."""


class CardPicker:
    """`on_change` is called when a card starts or stops playing."""

    def __init__(
        self, cards: Cards, runner: Runner, console: Loop, on_change: Callable[[], None]
    ) -> None:
        self.card: Card | None = None
        """The card that is playing."""
        self.stream = Stream(
            lambda pcm: console.post(partial(self._on_playing, pcm)),
            lambda pcm, error: console.post(partial(self._on_lost, pcm, error)),
        )
        self.loop = runner.loop("speaker", self.stream.step)
        self._cards = cards
        self._now = runner.now
        self._on_change = on_change
        self._worker = runner.worker("sound cards", console, urgent=False)
        self._present: dict[Card, Connection] = {}
        self._open: tuple[Card, Pcm] | None = None
        self._opening = False
        self._level_at = NEVER

    @property
    def delay(self) -> float:
        return self._open[1].delay if self._open else 0.0

    @property
    def trouble(self) -> str:
        """Why the best card that fails cannot be used."""
        failing = (f"{card.name}: {it.trouble}" for card, it in self._present.items() if it.trouble)
        return next(failing, "")

    def set_present(self, cards: tuple[Card, ...]) -> None:
        """Takes the cards that can be heard, best first."""
        if self._open and self._open[0] not in cards:
            self._let_go(OSError("it was unplugged"))
        self._present = {
            card: self._present.get(card) or Connection(f"The speaker {card.name}")
            for card in cards
        }

    def step(self, now: float) -> float:
        """Opens the best card, unless it is open already or is waiting to be tried again."""
        if self._open and now >= self._level_at:
            self._level_at = now + LEVEL_SECONDS
            self._worker.submit(partial(self._cards.turn_up, self._open[0]), lambda outcome: None)
        due = self._level_at if self._open else NEVER
        for card, connection in self._present.items():
            if self._opening or (self._open and self._open[0] == card):
                break
            if connection.retry_at <= now:
                self._opening = True
                self._worker.submit(partial(self._cards.open, card), partial(self._on_open, card))
                break
            due = min(due, connection.retry_at)
        return due

    def _on_open(self, card: Card, outcome: Outcome) -> None:
        self._opening = False
        if outcome.error is not None:
            self._fail(card, outcome.error)
            return
        self._open, self._level_at = (card, outcome.value), outcome.at
        self.loop.post(partial(self.stream.use, outcome.value, card.wake_seconds))
        self._set_card(None)
        if card not in self._present:
            self._let_go(OSError("it was unplugged"))

    def _on_playing(self, pcm: Pcm) -> None:
        if self._open and self._open[1] is pcm:
            self._present[self._open[0]].succeeded()
            self._set_card(self._open[0])

    def _on_lost(self, pcm: Pcm, error: OSError) -> None:
        if self._open and self._open[1] is pcm:
            self._let_go(error)

    def _let_go(self, error: OSError) -> None:
        assert self._open is not None
        card, self._open = self._open[0], None
        self.loop.post(partial(self.stream.use, None))
        self._fail(card, error)
        self._set_card(None)

    def _fail(self, card: Card, error: Exception) -> None:
        if connection := self._present.get(card):
            connection.failed(error, self._now())

    def _set_card(self, card: Card | None) -> None:
        if card != self.card:
            self.card = card
            self._on_change()
