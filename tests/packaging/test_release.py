"""The parts of `make release` that need no network."""

import subprocess
from zipfile import ZipFile

from kakerlak import __version__
from kakerlak.app import all_cues
from kakerlak.voice import pack
from kakerlak.voice.library import survey
from tests.firmware.sound.piper import stand_in
from tests.programs import need
from tools import release


def test_a_voice_that_cannot_be_had_is_named_and_the_other_is_packed(tmp_path, monkeypatch, capsys):
    stand_in(monkeypatch, can_get=("de_DE", "da_DK"))
    (out := tmp_path / "out").mkdir()
    assert release.build_packs(tmp_path / "work", out)
    assert "has no nl voice" in capsys.readouterr().out
    assert [path.name for path in out.iterdir()] == [f"kakerlak-voice-de-{__version__}.zip"]
    with ZipFile(next(out.iterdir())) as archive:
        archive.extractall(tmp_path)
    found = survey(tmp_path / "voices", all_cues())
    assert (found.counts, found.problems) == (f"{len(pack.lines(all_cues(), 'de'))} in de", [])
    assert "CC0" in (tmp_path / "README.txt").read_text()


def test_sha256sum_accepts_the_checksums_until_a_file_changes(tmp_path):
    need("sha256sum")
    command = ["sha256sum", "--check", "--status", release.SUMS]
    (tmp_path / "a.whl").write_bytes(b"a wheel")
    release.write_sums(tmp_path)
    assert subprocess.run(command, cwd=tmp_path, check=False).returncode == 0
    (tmp_path / "a.whl").write_bytes(b"another")
    assert subprocess.run(command, cwd=tmp_path, check=False).returncode == 1
