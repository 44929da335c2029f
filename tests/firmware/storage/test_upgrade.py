"""The released format 1 save becomes format 2 at its first write, wholly or not at all."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from kakerlak.cli import main
from kakerlak.storage import history, schema
from kakerlak.storage.store import Trouble
from tests.firmware.storage.desk import Desk, files
from tests.firmware.storage.test_disk import folder, full, read_only  # noqa: F401

ROOT = Path(__file__).parents[3]
RELEASED = ROOT / "tests/saves/format-1/kakerlak.db"
# The kernel kills this process at the first byte that it writes past the limit.
CUT_OFF = """
import os, pathlib, resource, signal, sys
from tests.firmware.storage.desk import Desk
for room in sys.argv[2:]:
    if os.fork() == 0:
        store = Desk(pathlib.Path(sys.argv[1], room)).settle()
        store.save_records("later", {"long": "x" * 9000})
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(room), int(room)))
        store.settle()
        os._exit(0)
    os.wait()
"""


def released(place):
    place.mkdir(exist_ok=True)
    shutil.copyfile(RELEASED, place / "kakerlak.db")
    return place


def version(place):
    return int.from_bytes((place / "kakerlak.db").read_bytes()[60:64])


def contents(place):
    store = Desk(place).settle()
    assert store.troubles == []
    matches = [history.read_match(place, match.id) for match in history.list_matches(place)]
    records = [store.records(owner) for owner in ("salad", "garden", "console.wires")]
    return dict(store.settings), records, store.unfinished, matches


def test_the_first_write_makes_it_a_save_that_the_release_leaves_alone(tmp_path, monkeypatch):
    before = contents(released(tmp_path))
    assert (version(tmp_path), len(before[3]), all(before[1])) == (1, 6, True)
    store = Desk(tmp_path)
    store.save_records("later", {})
    store.settle()
    assert (version(tmp_path), contents(tmp_path)) == (2, before)
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
    assert Desk(tmp_path).troubles == [Trouble.NEWER]


def test_a_kill_anywhere_in_the_upgrade_leaves_one_format_or_the_other(tmp_path):
    before = contents(released(tmp_path / "whole"))
    rooms = [str(room) for room in range(100, RELEASED.stat().st_size + 20_000, 5000)]
    places = [released(tmp_path / room) for room in rooms]
    subprocess.run([sys.executable, "-c", CUT_OFF, tmp_path, *rooms], cwd=ROOT, check=True)
    outcomes = set()
    for place in places:
        torn = version(place)
        assert (history.check(place), contents(place)) == (None, before)
        assert version(place) == (2 if Desk(place).records("later") else 1)
        outcomes.add((torn, version(place)))
    assert outcomes == {(1, 1), (2, 1), (2, 2)}


@pytest.mark.parametrize("fault", [full, read_only])
def test_it_is_read_where_nothing_can_be_written(folder, fault):  # noqa: F811
    released(folder)
    with fault(folder):
        matches, store = history.list_matches(folder), Desk(folder).settle()
    assert (len(matches), store.unfinished.id) == (6, 6)


def test_listing_exporting_and_backing_up_change_no_byte(tmp_path):
    data = released(tmp_path / "data")
    for words in (["matches"], ["export", "1"], ["backup", str(tmp_path)]):
        assert main([*words, "--data", str(data)]) == 0
    assert (files(data), version(tmp_path)) == ({"kakerlak.db": RELEASED.read_bytes()}, 1)
