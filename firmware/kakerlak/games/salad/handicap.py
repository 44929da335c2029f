"""Works out each player's cards and time from their assists and their earlier wins.

A win raises a character's lead by one. Only the differences at a table count: a lead over the
others gives the leader more cards, and the others more time.
"""

from kakerlak.games.salad.modes import CARDS, COACH, FAMILY_SECONDS, NO_FIBS, SECONDS, TIME
from kakerlak.games.salad.rules.referee import LONGEST_SECONDS, Assist
from kakerlak.kit.records import count, owner
from kakerlak.ui.game import Json, Player
from kakerlak.ui.options import Option

LONGEST_LEAD = 10
CARDS_PER_LEAD = 2
TIME_PER_LEAD = 0.15


def assists(player: Player) -> list[Assist]:
    """Returns the assists that a player has chosen."""
    chosen = {
        Assist.TIME: _choice(player, TIME) > int(TIME.default),
        Assist.COACH: _choice(player, COACH),
        Assist.NO_FIBS: _choice(player, NO_FIBS),
    }
    return [assist for assist, on in chosen.items() if on]


def extra_cards(players: tuple[Player, ...], records: Json) -> dict[int, int]:
    """Returns, by seat, how many cards each player's lead over the last at this table costs."""
    leads = _leads(players, records)
    return {p.seat: CARDS_PER_LEAD * (leads[owner(p)] - min(leads.values())) for p in players}


def cards(players: tuple[Player, ...], records: Json) -> list[int]:
    """Returns what is added to each player's hand."""
    extra = extra_cards(players, records)
    return [_choice(player, CARDS) + extra[player.seat] for player in players]


def times(players: tuple[Player, ...], records: Json) -> list[float]:
    """Returns what each player's time limit is multiplied by."""
    leads = _leads(players, records)
    return [_time(p, max(leads.values()) - leads[owner(p)]) for p in players]


def most_time(player: Player) -> float:
    """Returns the most seconds that any game could give this player for a card."""
    limit = max(
        float(player.choices.get(each.key, each.default)) for each in (SECONDS, FAMILY_SECONDS)
    )
    return min(limit * _time(player, LONGEST_LEAD), LONGEST_SECONDS)


def adapt(players: tuple[Player, ...], winner: int, records: Json) -> Json:
    """Returns the records after this seat has won.

    The lowest lead at the table stays what it was. So two strong players who take turns to win
    neither climb nor sink, and are as far ahead of a child as before.
    """
    own = _leads(players, records)
    lowest = min(own.values())
    for player in players:
        own[owner(player)] += player.seat == winner
    rise = min(own.values()) - lowest
    if max(own.values()) - rise > LONGEST_LEAD:
        # The winner is at the limit, so the others' leads drop instead.
        rise += 1
    moved = {who: max(lead - rise, 0) for who, lead in own.items()}
    return records | {"leads": records.get("leads", {}) | moved}


def _leads(players: tuple[Player, ...], records: Json) -> dict[str, int]:
    return {owner(player): count(records, "leads", owner(player)) for player in players}


def _choice(player: Player, option: Option) -> int:
    return int(player.choices.get(option.key, option.default))


def _time(player: Player, behind: int) -> float:
    return _choice(player, TIME) / 100 * (1 + TIME_PER_LEAD * behind)
