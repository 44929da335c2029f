"""The wheel, installed outside the checkout, holds all that `sim` needs."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from kakerlak.debian import builder
from tests.sim.scripting import rows_of, without_desktop

CHECKOUT = Path(__file__).parents[1]
ROOTS = ("firmware", "sim")
LITTER = shutil.ignore_patterns("__pycache__", "*.egg-info", ".*")
NOT_RUN = (".po", ".pot")
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, since a build leaves files behind."""
    copy = tmp_path_factory.mktemp("source")
    for root in (*ROOTS, "systemd"):
        shutil.copytree(CHECKOUT / root, copy / root, ignore=LITTER)
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(CHECKOUT / name, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", source]
    result = subprocess.run(build, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    (path,) = (source / "dist").glob("*.whl")
    return path


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """Runs a command of a new environment, which borrows only the dependencies of this one."""
    home = tmp_path_factory.mktemp("home")
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    install = ("install", "--no-deps", "--no-index", "--no-compile", wheel)
    subprocess.run([*PIP, "--python", home, *install], check=True)
    # Python reads no .pth file in a folder that is added this way, so the checkout stays out.
    borrowed = {sysconfig.get_path("purelib"), sysconfig.get_path("platlib")}
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(borrowed))

    def run(program, *options, script="", **environment):
        result = subprocess.run(
            [Path(paths["scripts"], program), *options],
            input=script,
            cwd=home,
            env=without_desktop(PYTHONPATH="", **environment),
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    modules = run("python", "-c", "import kakerlak as a, kakerlak_sim as b; print(a, b)")
    assert modules.count(home.name) == 2
    return run


def test_the_wheel_holds_every_file_of_both_packages(source, wheel):
    files = {
        path.relative_to(source / root).as_posix()
        for root in ROOTS
        for path in (source / root).glob("*/**/*")
        if path.is_file() and ".egg-info" not in str(path) and path.suffix not in NOT_RUN
    }
    files |= {f"kakerlak/debian/systemd/{path.name}" for path in source.glob("systemd/kakerlak.*")}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == files


@pytest.mark.parametrize("game", ["salad", "garden"])
def test_bots_play_to_the_end(installed, tmp_path, game):
    deal = tmp_path / "deal.txt"
    deal.write_text("tomato taboo-pepper\nlettuce cauliflower\n")
    options = ("--game", game, "--players", "0", *(("--deal", deal) if game == "salad" else ()))
    script = f"wait 5000\nshot {tmp_path}/game.png\nuntil over\nwait 5000"
    events = map(
        json.loads, installed("sim", "--script", "-", *options, script=script).splitlines()
    )
    kinds = [event["event"] for event in events]
    assert ("over" in kinds, "notice" in kinds) == (True, False)
    assert "#" in "".join(rows_of(tmp_path / "game.png"))


def test_each_language_has_its_own_words(installed, tmp_path):
    pictures = set()
    for language in ("en", "da", "nl", "de"):
        config, shot = tmp_path / "console.toml", tmp_path / f"{language}.png"
        config.write_text(f'[console]\nlanguage = "{language}"\n')
        installed("sim", "--script", "-", "--config", config, script=f"wait 1000\nshot {shot}")
        pictures.add(tuple(rows_of(shot)))
    assert len(pictures) == 4


def test_it_builds_the_same_package_as_the_checkout(installed):
    printed = installed(
        "python", "-c", "from kakerlak.debian import builder as b; print(b.source_digest())"
    )
    assert printed.strip() == builder.source_digest()


def test_the_firmware_s_command_is_there(installed):
    assert "doctor" in installed("kakerlak", "--help")
