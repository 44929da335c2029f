"""The `Match` and the `Stage` on which another game plays one round of a party."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, cast

from kakerlak.games.party.log import Round
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.ending import Result
from kakerlak.ui.events import Event
from kakerlak.ui.game import Json, Match, Player
from kakerlak.ui.scene import HoldAction, Stage

_PARTYS_OWN_EVENTS = ("score", "over")


class RoundMatch:
    """Keeps a round's moves in the party's log. `on_result` and then `go_on` follow its end."""

    def __init__(
        self,
        party: Match,
        round: Round,
        *,
        on_result: Callable[[Result], None],
        go_on: Callable[[], None],
        welcome: Callable[[Press], object],
    ) -> None:
        self.record = round.record
        self.stand_in = party.stand_in
        self.other_game = party.other_game
        self.leave = party.leave
        self.show_standings = self.rematch = go_on
        self._party = party
        self._kept = party.other_game(round.game)
        self._on_result = on_result
        self._welcome = welcome
        self._last_records: Json | None = None

    @property
    def records(self) -> Json:
        return self._kept.records if self._last_records is None else self._last_records

    @property
    def away(self) -> Collection[int]:
        return self._party.away

    @property
    def stood_in(self) -> Collection[int]:
        return self._party.stood_in

    def join(self, press: Press) -> bool:
        return False

    def append(self, entry: Json) -> None:
        self.record.log.append(entry)
        self._party.append({"move": entry})

    def save_records(self, records: Json) -> None:
        self._kept.save_records(records)

    def finish(self, records: Json) -> None:
        # Until the round's end is in the log, a power cut would have it finished a second time.
        self._last_records = records

    def announce(self, result: Result) -> None:
        self._on_result(result)
        self._kept.save_records(self.records)

    def between_games(self, press: Press) -> None:
        self._welcome(press)

    def hold_between_games(self, seat: int, button: Button) -> HoldAction | None:
        return None


class _RoundStage:
    """The party's stage, but with a round's players, and without its scores and its end."""

    def __init__(self, stage: Stage, players: Callable[[], Mapping[int, Player]]) -> None:
        self._stage = stage
        self._players = players

    @property
    def players(self) -> Mapping[int, Player]:
        return self._players()

    def emit(self, event: Event) -> None:
        if event.kind not in _PARTYS_OWN_EVENTS:
            self._stage.emit(event)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stage, name)


def round_stage(stage: Stage, players: Callable[[], Mapping[int, Player]]) -> Stage:
    return cast(Stage, _RoundStage(stage, players))
