"""Where the page's speech comes from: clips that arrive late, or else the device's own voice."""

from array import array
from collections.abc import Callable, Iterable
from pathlib import Path

from kakerlak.app import all_cues
from kakerlak.voice import RATE, Samples, pack
from kakerlak.voice.pack import Entry, Pack

_LETTERS_A_SECOND = 13
_LEAD_SECONDS = 0.4
_SPOKEN = ".device"


def use_voices(decode: Callable[[bytes], bytes], device_languages: Iterable[str]) -> set[str]:
    """Returns the languages whose `say` events the device's own voice must speak.

    Those get a pack of silences, so that the games wait for each line as usual. It lacks the five
    answers, which keep their tunes: a device's voice starts too late for them.
    """
    silences: dict[Path, float] = {}
    languages = {each for each in device_languages if not Pack.read(pack.SHIPPED / each).entries}
    for language in languages:
        silent = Pack(pack.SHIPPED / language, "device")
        silent.folder.mkdir(exist_ok=True)
        for name, line in pack.lines(all_cues(), language).items():
            if not line.is_word:
                path = silent.folder / f"{name}{_SPOKEN}"
                path.touch()
                silences[path] = _LEAD_SECONDS + len(line.text) / _LETTERS_A_SECOND
                silent.entries[name] = Entry(path.name, line.text, silences[path])
        silent.write()

    def load(path: Path) -> Samples:
        if path in silences:
            return array("h", bytes(2 * round(silences[path] * RATE)))
        # A clip's file is empty until the clips have been fetched.
        ogg = path.read_bytes()
        return array("h", decode(ogg) if ogg else b"")

    pack.use_decoder(load)
    return languages
