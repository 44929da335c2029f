"""Brings the shipped English clips up to date, and has Whisper listen to those that changed.

A line that Whisper gets wrong is said in another way, and the first way that it gets right is kept.
"""

import argparse
import hashlib
import json
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from kakerlak.commands.progress import progress
from kakerlak.console.sounds import own_cues, spoken_cues
from kakerlak.games import GAMES
from kakerlak.ui.package_files import game_voices
from kakerlak.voice import files, pack, render
from kakerlak.voice.pack import Line, Pack
from tools.voices_listener import Listener, is_right

VOICE = render.VOICES["en"]
HEARD = Path(__file__).with_name("voices_heard")
LEAST_RIGHT = 0.93
"""The aim is 0.95, which clips that are heard alone do not reach yet."""
MOST_BYTES = 4_000_000


@dataclass(frozen=True)
class Heard:
    """What Whisper made of the file with this digest. `take` is the last that was tried."""

    digest: str
    take: int
    text: str


def shipped_packs() -> list[tuple[Pack, dict[str, Line]]]:
    """Returns the console's pack and each built-in game's, with the lines that it should hold."""
    cues = {pack.SHIPPED: spoken_cues(())}
    for game in GAMES.values():
        if game.package().startswith("kakerlak.games."):
            cues[game_voices[game.package()]] = own_cues(game)
    return [(Pack.read(folder / "en"), pack.lines(cues[folder], "en")) for folder in cues]


def _heard_file(shipped: Pack) -> Path:
    home = "console" if shipped.folder.parent == pack.SHIPPED else shipped.folder.parents[2].name
    return HEARD / f"{home}.json"


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:12]


def read_heard(shipped: Pack) -> dict[str, Heard]:
    """Returns the results that are about today's files."""
    path = _heard_file(shipped)
    stored = json.loads(path.read_bytes()) if path.exists() else {}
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
    renderer = cache(lambda: render.Renderer(render.find_model(VOICE), "en", options.threads))
    listener = cache(lambda: Listener(options.threads))
    for shipped, lines in shipped_packs():
        _update(replace(shipped, voice=VOICE), lines, options.takes, renderer, listener)
    return _report()


def _update(
    shipped: Pack,
    lines: dict[str, Line],
    takes: int,
    renderer: Callable[[], render.Renderer],
    listener: Callable[[], Listener],
) -> None:
    render.update(shipped, lines.values(), renderer, progress("Rendering"), plain_words=True)
    heard = read_heard(shipped)
    takes = min(takes, len(render.TAKES))
    unsure = [name for name in misheard(shipped, heard) if heard[name].take < takes - 1]
    due = [line for name, line in lines.items() if name not in heard or name in unsure]
    try:
        for line in progress("Listening")(due if takes else []):
            if line.name not in heard:
                path = shipped.folder / shipped.entries[line.name].file
                heard[line.name] = Heard(digest(path), 0, listener().listen(files.load(path)))
            while (
                not is_right(line.text, (last := heard[line.name]).text) and last.take < takes - 1
            ):
                heard[line.name] = _next_take(shipped, line, last, renderer(), listener())
    finally:
        _write(shipped, heard)


def _next_take(
    shipped: Pack, line: Line, last: Heard, renderer: render.Renderer, listener: Listener
) -> Heard:
    """Says a line in another way, which replaces its clip if Whisper gets it right."""
    entry, take = shipped.entries[line.name], last.take + 1
    path = shipped.folder / entry.file
    with TemporaryDirectory() as folder:
        tried = Path(folder, path.name)
        seconds = renderer.save(line, tried, take)
        if not is_right(line.text, text := listener.listen(files.load(tried))):
            return replace(last, take=take)
        size = path.write_bytes(tried.read_bytes())
    shipped.entries[line.name] = replace(entry, seconds=seconds, size=size)
    shipped.write()
    return Heard(digest(path), take, text)


def _write(shipped: Pack, heard: dict[str, Heard]) -> None:
    rows = (f"{json.dumps(name)}: {json.dumps(asdict(heard[name]))}" for name in sorted(heard))
    _heard_file(shipped).write_bytes(("{\n" + ",\n".join(rows) + "\n}\n").encode())


def _report() -> int:
    wrong: list[Line] = []
    count = total_bytes = 0
    for shipped, lines in shipped_packs():
        heard = read_heard(shipped)
        for name in misheard(shipped, heard):
            print(f"{name}: {lines[name].text!r} was heard as {heard[name].text!r}")
        right = heard.keys() - misheard(shipped, heard)
        wrong += [line for name, line in lines.items() if name not in right]
        count += len(lines)
        total_bytes += size(shipped)
    print(f"{count - len(wrong)} of {count} right, in {total_bytes:,} bytes")
    good = not any(line.is_word for line in wrong) and 1 - len(wrong) / count >= LEAST_RIGHT
    return 0 if good and total_bytes < MOST_BYTES else 1


if __name__ == "__main__":
    sys.exit(main())
