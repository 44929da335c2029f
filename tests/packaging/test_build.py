"""The package's builder, with no network. tests/boot/test_package.py installs what it builds."""

import hashlib
import subprocess
import zipfile
from importlib import metadata

import pytest

from kakerlak import __version__
from kakerlak.debian import builder, wheels
from kakerlak.games import GAMES
from tests.programs import need

CARRIED = {"gpiozero/__init__.py": b"pass\n"}


def test_dpkg_reads_the_package_and_a_second_build_is_the_same(tmp_path):
    need("dpkg-deb")
    path = tmp_path / "kakerlak.deb"
    path.write_bytes(builder.build(CARRIED, {}))
    assert builder.build(CARRIED, {}) == path.read_bytes()
    assert (
        subprocess.check_output(["dpkg-deb", "-f", path, "Version"]).decode().strip() == __version__
    )
    rows = subprocess.check_output(["dpkg-deb", "-c", path], text=True).splitlines()
    modes = {row.split()[-1]: row.split()[0] for row in rows}
    assert modes["./usr/bin/kakerlak"] == "-rwxr-xr-x"
    assert modes["./usr/share/kakerlak/kakerlak/example.toml"] == "-rw-r--r--"
    assert "./usr/share/kakerlak/gpiozero/__init__.py" in modes
    assert not [name for name in modes if "__pycache__" in name]


def test_the_package_carries_the_entry_point_of_each_built_in_game(tmp_path):
    for name, content in builder.own_files().items():
        if ".dist-info/" in name:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content)
    (package,) = metadata.distributions(path=[str(tmp_path / "usr/share/kakerlak")])
    assert {entry.name: entry.load() for entry in package.entry_points} == {
        key: type(game) for key, game in GAMES.items()
    }


def test_without_pip_its_wheel_fetches_the_pinned_library(tmp_path, monkeypatch):
    served = tmp_path / "luma_core-1-py3-none-any.whl"
    with zipfile.ZipFile(served, "w") as wheel:
        wheel.writestr("luma/core/a.py", "a")
        wheel.writestr("luma_core-1.dist-info/LICENSE.rst", "MIT")
    monkeypatch.setattr(wheels, "find_spec", lambda name: None)
    monkeypatch.setattr(wheels, "PIP_WHEELS", [tmp_path])
    monkeypatch.setattr(wheels, "PINS", tmp_path / "carried.txt")
    digest = hashlib.sha256(served.read_bytes()).hexdigest()
    wheels.PINS.write_text(f"luma_core==1 --hash=sha256:{digest}\n")
    with pytest.raises(wheels.DownloadError, match="apt install python3-pip-whl"):
        wheels.carried_files(tmp_path / "cache")

    with zipfile.ZipFile(tmp_path / "pip-1.whl", "w") as pip:
        fetch = f"import shutil, sys; shutil.copy({str(served)!r}, sys.argv[-2])"
        pip.writestr("pip/__main__.py", fetch)
    files, licences = wheels.carried_files(tmp_path / "cache")
    assert (files["luma/core/a.py"], licences) == (b"a", {"luma_core 1": b"MIT"})
    served.write_bytes(b"something else")
    with pytest.raises(wheels.DownloadError, match="does not have the hash"):
        wheels.carried_files(tmp_path / "another cache")
