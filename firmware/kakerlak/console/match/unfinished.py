"""The matches that were quit or interrupted, and can be taken up again."""

from dataclasses import asdict, dataclass

from kakerlak.storage.store import Store
from kakerlak.ui.buttons import MAX_SEATS
from kakerlak.ui.game import Json

_STAND_INS = "console.stand-ins"
_RECORDS = "console.unfinished"
_SHAPE = {"game": str, "mode": str, "players": list, "setup": dict, "log": list, "stand_ins": dict}


@dataclass(frozen=True, kw_only=True)
class UnfinishedMatch:
    """A match as it is stored, with its stand-ins."""

    game: str
    mode: str
    players: list[Json]
    setup: Json
    log: list[Json]
    stand_ins: Json
    """For each seat that has had a stand-in, whether it has one now."""

    def seats(self, *, bots: bool) -> list[int]:
        """Returns the seats of its people, or of its bots too. A garbled one is left out."""
        seats = [each.get("seat") for each in self.players if bots or not each.get("bot")]
        return [seat for seat in range(1, MAX_SEATS + 1) if seat in seats]


class Unfinished:
    """Keeps unfinished matches until another has been played to its end.

    The store holds one match in progress. Any other is a copy in the console's records.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def in_progress(self) -> UnfinishedMatch | None:
        """The match that the store is writing to. At a boot, that is the interrupted one."""
        match = self._store.unfinished
        if match is None:
            return None
        return UnfinishedMatch(
            game=match.game,
            mode=match.mode,
            players=match.players,
            setup=match.setup,
            log=match.log,
            stand_ins=self._store.records(_STAND_INS),
        )

    def matches(self) -> list[UnfinishedMatch]:
        """Returns the latest, and then the longest of the others.

        So a child who starts and quits one game after another pushes no real game out.
        """
        current = self.in_progress
        found = [*([current] if current else []), *self._copies()]
        return found[:1] + sorted(found[1:], key=lambda match: -len(match.log))[:1]

    def begin(self, game: str, mode: str, players: list[Json], setup: Json) -> None:
        """Makes a new match the one in progress."""
        self.put_aside()
        self.save_stand_ins({})
        self._store.begin_match(game, mode, players, setup)

    def save_stand_ins(self, stand_ins: Json) -> None:
        self._store.save_records(_STAND_INS, stand_ins)

    def put_aside(self) -> None:
        """Ends the match in progress, if there is one, and keeps a copy of it."""
        if self._store.unfinished:
            self._save(self.matches())
            self._store.abandon_match()

    def take_up(self, match: UnfinishedMatch) -> None:
        """Makes one of `matches` the match in progress."""
        if match == self.in_progress:
            return
        self.begin(match.game, match.mode, match.players, match.setup)
        self.save_stand_ins(match.stand_ins)
        for entry in match.log:
            self._store.append(entry)
        self._save([other for other in self._copies() if other != match])

    def drop(self, match: UnfinishedMatch) -> None:
        if match == self.in_progress:
            self._store.abandon_match()
        self._save([other for other in self._copies() if other != match])

    def clear(self) -> None:
        self._save([])

    def _copies(self) -> list[UnfinishedMatch]:
        stored = self._store.records(_RECORDS).values()
        return [UnfinishedMatch(**copy) for copy in stored if _has_shape(copy)]

    def _save(self, matches: list[UnfinishedMatch]) -> None:
        self._store.save_records(_RECORDS, {str(n): asdict(m) for n, m in enumerate(matches, 1)})


def _has_shape(copy: object) -> bool:
    if not isinstance(copy, dict) or {key: type(part) for key, part in copy.items()} != _SHAPE:
        return False
    return all(isinstance(each, dict) for each in (*copy["players"], *copy["log"]))
