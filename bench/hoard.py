"""Makes a save and a folder of voices that are far larger than a family's."""

from contextlib import closing
from pathlib import Path

import numpy as np
import soundfile

from bench.games import Sitting, seated
from bench.worker import QueuedWorker
from kakerlak.app import Start, all_cues
from kakerlak.storage.history import read_match
from kakerlak.storage.store import KEPT_MATCHES, Store, Trouble
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import files, pack

MATCHES = 10 * KEPT_MATCHES

_RATE = 44_100


def save(folder: Path) -> Path:
    """Stores one whole game of Salad, ten times as often as a console keeps matches."""
    with closing(Sitting(folder / "one-game", seed=1)) as sitting:
        sitting.play(Start("salad", seated(2, 2)))
    match, worker = read_match(folder / "one-game"), QueuedWorker()
    with closing(Store(folder / "save", worker, _refuse, kept_matches=MATCHES)) as store:
        for _ in range(MATCHES):
            store.begin_match(match.game, match.mode, match.players, match.setup)
            for entry in match.log:
                store.append(entry)
            store.finish_match({})
            worker.run_all()
    return folder / "save"


def voices(folder: Path) -> Path:
    """Records every line in every language, in stereo and with a second's wait at each end."""
    word = next(file for each in pack.shipped_folders() for file in each.glob("en/tomato.*"))
    sound, silence = files.read(word)[0], np.zeros(_RATE)
    take = np.concatenate((silence, sound, silence))
    soundfile.write(folder / "take.wav", np.column_stack((take, take)), _RATE)
    for language in LANGUAGES:
        (folder / "voices" / language).mkdir(parents=True)
        for name in pack.lines(all_cues(), language):
            (folder / "voices" / language / f"{name}.wav").hardlink_to(folder / "take.wav")
    return folder / "voices"


def _refuse(trouble: Trouble) -> None:
    raise RuntimeError(f"the save is in trouble: {trouble}")
