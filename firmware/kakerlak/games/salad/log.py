"""A match as it is stored. docs/saves.md describes these keys, and they never change meaning."""

import reprlib
from collections.abc import Iterable
from typing import Any

from kakerlak.games.salad.names import LONGEST_SECONDS, Assist
from kakerlak.games.salad.referee import Answer, Referee, Terms, Turn
from kakerlak.games.salad.rules import Card, State, Word
from kakerlak.ui.game import BadMatchError, Json, MatchRecord


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def log_entry(turn: Turn) -> Json:
    answer = turn.answer
    entry: Json = {"word": answer.word, "ms": answer.milliseconds}
    if answer.also:
        entry["also"] = answer.also
    if answer.stand_in:
        entry["stand_in"] = True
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
        shuffles = setup.get("shuffles", [])
        if not isinstance(shuffles, list):
            raise ValueError("must be a list with a list of cards for each mistake")
        return [_cards(cards, "each shuffle") for cards in shuffles]
    except (TypeError, ValueError) as error:
        raise BadMatchError(f"Salad's shuffles: {error}") from None


def _read_setup(record: MatchRecord) -> Referee:
    setup = record.setup
    if not record.players:
        raise ValueError("nobody plays")
    bots = dict(sorted((player.seat, player.bot) for player in record.players))
    hands = tuple(
        _cards(hand, "each of the hands") for hand in _per_seat(setup, "hands", len(bots))
    )
    if not all(hands):
        raise ValueError("every hand needs a card")
    seconds = _per_seat(setup, "seconds", len(bots))
    assists = _per_seat({"assists": [[]] * len(bots)} | setup, "assists", len(bots))
    _flag(setup.get("adapts", False), "adapts")
    terms = Terms(
        seconds={
            seat: _number(limit, "seconds", 0.1, LONGEST_SECONDS)
            for seat, limit in zip(bots, seconds, strict=True)
        },
        beat=_number(setup["beat"], "beat", 0, 10),
        coach=_flag(setup["coach"], "coach"),
        shrink=_number(setup["shrink"], "shrink", 0, 1),
        patient=_flag(setup["patient"], "patient"),
        sudden_death=_flag(setup["sudden_death"], "sudden_death"),
        assists=dict(zip(bots, map(_assists, assists), strict=True)),
        look_ms=round(_number(setup.get("look_ms", 0), "look_ms", 0, 1000)),
        still_hands=_flag(setup.get("still_hands", False), "still_hands"),
        hints=_flag(setup.get("hints", False), "hints"),
        teach=_flag(setup.get("teach", False), "teach"),
    )
    return Referee(bots, terms, State(hands, turn=list(bots).index(record.players[0].seat)))


def _replay_entry(referee: Referee, entry: Json) -> None:
    if referee.winner:
        raise ValueError("the game was over")
    word = entry["word"]
    stand_in = _flag(entry.get("stand_in", False), "stand_in")
    answer = Answer(stand_in=stand_in)
    if word is not None:
        milliseconds = int(_number(entry["ms"], "ms", 0, LONGEST_SECONDS * 1000))
        also = _word(entry["also"]) if "also" in entry else None
        answer = Answer(_word(word), milliseconds, also, stand_in)
    referee.judge(answer, lambda cards: _cards(entry["taken"], "taken"))


def _cards(given: object, what: str) -> tuple[Card, ...]:
    if not isinstance(given, list) or not all(isinstance(name, str) for name in given):
        raise ValueError(f"{what} must be a list of the names of cards")
    return tuple(map(Card.parse, given))


def _word(given: object) -> Word:
    if given not in tuple(Word):
        raise ValueError(f"{reprlib.repr(given)} is no word")
    return Word(str(given))


def _assists(given: object) -> frozenset[Assist]:
    if not isinstance(given, list) or not all(name in tuple(Assist) for name in given):
        raise ValueError(f"assists must have a list for each seat, of any of {', '.join(Assist)}")
    return frozenset(map(Assist, given))


def _flag(given: object, key: str) -> bool:
    if not isinstance(given, bool):
        raise ValueError(f"{key} must be true or false")
    return given


def _per_seat(setup: Json, key: str, seats: int) -> list[Any]:
    given = setup[key]
    if not isinstance(given, list) or len(given) != seats:
        raise ValueError(f"{key} must be a list with an item for each of the {seats} seats")
    return given


def _number(given: object, key: str, least: float, most: float) -> float:
    if isinstance(given, bool) or not isinstance(given, int | float) or not least <= given <= most:
        raise ValueError(f"{key} must be a number from {least:g} to {most:g}")
    return given
