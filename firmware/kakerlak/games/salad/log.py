"""A match as it is stored. docs/saves.md describes these keys, and they never change meaning."""

from collections.abc import Iterable
from typing import Any

from kakerlak.games.salad.referee import Answer, Referee, Terms, Turn
from kakerlak.games.salad.rules import Card, State, Word
from kakerlak.ui.game import BadMatchError, Json, MatchRecord

LONGEST_SECONDS = 45.0
"""The longest time limit. It is under the minute after which an idle console pauses."""


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def log_entry(turn: Turn) -> Json:
    answer = turn.answer
    entry: Json = {"word": answer.word, "ms": answer.milliseconds}
    if answer.also:
        entry["also"] = answer.also
    if turn.taken:
        entry["taken"] = names(turn.taken)
    return entry


def read_referee(record: MatchRecord) -> Referee:
    """Replays the log, and returns the referee at its end. Raises BadMatchError if garbled."""
    where = "set-up"
    try:
        referee = _read_setup(record)
        for number, entry in enumerate(record.log, 1):
            where = f"log, entry {number}"
            _replay_entry(referee, entry)
    except KeyError as error:
        raise BadMatchError(f"Salad's {where} lacks {error}") from None
    except (TypeError, ValueError) as error:
        raise BadMatchError(f"Salad's {where}: {error}") from None
    return referee


def read_shuffles(setup: Json) -> list[tuple[Card, ...]]:
    """Returns the shuffles that a replay fixes in advance, one per mistake."""
    try:
        return [_cards(cards) for cards in setup.get("shuffles", [])]
    except (TypeError, ValueError) as error:
        raise BadMatchError(f"Salad's shuffles: {error}") from None


def _read_setup(record: MatchRecord) -> Referee:
    setup = record.setup
    bots = dict(sorted((player.seat, player.bot) for player in record.players))
    hands = tuple(_cards(hand) for hand in _per_seat(setup, "hands", len(bots)))
    if not all(hands):
        raise ValueError("every hand needs a card")
    seconds = _per_seat(setup, "seconds", len(bots))
    terms = Terms(
        seconds={
            seat: _number(limit, "seconds", 0.1, LONGEST_SECONDS)
            for seat, limit in zip(bots, seconds, strict=True)
        },
        beat=_number(setup["beat"], "beat", 0, 10),
        coach=bool(setup["coach"]),
        shrink=_number(setup["shrink"], "shrink", 0, 1),
        patient=bool(setup["patient"]),
        sudden_death=bool(setup["sudden_death"]),
    )
    return Referee(bots, terms, State(hands, turn=list(bots).index(record.players[0].seat)))


def _replay_entry(referee: Referee, entry: Json) -> None:
    if referee.winner:
        raise ValueError("the game was over")
    answer = Answer()
    if entry["word"] is not None:
        milliseconds = int(_number(entry["ms"], "ms", 0, LONGEST_SECONDS * 1000))
        also = Word(entry["also"]) if "also" in entry else None
        answer = Answer(Word(entry["word"]), milliseconds, also)
    referee.judge(answer, lambda cards: _cards(entry["taken"]))


def _cards(given: object) -> tuple[Card, ...]:
    if not isinstance(given, list):
        raise ValueError("cards come as a list of names")
    return tuple(Card.parse(str(name)) for name in given)


def _per_seat(setup: Json, key: str, seats: int) -> list[Any]:
    given = setup[key]
    if not isinstance(given, list) or len(given) != seats:
        raise ValueError(f"{key} must be a list with an item for each of the {seats} seats")
    return given


def _number(given: object, key: str, least: float, most: float) -> float:
    if isinstance(given, bool) or not isinstance(given, int | float) or not least <= given <= most:
        raise ValueError(f"{key} must be a number from {least:g} to {most:g}")
    return given
