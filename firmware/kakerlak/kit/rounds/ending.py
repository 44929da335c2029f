"""Works out a contest's result: winners, awards, records and the next handicap."""

from collections.abc import Iterator

from kakerlak.kit import awards, records
from kakerlak.kit.records import BEST
from kakerlak.kit.rounds.hooks import Hooks
from kakerlak.kit.rounds.referee import Referee
from kakerlak.kit.rounds.tally import Tally
from kakerlak.kit.stage import art
from kakerlak.kit.stand_ins import Company
from kakerlak.ui.ending import HandicapChange, Result
from kakerlak.ui.game import Json, Match
from kakerlak.ui.sprites import ICONS

STARS = "stars"


def conclude(game: Hooks, referee: Referee, match: Match) -> tuple[Result, Json]:
    """Returns the result, and the records with the match in them."""
    tally, kept, company = referee.tally, match.records, Company(match)
    owners = {seat: records.owner(player) for seat, player in company.players.items()}
    # A seat that a stand-in played keeps its best score and its stars.
    people = [seat for seat in company.people if seat not in match.stood_in]
    winners = tuple(sorted(game.winners(tally)))
    # A party's round is too short for the records, and the party judges its stand-ins itself.
    if not referee.in_party:
        winners = tuple(seat for seat in winners if company.credited(seat, _stood_in(tally, seat)))
        for who in {owners[seat] for seat in winners}:
            kept = records.with_win(kept, who)
        for seat in people:
            if (earned := tally.scores[seat] - referee.first_scores[seat]) > 0:
                kept = records.with_best(kept, BEST, owners[seat], earned)
    changes = {}
    next_stars = game.next_stars(tally, people) if people and referee.adapts else {}
    for seat, stars in next_stars.items():
        stars = max(0, min(stars, game.most_stars))
        if stars != tally.first_stars[seat]:
            kept = records.with_count(kept, STARS, owners[seat], stars)
            before, balloon = tally.first_stars[seat], art.ICONS["large-balloon"]
            changes[seat] = HandicapChange(ICONS["star"], before, stars, balloon)
    result = Result(
        winners=winners,
        awards=awards.share_out(tally.seats, *_own_awards(game, tally), *_usual_awards(tally)),
        handicaps=changes,
        scores=tally.scores,
        best=records.count(kept, BEST, owners[tally.seats[0]]) if len(owners) == 1 else None,
    )
    return result, kept


def _stood_in(tally: Tally, seat: int) -> list[bool]:
    return [seat in round.stand_ins for round in tally.rounds if seat in round.seats]


def _own_awards(game: Hooks, tally: Tally) -> Iterator[awards.Earned]:
    """Yields the game's awards, but not for a seat at which a stand-in may have earned one."""
    for earned in game.awards(tally):
        yield {seat: award for seat, award in earned.items() if not any(_stood_in(tally, seat))}


def _usual_awards(tally: Tally) -> Iterator[awards.Earned]:
    asked = {
        seat: [r for r in tally.rounds if seat in r.seats and seat not in r.stand_ins]
        for seat in tally.seats
    }
    times = {
        seat: [r.answers[seat].ms for r in rounds if seat in r.right and seat in r.answers]
        for seat, rounds in asked.items()
    }
    erred = {seat: sum(seat in r.wrong for r in rounds) for seat, rounds in asked.items()}
    runs = {
        seat: awards.longest_run(seat in r.right for r in rounds) if times[seat] else 0
        for seat, rounds in asked.items()
    }
    quickest = {seat: min(times[seat], default=0) for seat in asked}
    yield awards.best(awards.QUICKEST, quickest, lowest=True, show=awards.show_milliseconds)
    flawless = {seat: len(times[seat]) > 1 and not erred[seat] for seat in asked}
    yield awards.each(awards.FLAWLESS, flawless, show=None)
    yield awards.best(awards.LONGEST_RUN, runs)
    yield awards.each(awards.RIGHT_ANSWERS, {seat: len(times[seat]) for seat in asked})
    yield awards.each(awards.NEVER_GAVE_UP, erred, show=None)
