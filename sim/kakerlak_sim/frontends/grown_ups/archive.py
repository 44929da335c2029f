"""Packs a family's recordings into a zip, and finds the recordings among files that are loaded."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import folder, pack
from kakerlak.voice.cues import all_cues

MOST_FILES = 5000
MOST_BYTES = 500_000_000


class _RefusedError(Exception):
    """Its message is the key of the text that says why."""


def export(recordings: str, target: str) -> None:
    """Writes a zip of the languages' folders. However it is unpacked, the commands take it."""
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(Path(recordings).glob("*/*")):
            archive.write(path, path.relative_to(recordings))


def look(chosen: str, work: str, language: str) -> str:
    """Returns `Found` of web/types/grown-ups.d.ts, as JSON, for the zips and sounds in `chosen`.

    A file that is in no language's folder is taken to be in `language`.
    """
    skipped = []
    try:
        for path, content in _files(Path(chosen)):
            codes = [part.lower() for part in path.parent.parts if part.lower() in LANGUAGES]
            target = Path(work, codes[-1] if codes else language, path.name)
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists():
                skipped.append(path.name)
            else:
                target.write_bytes(content)
    except _RefusedError as error:
        return json.dumps({"trouble": str(error)})
    sounds = []
    for code in LANGUAGES:
        if Path(work, code).exists():
            found = folder.look(Path(work), code, pack.lines(all_cues(), code))
            sounds += [(code, name, str(path)) for name, path in found.recordings.items()]
            skipped += [problem.path.name for problem in found.problems]
    return json.dumps({"sounds": sounds, "skipped": skipped})


def _files(chosen: Path) -> Iterator[tuple[PurePosixPath, bytes]]:
    for path in sorted(chosen.iterdir()):
        content = path.read_bytes()
        if content.startswith(b"PK") or path.suffix.lower() == ".zip":
            yield from _members(path)
        else:
            yield PurePosixPath(path.name), content


def _members(path: Path) -> Iterator[tuple[PurePosixPath, bytes]]:
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if len(members) > MOST_FILES or sum(it.file_size for it in members) > MOST_BYTES:
                raise _RefusedError("loadTooLarge")
            for member in members:
                # Windows PowerShell writes its own separator.
                name = member.filename.replace("\\", "/")
                if name.rpartition("/")[2].strip("."):
                    yield PurePosixPath(name), archive.read(member)
    except _RefusedError:
        raise
    except Exception:  # A damaged or locked zip raises errors of many kinds.
        raise _RefusedError("loadDamaged") from None
