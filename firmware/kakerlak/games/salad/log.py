"""A match as it is stored. docs/saves.md describes these keys, and they never change meaning."""

from collections.abc import Iterable

from kakerlak.games.salad.rules import Card, State, Word
from kakerlak.games.salad.rules.referee import (
    LONGEST_SECONDS,
    Answer,
    Assist,
    Referee,
    Terms,
    Turn,
)
from kakerlak.kit.checks import flag, items, number, one_of, reading, whole
from kakerlak.ui.game import Json, MatchRecord

_LONGEST_BANK = 3600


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
    with reading("Salad's set-up"):
        referee = _read_setup(record)
    for count, entry in enumerate(record.log, 1):
        with reading(f"Salad's log, entry {count}"):
            _replay_entry(referee, entry)
    return referee


def read_shuffles(setup: Json) -> list[tuple[Card, ...]]:
    """Returns the shuffles that a replay fixes in advance, one for each mistake."""
    with reading("Salad's set-up"):
        return [
            _cards(cards, "a shuffle") for cards in items(setup.get("shuffles", []), "shuffles")
        ]


def _read_setup(record: MatchRecord) -> Referee:
    setup = record.setup
    if not record.players:
        raise ValueError("nobody plays")
    bots = dict(sorted((player.seat, player.bot) for player in record.players))

    def by_seat(key: str) -> Iterable[tuple[int, object]]:
        return zip(bots, items(setup[key], key, count=len(bots)), strict=True)

    def optional(key: str) -> Iterable[tuple[int, object]]:
        return by_seat(key) if key in setup else ()

    hands = tuple(_cards(hand, "each of the hands") for _seat, hand in by_seat("hands"))
    if not all(hands):
        raise ValueError("every hand needs a card")
    flag(setup.get("adapts", False), "adapts")
    terms = Terms(
        seconds={
            s: number(time, "seconds", 0.1, LONGEST_SECONDS) for s, time in by_seat("seconds")
        },
        beat=number(setup["beat"], "beat", 0, 10),
        coach=flag(setup["coach"], "coach"),
        shrink=number(setup["shrink"], "shrink", 0, 1),
        patient=flag(setup["patient"], "patient"),
        sudden_death=flag(setup["sudden_death"], "sudden_death"),
        assists={seat: _assists(given) for seat, given in optional("assists")},
        look_ms=round(number(setup.get("look_ms", 0), "look_ms", 0, 1000)),
        still_hands=flag(setup.get("still_hands", False), "still_hands"),
        hints=flag(setup.get("hints", False), "hints"),
        teach=flag(setup.get("teach", False), "teach"),
        banks={s: number(time, "banks", 0.1, _LONGEST_BANK) for s, time in optional("banks")},
        own_card=flag(setup.get("own_card", False), "own_card"),
        laps=whole(setup.get("laps", 0), "laps", 0, 100),
    )
    return Referee(bots, terms, State(hands, turn=list(bots).index(record.players[0].seat)))


def _replay_entry(referee: Referee, entry: Json) -> None:
    if referee.winner:
        raise ValueError("the game was over")
    word = entry["word"]
    stand_in = flag(entry.get("stand_in", False), "stand_in")
    answer = Answer(stand_in=stand_in)
    if word is not None:
        milliseconds = int(number(entry["ms"], "ms", 0, LONGEST_SECONDS * 1000))
        also = one_of(entry["also"], "also", Word) if "also" in entry else None
        answer = Answer(one_of(word, "word", Word), milliseconds, also, stand_in)
    referee.judge(answer, lambda cards: _cards(entry["taken"], "taken"))


def _cards(given: object, what: str) -> tuple[Card, ...]:
    if not isinstance(given, list) or not all(isinstance(name, str) for name in given):
        raise ValueError(f"{what} must be a list of the names of cards")
    return tuple(map(Card.parse, given))


def _assists(given: object) -> frozenset[Assist]:
    return frozenset(one_of(name, "an assist", Assist) for name in items(given, "a seat's assists"))
