"""Builds the static site.

All but the pages, the manifest and the service worker lies in a folder named after its content's
hash. So no cache, a host's or a browser's, can give a page a file of another version.
"""

import base64
import hashlib
import json
import shutil
import sys
import tempfile
from importlib import import_module, metadata
from pathlib import Path
from subprocess import PIPE, Popen

from kakerlak.commands.progress import progress
from kakerlak.errors import FixableError
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.table import default_sides
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import pack
from kakerlak_sim.frontends.keys import ARROW_KEYS, KEY_ORDER, SEAT_KEYS
from kakerlak_sim.frontends.web.speaker import LINES
from kakerlak_sim.frontends.web.texts import texts
from tools.web import clips
from tools.web.art import write_art
from tools.web.grown_ups import build as grown_ups

ROOT = Path(__file__).parent.parent.parent
WEB = ROOT / "web"
SITE = ROOT / "build/web"

_MODULES = WEB / "node_modules"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_COUNTED = ("pyodide.asm.wasm", "python_stdlib.zip", "console.zip")
"""The large files that the first frame waits for, and that the progress bar follows."""
_UNUSED = {
    "commands",
    "debian",
    "__pycache__",
    *(package.rpartition(".")[2] for package in grown_ups.PACKAGES),
    "board",
    "script",
    "terminal",
    "window",
}
_COMPILING_STEPS = 4
"""precompile.py prints a line after each."""
_PAGES = ("index.html", "grown-ups.html")
_TOP = (*_PAGES, "manifest.json", "sw.js")
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' '{guard}'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
"""Each page may load only the site's own files, and run no inline script but the guard."""


class BuildError(FixableError):
    """The site cannot be built or served."""


def build(site: Path = SITE, voices: Path | None = None) -> None:
    """Builds the site. `voices` is a folder of packs and recordings, as a Pi has it."""
    if not (_MODULES / "pyodide").is_dir() or not shutil.which("node"):
        raise BuildError("Pyodide is missing", "install npm, and run: make web")
    if site.exists() and not (site.is_dir() and all(map(_is_ours, site.iterdir()))):
        raise BuildError(f"{site} holds other files", "name an empty folder")
    if voices and not any((voices / language).is_dir() for language in LANGUAGES):
        raise BuildError(f"{voices} holds no language's folder", "run: kakerlak voice make")
    sounds = clips.gather(voices)
    for problem in sounds.problems:
        print(problem, file=sys.stderr)
    with tempfile.TemporaryDirectory() as name:
        work, app = Path(name), Path(name, "app")
        shutil.copytree(WEB / "src", app)
        for file in _RUNTIME:
            shutil.copy(_MODULES / "pyodide" / file, app)
        write_art(app / "art")
        print("Building the Pi's package, for the page for grown-ups.", flush=True)
        grown_ups.add_to(app, _digest)
        _gather_python(work / "python", sounds)
        _precompile(work / "python", app)
        (app / "clips.bin").write_bytes(sounds.content)
        (app / "note.wav").write_bytes(clips.instrument())
        (app / "licences.txt").write_text(_licences(), encoding="utf-8")
        (app / "built.js").write_text(f"export default {json.dumps(_facts(app, sounds))};\n")
        publish(app, site)


def publish(app: Path, site: Path) -> None:
    """Makes a site of the files in `app`, in place of the site that was there."""
    hashes = {path.relative_to(app).as_posix(): _digest(path.read_bytes()) for path in _files(app)}
    top = {name: (WEB / name).read_text(encoding="utf-8") for name in _TOP}
    top |= {name: _completed(top[name], app) for name in _PAGES}
    version = "app-" + hashlib.sha256(json.dumps([hashes, top]).encode()).hexdigest()[:12]
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(app, site / version)
    offline = [name for name in hashes if not name.startswith(grown_ups.ON_DEMAND)]
    listing = json.dumps({f"{version}/{name}": hashes[name] for name in offline})
    for name, text in top.items():
        filled = text.replace("@VERSION@", version).replace('"@FILES@"', repr(listing))
        filled = filled.replace('"@PAGES@"', repr(json.dumps(_PAGES[1:])))
        (site / name).write_bytes(filled.encode())


def _completed(page: str, app: Path) -> str:
    """Puts the guard into a page, and names all modules there, so that they load side by side."""
    keys = ("notLoaded", "tooOld", "again")
    words = {language: {key: texts(language)[key] for key in keys} for language in LANGUAGES}
    guard = (WEB / "guard.js").read_text(encoding="utf-8")
    guard = guard.replace('"@TEXTS@"', json.dumps(json.dumps(words)))
    modules = sorted([*app.glob("*.js"), *app.glob("*.mjs")])
    links = (f'<link rel="modulepreload" href="@VERSION@/{path.name}">' for path in modules)
    page = page.replace("@POLICY@", _POLICY.format(guard=_digest(guard.encode())))
    page = page.replace("@GUARD@", guard)
    return page.replace("@PRELOADS@", "\n    ".join(links))


def _is_ours(path: Path) -> bool:
    return path.name in (*_TOP, ".DS_Store") or path.name.startswith("app-")


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _digest(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _gather_python(folder: Path, sounds: clips.Clips) -> None:
    def unused(parent: str, names: list[str]) -> set[str]:
        sound = (".po", ".opus", ".wav", pack.INDEX)
        return {name for name in names if name in _UNUSED or name.endswith(sound)}

    for package in ("kakerlak", "kakerlak_sim"):
        shutil.copytree(import_module(package).__path__[0], folder / package, ignore=unused)
    games = metadata.distribution("kakerlak").read_text("entry_points.txt") or ""
    (folder / "kakerlak.dist-info").mkdir()
    (folder / "kakerlak.dist-info/entry_points.txt").write_text(games, encoding="utf-8")
    (folder / "kakerlak.dist-info/METADATA").write_text("Name: kakerlak\n", encoding="utf-8")
    (folder / "kakerlak_sim/frontends/web" / LINES).write_text(json.dumps(sounds.lines))


def _precompile(python: Path, app: Path) -> None:
    """Compiles the Python under Node, as only Pyodide can write its own bytecode."""
    script = Path(__file__).with_name("precompile.py")
    command = ["node", *map(str, (WEB / "precompile.js", script, python, app))]
    with Popen(command, stdout=PIPE, stderr=PIPE, text=True) as node:
        assert node.stdout
        for _step in progress("Compiling")(range(_COMPILING_STEPS)):
            node.stdout.readline()
        _, complaint = node.communicate()
    if node.returncode:
        raise BuildError("the console does not start under Pyodide", f"it said:\n{complaint}")


def _facts(app: Path, sounds: clips.Clips) -> dict[str, object]:
    """Returns what the page must know before Python runs. See web/types/built.d.ts."""
    arrows = {name: f"Arrow{name.title()}" for name in ARROW_KEYS} | {"space": "Space"}
    keys = {arrows[name]: (0, button) for name, button in ARROW_KEYS.items()}
    for seat, letters in SEAT_KEYS.items():
        for letter, button in zip(letters, KEY_ORDER, strict=True):
            keys[f"{'Digit' if letter.isdigit() else 'Key'}{letter}"] = seat, button
    return {
        "keys": keys,
        "sides": {seats: [side.quarters for side in default_sides(seats)] for seats in (2, 3, 4)},
        "animals": list(CHARACTERS),
        "clips": sounds.places,
        "readyClips": sounds.ready,
        "loopMargin": clips.LOOP_MARGIN,
        "instrumentHz": clips.INSTRUMENT.hz,
        "sizes": {name: (app / name).stat().st_size for name in _COUNTED},
        "texts": {language: texts(language) for language in LANGUAGES},
    }


def _licences() -> str:
    about = json.loads((_MODULES / "pyodide/package.json").read_bytes())
    return (
        f"kakerlak\n\n{(ROOT / 'LICENSE').read_text(encoding='utf-8')}\n\n"
        f"Pyodide {about['version']}\n\n"
        f"Licence: {about['license']}. Source and terms: {about['homepage']}\n\n"
        "The page for grown-ups also carries NumPy, charset_normalizer and the Pi's package. "
        f"Each has its licence inside its own archive, in {grown_ups.ON_DEMAND}/.\n"
    )
