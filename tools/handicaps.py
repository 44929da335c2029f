"""Measures the automatic handicap: the weakest bot against the strongest, in quick games."""

from dataclasses import dataclass
from random import Random
from statistics import median

from kakerlak.games.salad import bots, deal, modes
from kakerlak.games.salad.log import read_referee
from kakerlak.games.salad.records import after_match
from kakerlak.games.salad.rules.referee import Referee
from kakerlak.ui.game import Json, MatchRecord, Player

WEAKEST, STRONGEST = Player(1, bot=1), Player(2, bot=3)
ADAPTING_GAMES = 10


@dataclass(frozen=True)
class Result:
    """The weakest bot's share of the wins, and the length of the median game."""

    weakest_wins: float
    median_cards: float


def play_out(record: MatchRecord, random: Random) -> Referee:
    referee = read_referee(record)
    while not referee.winner:
        state, strength = referee.state, referee.bots[referee.seat]
        answer = bots.answer(strength, state.position, state.card, referee.limit, random)
        referee.judge(answer, lambda cards: tuple(random.sample(cards, len(cards))))
    return referee


def measure(*, adapting: bool, games: int = 1000, seed: int = 0) -> Result:
    """Plays one long evening, with alternating starters. Its first games do not count."""
    random = Random(seed)
    choices = {option.key: option.default for option in modes.OPTIONS}
    choices[modes.AUTO_HANDICAP.key] = adapting
    records: Json = {}
    played = []
    for game in range(ADAPTING_GAMES + games):
        players = (STRONGEST, WEAKEST) if game % 2 else (WEAKEST, STRONGEST)
        setup = deal.set_up(modes.QUICK, players, choices, records, random)
        record = MatchRecord(mode=modes.QUICK.key, players=players, setup=setup, log=[])
        played.append(referee := play_out(record, random))
        records = after_match(records, record, referee, referee.winner or 0)
    counted = played[ADAPTING_GAMES:]
    wins = sum(referee.winner == WEAKEST.seat for referee in counted)
    return Result(wins / games, median(len(referee.turns) for referee in counted))


def main() -> None:
    for label, adapting in (("no handicap", False), ("automatic handicap", True)):
        result = measure(adapting=adapting)
        print(
            f"{label}: the weakest wins {result.weakest_wins:.1%}, "
            f"and the median game has {result.median_cards:g} cards"
        )


if __name__ == "__main__":
    main()
