"""The party, as the console sees it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from kakerlak.games import GAMES
from kakerlak.games.party import log, rules
from kakerlak.games.party.host import Host, fits, with_opponent
from kakerlak.games.party.scenes import Scoreboard
from kakerlak.games.party.views.oled import ART
from kakerlak.kit.pages import Line, records_screen
from kakerlak.kit.records import BEST, WINS, counts, well_formed, without
from kakerlak.ui.game import (
    FAMILY_MODE,
    BadMatchError,
    Game,
    Json,
    Match,
    MatchRecord,
    Player,
    ReplayStep,
    Until,
)
from kakerlak.ui.options import Value
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.table import Table
from kakerlak.ui.translation import N_

_SALAD = "salad"
_ENDS_OF_A_MATCH = (Until("over"), Until("standings"))


class Party(Game):
    """Five short rounds, drawn from the games that offer one."""

    key = "party"
    title = N_("Party")
    modes = (replace(FAMILY_MODE, line=N_("Five short games in a row.")),)
    art = ART
    takes_stand_ins = True

    def set_up(
        self,
        mode: str,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        games = [game for game in GAMES.values() if fits(game, with_opponent(players))]
        if not games:
            raise BadMatchError("no game offers a round for these players")
        return {"games": [game.key for game in _draw(games, random)], "rounds": []}

    def play(self, stage: Stage, match: Match) -> Scene:
        return Scoreboard(stage, Host(stage, match))

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        return records_screen(stage, seat, records, Line(BEST, N_("Most points")))

    def read_records(self, records: Json) -> Json:
        return well_formed(records, **dict.fromkeys((WINS, BEST), counts))

    def forget(self, records: Json, character: str) -> Json:
        return without(records, character)

    def replay_setup(self, record: MatchRecord) -> Json:
        replayed = []
        for round in log.read_rounds(record.log):
            people = tuple(Player(seat) for seat in round.seats)
            setup = round.game.replay_setup(round.record)
            again = replace(round.record, players=people, setup=setup)
            replayed.append(log.beginning(round.game, again))
        return record.setup | {"rounds": replayed}

    def replay(self, record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
        rounds = log.read_rounds(record.log)
        for round in rounds:
            yield Until("round")
            steps = round.game.replay(round.record, table)
            yield from (step for step in steps if step not in _ENDS_OF_A_MATCH)
        if rounds and rounds[-1].gains:
            yield Until("over" if len(rounds) == rules.ROUNDS else "score")


def _draw(games: list[Game], random: Random) -> list[Game]:
    """Returns a game for each round, with a hand of Salad in the middle.

    The last is one that a single player can win. Games repeat only if there are too few.
    """
    salad = [game for game in games if game.key == _SALAD]
    others = [game for game in games if game.key != _SALAD] or games
    random.shuffle(others)
    last = next((game for game in others if not game.together), others[0])
    others.sort(key=lambda game: game is last)
    drawn = list(islice(cycle(others), rules.ROUNDS - 1 - len(salad)))
    middle = rules.ROUNDS // 2
    return [*drawn[:middle], *salad, *drawn[middle:], last]
