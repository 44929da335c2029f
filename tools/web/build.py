"""Builds the static site.

All but index.html, the manifest and the service worker lies in a folder named after its content's
hash. So no cache, a host's or a browser's, can give a page a file of another version.
"""

import base64
import hashlib
import json
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path

from kakerlak.errors import FixableError
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import VoiceError, pack
from kakerlak_sim.frontends.keys import ARROW_KEYS, KEY_ORDER, SEAT_KEYS
from kakerlak_sim.frontends.web.texts import texts
from tools.web.art import write_art

ROOT = Path(__file__).parent.parent.parent
WEB = ROOT / "web"
SITE = ROOT / "build/web"

_MODULES = WEB / "node_modules"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_COUNTED = ("pyodide.asm.wasm", "python_stdlib.zip", "console.zip")
"""The large files that the first frame waits for, and that the progress bar follows."""
_LIBRARIES = ("gpiozero", "colorzero", "luma.core", "luma.oled")
_UNUSED = {"__pycache__", "bootfs", "doctor", "legacy", "script", "terminal", "window"}
_TOP = ("index.html", "manifest.json", "sw.js")


class BuildError(FixableError):
    """The site cannot be built or served."""


def build(site: Path = SITE, voices: Path | None = None) -> None:
    """`voices` is a folder of packs, as `kakerlak voice make` writes them."""
    if not (_MODULES / "pyodide").is_dir() or not shutil.which("node"):
        raise BuildError("Pyodide is missing", "install npm, and run: make web")
    if site.exists() and not (site.is_dir() and all(map(_is_ours, site.iterdir()))):
        raise BuildError(f"{site} holds other files", "name an empty folder")
    packs = _packs(voices)
    with tempfile.TemporaryDirectory() as name:
        work, app = Path(name), Path(name, "app")
        shutil.copytree(WEB / "src", app)
        for file in _RUNTIME:
            shutil.copy(_MODULES / "pyodide" / file, app)
        shutil.copy(_MODULES / "opus-decoder/dist/opus-decoder.min.js", app)
        write_art(app / "art")
        _gather_python(work / "python", packs)
        _precompile(work / "python", app)
        _write_clips(app / "clips.zip", packs)
        (app / "licences.txt").write_text(_licences(), encoding="utf-8")
        (app / "built.js").write_text(f"export default {json.dumps(_facts(app))};\n")
        publish(app, site)


def publish(app: Path, site: Path) -> None:
    """Makes a site of the files in `app`, in place of the site that was there."""
    hashes = {path.relative_to(app).as_posix(): _digest(path.read_bytes()) for path in _files(app)}
    top = {name: (WEB / name).read_text(encoding="utf-8") for name in _TOP}
    version = "app-" + hashlib.sha256(json.dumps([hashes, top]).encode()).hexdigest()[:12]
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(app, site / version)
    listing = json.dumps({f"{version}/{name}": digest for name, digest in hashes.items()})
    for name, text in top.items():
        filled = text.replace("@VERSION@", version).replace('"@FILES@"', repr(listing))
        (site / name).write_text(filled, encoding="utf-8")


def _is_ours(path: Path) -> bool:
    return path.name in (*_TOP, ".DS_Store") or path.name.startswith("app-")


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _digest(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _packs(voices: Path | None) -> dict[str, pack.Pack]:
    """Returns the site's packs, each by its place among the page's Python."""

    def read(folder: Path) -> dict[str, pack.Pack]:
        try:
            packs = {language: pack.Pack.read(folder / language) for language in LANGUAGES}
        except VoiceError as error:
            raise BuildError(f"a pack in {folder}: {error.cause}", error.fix) from None
        return {language: each for language, each in packs.items() if each.entries}

    own = read(voices) if voices else {}
    if voices and not own:
        raise BuildError(f"{voices} holds no pack", "run: kakerlak voice make")
    shipped = [each for folder in _shipped_folders() for each in read(folder).values()]
    return {
        each.folder.relative_to(pack.SHIPPED.parent.parent).as_posix(): each
        for each in shipped
        if each.folder.name not in own
    } | {f"kakerlak/voice/{language}": each for language, each in own.items()}


def _shipped_folders() -> list[Path]:
    """Returns the folders of packs of the console and its built-in games."""
    return [pack.SHIPPED, *sorted(pack.SHIPPED.parent.glob("games/*/assets/voice"))]


def _clips(packs: dict[str, pack.Pack]) -> Iterator[tuple[Path, str, bool]]:
    """Yields each clip's file, its place among the page's Python, and whether it can come late."""
    for place, each in packs.items():
        for entry in each.entries.values():
            if (path := each.folder / entry.file).is_file():
                yield path, f"{place}/{entry.file}", path.suffix != ".wav"


def _gather_python(folder: Path, packs: dict[str, pack.Pack]) -> None:
    def unused(parent: str, names: list[str]) -> set[str]:
        return {name for name in names if name in _UNUSED or name.endswith(".po")} | {*LANGUAGES}

    for package in ("kakerlak", "kakerlak_sim", *_LIBRARIES):
        source = import_module(package).__path__[0]
        shutil.copytree(source, folder.joinpath(*package.split(".")), ignore=unused)
    games = metadata.distribution("kakerlak").read_text("entry_points.txt") or ""
    (folder / "kakerlak.dist-info").mkdir()
    (folder / "kakerlak.dist-info/entry_points.txt").write_text(games, encoding="utf-8")
    (folder / "kakerlak.dist-info/METADATA").write_text("Name: kakerlak\n", encoding="utf-8")
    for place, each in packs.items():
        (folder / place).mkdir()
        shutil.copy(each.folder / pack.INDEX, folder / place)
    for path, place, late in _clips(packs):
        (folder / place).write_bytes(b"" if late else path.read_bytes())


def _precompile(python: Path, app: Path) -> None:
    """Only Pyodide's own Python can write its bytecode, so this part runs under Node."""
    command = [
        "node",
        WEB / "precompile.js",
        Path(__file__).with_name("precompile.py"),
        python,
        app,
    ]
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True)
    if done.returncode:
        raise BuildError("the console does not start under Pyodide", f"it said:\n{done.stderr}")


def _write_clips(target: Path, packs: dict[str, pack.Pack]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for path, place, late in _clips(packs):
            if late:
                archive.writestr(zipfile.ZipInfo(place), path.read_bytes())


def _facts(app: Path) -> dict[str, object]:
    """What the page's JavaScript must know before Python runs. See web/types/built.d.ts."""
    arrows = {name: f"Arrow{name.title()}" for name in ARROW_KEYS} | {"space": "Space"}
    keys = {arrows[name]: (0, button) for name, button in ARROW_KEYS.items()}
    for seat, letters in SEAT_KEYS.items():
        for letter, button in zip(letters, KEY_ORDER, strict=True):
            keys[f"{'Digit' if letter.isdigit() else 'Key'}{letter}"] = seat, button
    return {
        "keys": keys,
        "sizes": {name: (app / name).stat().st_size for name in _COUNTED},
        "texts": {language: texts(language) for language in LANGUAGES},
    }


def _licences() -> str:
    parts = [f"kakerlak\n\n{(ROOT / 'LICENSE').read_text(encoding='utf-8')}"]
    for name in _LIBRARIES:
        files = metadata.files(name) or []
        found = [file.read_text() for file in files if file.name.upper().startswith("LICEN")]
        parts.append("\n\n".join([f"{name} {metadata.version(name)}", *found]))
    for name in ("pyodide", "opus-decoder"):
        about = json.loads((_MODULES / name / "package.json").read_bytes())
        licence, home = about["license"], about["homepage"]
        parts.append(f"{name} {about['version']}\n\nLicence: {licence}. Source and terms: {home}\n")
    return "\n\n".join(parts)
