"""What the console's own screens play and say."""

import sys
from collections.abc import Iterable

from kakerlak.ui.characters import CHARACTERS, ROBOT
from kakerlak.ui.cues import Cue, cues_in
from kakerlak.ui.game import Game


def spoken_cues(games: Iterable[Game]) -> list[Cue]:
    """Returns every cue with words that the console or these games can play, each once."""
    cues = [*cues_in(sys.modules[__name__]), *(c.called for c in (*CHARACTERS.values(), ROBOT))]
    for game in games:
        cues += game.cues()
    return list({cue.name: cue for cue in cues if cue.words}.values())
