"""Adds the page for grown-ups to the site: its pictures, its lines, and its large files."""

import json
import zipfile
from collections.abc import Callable, Iterator
from importlib import import_module, metadata
from pathlib import Path

from kakerlak.bootfs.choices import BUILDS
from kakerlak.debian import builder
from kakerlak.debian.wheels import download
from kakerlak.games import GAMES
from kakerlak.kit.stage import animals, art, cockroach
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.game import Json
from kakerlak.ui.sprites import Sheet
from kakerlak.ui.translation import LANGUAGES
from kakerlak_sim.frontends.grown_ups.archive import MOST_BYTES
from kakerlak_sim.frontends.grown_ups.texts import texts
from tools.web.art import write_sprites
from tools.web.grown_ups.prompts import Prompt, prompts

ON_DEMAND = "on-demand"
"""The folder of the files that are neither fetched nor kept until the page needs them."""
PACKAGES = ("kakerlak.bootfs", "kakerlak.checks", "kakerlak_sim.frontends.grown_ups")
"""The page's own Python, which the game's archive leaves out."""

_ROOT = Path(__file__).parents[3]
_WHEELS = _ROOT / "build/wheels"
_ICONS = ("tick", "left", "right", "clock", "warning", "book", "talk")
_TALES = ("garden-title-", "garden-tale-")


def add_to(app: Path, digest: Callable[[bytes], str]) -> None:
    """Adds the page's files, or raises FixableError. `digest` hashes a file for a browser."""
    large = app / ON_DEMAND
    large.mkdir()
    (large / "kakerlak.deb").write_bytes(builder.package(_WHEELS))
    (large / "numpy.zip").write_bytes(_numpy().read_bytes())
    with zipfile.ZipFile(large / "grown-ups.zip", "w") as archive:
        for name, content in _python():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    lines, pictures = _lines()
    write_sprites(app / "art", _sprites() | pictures)
    facts = {
        "languages": dict(LANGUAGES),
        "builds": {name: build.get("display.bus") != "none" for name, build in BUILDS.items()},
        "prompts": lines,
        "hashes": {path.name: digest(path.read_bytes()) for path in sorted(large.iterdir())},
        "mostBytes": MOST_BYTES,
        "texts": {language: texts(language) for language in LANGUAGES},
    }
    (app / "grown-ups/built.js").write_text(f"export default {json.dumps(facts)};\n")


def _python() -> Iterator[tuple[str, bytes]]:
    """Yields the page's Python files by name, with the one library that reads kakerlak.toml."""
    for package in (*PACKAGES, "charset_normalizer"):
        folder = Path(import_module(package).__path__[0])
        for path in sorted(folder.iterdir()):
            if path.suffix in (".py", ".sh", ".txt"):
                yield f"{package.replace('.', '/')}/{path.name}", path.read_bytes()
    for file in metadata.files("charset_normalizer") or ():
        if file.name == "LICENSE":
            yield "charset_normalizer/LICENSE", file.read_binary()


def _numpy() -> Path:
    """Returns the wheel that web/requirements.txt pins. pip fetches it only once."""
    about = json.loads((_ROOT / "web/node_modules/pyodide/pyodide-lock.json").read_bytes())["info"]
    pins, platform = _ROOT / "web/requirements.txt", f"pyemscripten_{about['abi_version']}_wasm32"
    version = pins.read_text().partition("numpy==")[2].split()[0]
    pattern = f"numpy-{version}-*-{platform}.whl"
    if not any(_WHEELS.glob(pattern)):
        target = ("--platform", platform, "--python-version", about["python"])
        download("numpy", _WHEELS, *target, "--requirement", str(pins))
    return next(_WHEELS.glob(pattern))


def _lines() -> tuple[list[Json], dict[str, Bitmap]]:
    """Returns each `Prompt` of web/types/grown-ups.d.ts, and their pictures by name."""
    lines: dict[str, Json] = {}
    names: dict[Bitmap, str] = {}
    for language in LANGUAGES:
        for prompt in prompts(GAMES.values(), language):
            name = prompt.line.name
            picture = names.setdefault(prompt.picture, f"line-{len(names)}")
            first = {"name": name, "part": _part(prompt), "picture": picture, "text": {}}
            lines.setdefault(name, first)["text"][language] = prompt.line.text
    return sorted(lines.values(), key=_tale), {name: picture for picture, name in names.items()}


def _part(prompt: Prompt) -> str:
    if prompt.is_essential:
        return "words" if prompt.line.is_word else "essential"
    return "tales" if prompt.line.name.startswith(_TALES) else "rest"


def _tale(line: Json) -> str:
    """Returns the name of a line's tale, by which each title comes just before its own parts."""
    return str(line["name"].split("-")[2]) if line["part"] == "tales" else ""


def _sprites() -> dict[str, Bitmap]:
    own = Sheet("tools.web.grown_ups", "art.txt")
    sprites = {name: own[name] for name in own.names()}
    sprites |= {name: art.icon(name) for name in _ICONS}
    sprites |= {f"flag-{language}": art.flag(language) for language in LANGUAGES}
    return sprites | {"cheer": animals.FIGURES["cat-cheer"], "busy": cockroach.POSES["stand"]}
