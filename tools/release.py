"""Builds all that a release offers for download, with checksums."""

import argparse
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from kakerlak import __version__
from kakerlak.commands.progress import progress
from kakerlak.debian import builder
from kakerlak.errors import FixableError
from kakerlak.voice import VoiceError, pack, render
from kakerlak.voice.cues import all_cues
from tools.web import build as web

CHECKOUT = Path(__file__).resolve().parents[1]
OUT = CHECKOUT / "build/release"
SUMS = "SHA256SUMS"
SHAREABLE = {"de": "CC0", "nl": "CC0"}
"""The licence of each default voice's recordings. The Danish one's is unclear."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tag", help="stop unless this is v and the package's version")
    options = parser.parse_args()
    if options.tag not in (None, f"v{__version__}"):
        sys.exit(
            f"The tag {options.tag} is not v{__version__}, the version in kakerlak/__init__.py."
        )
    shutil.rmtree(OUT, ignore_errors=True)
    OUT.mkdir(parents=True)
    voices = CHECKOUT / "build/voices"
    try:
        _build_wheel()
        print("Building the package.", flush=True)
        package = builder.package(CHECKOUT / "build/wheels")
        (OUT / f"kakerlak_{__version__}_all.deb").write_bytes(package)
        has_packs = build_packs(voices, OUT)
        print("Building the site.", flush=True)
        web.build(web.SITE, voices if has_packs else None)
    except (FixableError, subprocess.CalledProcessError) as error:
        sys.exit(f"The release cannot be built: {error}")
    _zip(web.SITE, "kakerlak-site", OUT / f"kakerlak-site-{__version__}.zip")
    print(write_sums(OUT), f"The release is in {OUT}.", sep="")


def build_packs(voices: Path, out: Path) -> bool:
    """Renders and zips each pack that may be shared, and returns whether any could be had."""
    voices.mkdir(parents=True, exist_ok=True)
    for language, licence in SHAREABLE.items():
        voice, lines = render.VOICES[language], pack.lines(all_cues(), language)
        try:
            print(render.make(voices, lines, voice, language, progress("Rendering")), flush=True)
        except VoiceError as error:
            print(f"The release has no {language} voice: {error.cause}.", flush=True)
            # Half a pack must not get into the site.
            shutil.rmtree(voices / language, ignore_errors=True)
            continue
        path = out / f"kakerlak-voice-{language}-{__version__}.zip"
        _zip(voices / language, f"voices/{language}", path)
        with ZipFile(path, "a") as archive:
            archive.writestr("README.txt", _about(voice, licence))
    return any(voices.iterdir())


def write_sums(folder: Path) -> str:
    """Writes the folder's checksums as `sha256sum --check` reads them, and returns them."""
    paths = sorted(path for path in folder.iterdir() if path.name != SUMS)
    text = "".join(
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in paths
    )
    (folder / SUMS).write_bytes(text.encode())
    return text


def _build_wheel() -> None:
    print("Building the wheel.", flush=True)
    # setuptools would add whatever an earlier build left there.
    shutil.rmtree(CHECKOUT / "build/lib", ignore_errors=True)
    command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir"]
    subprocess.run([*command, str(OUT), str(CHECKOUT)], check=True)


def _about(voice: str, licence: str) -> str:
    return (
        f"A synthetic voice for kakerlak {__version__}. It is Piper's {voice}, from\n"
        f"huggingface.co/{render.REPOSITORY}, whose recordings are under {licence}.\n\n"
        "To put it on the console's card, run this beside the folder voices:\n"
        "  kakerlak card --voices voices\n"
    )


def _zip(folder: Path, name: str, path: Path) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, f"{name}/{file.relative_to(folder).as_posix()}")


if __name__ == "__main__":
    main()
