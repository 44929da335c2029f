"""The released format 1 save becomes today's format at its first write, wholly or not at all."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from kakerlak.cli import main
from kakerlak.storage import history, schema
from kakerlak.storage.store import Trouble
from tests.firmware.storage.desk import Desk, files, sql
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
    assert (version(tmp_path), contents(tmp_path)) == (3, before)
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:2])
    assert Desk(tmp_path).troubles == [Trouble.NEWER]


def test_a_kill_anywhere_in_the_upgrade_leaves_one_format_or_the_other(tmp_path):
    before = contents(released(tmp_path / "whole"))
    rooms = [str(room) for room in range(100, RELEASED.stat().st_size + 20_000, 5000)]
    places = [released(tmp_path / room) for room in rooms]
    subprocess.run([sys.executable, "-c", CUT_OFF, tmp_path, *rooms], cwd=ROOT, check=True)
    outcomes = set()
    for place in places:
        torn = version(place)
        assert (history.find_fault(place), contents(place)) == (None, before)
        assert version(place) == (3 if Desk(place).records("later") else 1)
        outcomes.add((torn, version(place)))
    assert outcomes == {(1, 1), (3, 1), (3, 3)}


@pytest.mark.parametrize("fault", [full, read_only])
def test_it_is_read_where_nothing_can_be_written(folder, fault):  # noqa: F811
    released(folder)
    with fault(folder):
        matches, store = history.list_matches(folder), Desk(folder).settle()
    assert (len(matches), store.unfinished.id) == (6, 6)


@pytest.mark.parametrize("marked", [1, 2])
def test_what_a_seat_had_goes_to_its_first_character(tmp_path, marked):
    """The release of format 2 marked a save as its own, and left format 1's rows in it."""
    old = {
        "leads": {"1:0 2:0": [0, 4], "4:0 5:0": [0, 2], "1:0 2:0 3:1": [1, 0, 3], "6:0": "bad"},
        "wins": {"1": 7, "6": 2},
        "streaks": [["ÜBA", 7]],
        "initials": "ÜBA",
    }
    change = f"UPDATE records SET value = '{json.dumps(old)}' WHERE key = 'salad'"
    sql(released(tmp_path) / "kakerlak.db", f"{change}; PRAGMA user_version = {marked}")
    store = Desk(tmp_path)
    assert store.records("salad") == {
        "leads": {"cat": 1, "frog": 0, "pig": 0, "owl": 2, "robot-1": 3, "6:0": "bad"},
        "wins": {"cat": 7, "elephant": 2},
        "streaks": [["ÜBA", 7]],
    }
    assert (store.records("format-1.salad"), store.settings["salad.frog.time"]) == (old, 150)
    players = history.read_match(tmp_path, 1).players
    assert [player["character"] for player in players] == ["cat", "frog", "robot"]


def test_a_bad_row_of_an_old_save_costs_only_itself(tmp_path):
    sql(released(tmp_path) / "kakerlak.db", "UPDATE matches SET players = '[{' WHERE id = 6")
    store = Desk(tmp_path).settle()
    assert (store.troubles, store.records("salad")["wins"]) == ([Trouble.DAMAGED], {"cat": 1})
    assert len(history.list_matches(tmp_path)) == 5


def test_listing_exporting_and_backing_up_change_no_byte(tmp_path):
    data = released(tmp_path / "data")
    for words in (["matches"], ["export", "1"], ["backup", str(tmp_path)]):
        assert main([*words, "--data", str(data)]) == 0
    assert (files(data), version(tmp_path)) == ({"kakerlak.db": RELEASED.read_bytes()}, 1)
