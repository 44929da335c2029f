"""What the console keeps for a game, offered to a party that plays a round of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random

from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.matches import read_records
from kakerlak.storage.store import Store
from kakerlak.ui.game import Game, Json, MatchRecord, Player
from kakerlak.ui.options import Value


@dataclass(frozen=True)
class KeptGame:
    """The console's `OtherGame`. That of a demo never `saves`."""

    game: Game
    choices: Mapping[str, Value]
    lineup: Lineup
    store: Store
    random: Random
    saves: bool

    @property
    def records(self) -> Json:
        return read_records(self.store, self.game)

    def save_records(self, records: Json) -> None:
        if self.saves:
            self.store.save_records(self.game.key, records)

    def set_up_round(self, players: Iterable[Player]) -> MatchRecord:
        game, roster = self.game, self.lineup.roster
        cast = tuple(replace(each, choices=roster.choices(game, each)) for each in players)
        setup = game.set_up_round(cast, self.choices, self.records, self.random)
        # With the game's options, the round's lesson can give no less time than the round.
        cast = tuple(replace(each, choices={**self.choices, **each.choices}) for each in cast)
        mode = game.party_mode or game.printed_mode
        return MatchRecord(mode=mode, players=cast, setup=setup, log=[])

    def is_new_to(self, player: Player) -> bool:
        return self.lineup.first_times.is_new(self.game, player)

    def note_met(self, players: Iterable[Player]) -> None:
        self.lineup.first_times.note(self.game, players)
