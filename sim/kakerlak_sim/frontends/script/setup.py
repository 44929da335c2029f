"""Checks what a script has `set` against the set-up that the game would make itself."""

from random import Random

from kakerlak.console.match.start import check_players
from kakerlak.ui.game import Game, Json, MatchRecord, Player
from kakerlak.ui.table import Table
from kakerlak_sim.errors import SimError, quoted

_KINDS = {
    bool: "true or false",
    int: "a number",
    float: "a number",
    str: "text in quotes",
    list: "a list",
    tuple: "a list",
    dict: "an object",
}


def check_setup(
    given: Json, game: Game, mode: str, players: tuple[Player, ...], table: Table
) -> None:
    """Raises SimError for a key that no export would set, or a value of the wrong kind."""
    check_players(game, mode, players, table)
    defaults = {option.key: option.default for option in game.options}
    setup = game.set_up(mode, players, defaults, {}, Random(0))
    usual = game.replay_setup(MatchRecord(mode=mode, players=players, setup=setup, log=[]))
    usual = usual | {key: None for key in game.later_keys if key not in usual}
    for key, value in sorted(given.items()):
        if key not in usual:
            keys = ", ".join(usual)
            raise SimError(f"{game.key} has no set-up key {quoted(key)}; its keys are {keys}")
        wanted, kind = _KINDS.get(type(usual[key])), _KINDS.get(type(value), "null")
        if wanted and wanted != kind:
            raise SimError(f"{game.key}'s set-up key {key} takes {wanted}, but was set to {kind}")
