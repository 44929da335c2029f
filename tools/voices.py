"""Brings the shipped English clips up to date, and has Whisper listen to those that changed.

A line that Whisper gets wrong is said in another way, and the first way that it gets right is kept.
"""

import argparse
import hashlib
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path

from kakerlak.app import all_cues
from kakerlak.voice import pack, render
from kakerlak.voice.pack import Line, Pack
from tools.voices_listener import Listener, is_right

FOLDER = pack.SHIPPED / "en"
HEARD = Path(__file__).with_name("voices_heard.json")
LEAST_RIGHT = 0.95
MOST_BYTES = 4_000_000

_BATCH = 30
"""Results are saved after this many clips."""


@dataclass(frozen=True)
class Heard:
    """What Whisper made of the file with this digest, which is the line's `take`."""

    digest: str
    take: int
    text: str


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:12]


def read_heard(shipped: Pack) -> dict[str, Heard]:
    """Returns the results that are about today's files."""
    stored = json.loads(HEARD.read_bytes()) if HEARD.exists() else {}
    return {
        name: Heard(**stored[name])
        for name, entry in shipped.entries.items()
        if name in stored and stored[name]["digest"] == digest(shipped.folder / entry.file)
    }


def misheard(shipped: Pack, heard: dict[str, Heard]) -> list[str]:
    return [name for name, it in heard.items() if not is_right(shipped.entries[name].text, it.text)]


def size(shipped: Pack) -> int:
    return sum(path.stat().st_size for path in shipped.folder.iterdir())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=0, help="default: one for each core")
    parser.add_argument("--takes", type=int, default=len(render.TAKES), help="0 skips Whisper")
    options = parser.parse_args()
    voice = render.VOICES["en"]
    renderer = cache(lambda: render.Renderer(render.find_model(voice), "en", options.threads))
    listener = cache(lambda: Listener(options.threads))
    lines = pack.lines(all_cues(), "en")
    shipped = replace(Pack.read(FOLDER), voice=voice)
    render.update(
        shipped, lines.values(), renderer, lambda it: print(it.name, flush=True), plain_words=True
    )
    heard = read_heard(shipped)
    for take in range(min(options.takes, len(render.TAKES))):
        if take:
            due = [lines[name] for name in misheard(shipped, heard) if heard[name].take < take]
        else:
            due = [line for name, line in lines.items() if name not in heard]
        for at in range(0, len(due), _BATCH):
            _check(shipped, heard, due[at : at + _BATCH], take, renderer, listener())
    _write(heard)
    return _report(shipped, heard, lines)


def _check(
    shipped: Pack,
    heard: dict[str, Heard],
    lines: Sequence[Line],
    take: int,
    renderer: Callable[[], render.Renderer],
    listener: Listener,
) -> None:
    """Listens to the clips as they are, or to a further take, which is kept if it is right."""
    kept = {line: shipped.folder / shipped.entries[line.name].file for line in lines}
    tried = {line: path.with_stem(f".take-{path.stem}") for line, path in kept.items() if take}
    try:
        seconds = {line: renderer().save(line, path, take) for line, path in tried.items()}
        for line, text in listener.listen(tried or kept).items():
            if take and is_right(line.text, text):
                tried[line].replace(kept[line])
                entry = shipped.entries[line.name]
                shipped.entries[line.name] = replace(entry, seconds=seconds[line])
            elif take:
                text = heard[line.name].text
            heard[line.name] = Heard(digest(kept[line]), take, text)
    finally:
        for path in tried.values():
            path.unlink(missing_ok=True)
        shipped.write()
        _write(heard)
    print(f"Whisper has heard take {take + 1} of {len(lines)} clips", flush=True)


def _write(heard: dict[str, Heard]) -> None:
    rows = (f"{json.dumps(name)}: {json.dumps(asdict(heard[name]))}" for name in sorted(heard))
    HEARD.write_bytes(("{\n" + ",\n".join(rows) + "\n}\n").encode())


def _report(shipped: Pack, heard: dict[str, Heard], lines: dict[str, Line]) -> int:
    wrong = misheard(shipped, heard)
    for name in wrong:
        print(f"{name}: {lines[name].text!r} was heard as {heard[name].text!r}")
    right = heard.keys() - wrong
    seconds = sum(entry.seconds for entry in shipped.entries.values())
    print(f"{len(right)} of {len(lines)} right; {seconds:.0f} s in {size(shipped):,} bytes")
    words_right = all(name in right for name, line in lines.items() if line.is_word)
    good = words_right and len(right) >= LEAST_RIGHT * len(lines) and size(shipped) < MOST_BYTES
    return 0 if good else 1


if __name__ == "__main__":
    sys.exit(main())
