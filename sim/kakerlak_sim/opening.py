"""Turns --game, --players, --bots and --deal into the match that skips the menus."""

import re
from pathlib import Path

from kakerlak.app import Start
from kakerlak.games import GAMES
from kakerlak.games.salad.rules import Card
from kakerlak.textfile import TextFileError, read_text
from kakerlak.ui.buttons import MAX_SEATS
from kakerlak.ui.game import Player
from kakerlak_sim.errors import SimError, quoted

SALAD = "salad"
MIDDLE_STRENGTH = 2
MOST_DEALT_CARDS = 10_000
LONGEST_DEAL_FILE = 2_000_000

Hands = list[list[str]]


def opening(
    *, game: str | None, people: int | None, bots: int | None, deal: Path | None, wired: int
) -> Start | None:
    """Returns the match that the options ask for, if any. The console has `wired` seats."""
    if game is None and people is None and bots is None and deal is None:
        return None
    game = game or SALAD
    if deal and game != SALAD:
        raise SimError(f"--deal holds Salad hands, so it does not go with --game {game}")
    hands = read_deal(deal) if deal else None
    mode = GAMES[game].mode(GAMES[game].printed_mode)
    people, bots = _share_seats(people, bots, len(hands) if hands else None, mode.fewest)
    seats = people + bots
    if hands and len(hands) != seats:
        raise SimError(
            f"{deal} has hands for {len(hands)} seats, but --players and --bots make {seats}"
        )
    if not mode.fewest <= seats <= mode.most:
        raise SimError(
            f"{game} takes {mode.fewest} to {mode.most} players, bots included, not {seats}"
        )
    if seats > wired:
        raise SimError(f"{seats} players need {seats} seats, but the configuration wires {wired}")
    players = (Player(seat, MIDDLE_STRENGTH * (seat > people)) for seat in range(1, seats + 1))
    return Start(game, tuple(players), setup={"hands": hands} if hands else {})


def _share_seats(
    people: int | None, bots: int | None, dealt: int | None, fewest: int
) -> tuple[int, int]:
    if people is None:
        people = max(dealt - (bots or 0), 0) if dealt else 1
    if bots is None:
        bots = max((dealt or fewest) - people, 0)
    return people, bots


def read_deal(path: Path) -> Hands:
    """Reads a deal file, which has a line for each seat, top card first."""
    try:
        lines = read_text(path, limit=LONGEST_DEAL_FILE).split("\n")
    except TextFileError as error:
        raise SimError(str(error)) from None
    hands = []
    for number, line in enumerate(lines, 1):
        # A spreadsheet may quote each cell, and begin with a line that names its separator.
        if number == 1 and re.fullmatch(r'"?sep=."?', line.strip(" ")):
            continue
        if names := re.findall(r'[^\s,;"]+', line.partition("#")[0].lower()):
            if len(names) > MOST_DEALT_CARDS:
                raise SimError(f"{path}, line {number}: over {MOST_DEALT_CARDS:,} cards in a hand")
            hands.append([_card(name, f"{path}, line {number}") for name in names])
    if not 2 <= len(hands) <= MAX_SEATS:
        raise SimError(
            f"{path} needs a line of cards for each of 2 to {MAX_SEATS} seats, and has {len(hands)}"
        )
    return hands


def _card(name: str, where: str) -> str:
    try:
        Card.parse(name)
    except ValueError:
        raise SimError(
            f"{where}: {quoted(name)} is no card; use tomato, lettuce, pepper or cauliflower, "
            "with taboo- before it for a taboo card"
        ) from None
    return name
