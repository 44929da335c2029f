"""Full and read-only disks, as the kernel reports them. Play goes on, and saving catches up."""

import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from kakerlak.storage import connection, history, memory
from kakerlak.storage.store import Trouble
from tests.firmware.storage.desk import Desk, cut_off_in_mid_write, entry, files, log, used_save

resource = pytest.importorskip("resource")
NOBODY = 65534


@pytest.fixture
def folder():
    """Root's own temporary folders are closed to other users."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@contextmanager
def full(folder, room=0):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder, file_mode=0o444):
    """Permissions do not bind root, so root steps down meanwhile."""
    root = os.getuid() == 0
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path in modes:
        path.chmod(0o555 if path.is_dir() else file_mode)
    if root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if root:
            os.setresuid(0, 0, 0)
        for path, mode in modes.items():
            path.chmod(mode)


def unreadable(folder):
    return read_only(folder, file_mode=0)


@contextmanager
def locked(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(connection, "BUSY_SECONDS", 0)
        with closing(sqlite3.connect(folder / "kakerlak.db")) as db:
            db.execute("BEGIN EXCLUSIVE")
            yield


@pytest.mark.parametrize("fault", [full, read_only, unreadable, locked])
def test_a_fault_in_mid_game_is_told_once_and_leaves_no_gap(folder, fault):
    used_save(folder)
    store = Desk(folder).settle()
    with fault(folder):
        for number in range(2, 6):
            store.append(entry(number))
            store.settle()
        store.set_setting("console.sound", False)
        assert (store.settle().saving, store.unfinished.log) == (False, log(6))
    store.append(entry(6))
    assert (store.settle().saving, store.troubles) == (True, [Trouble.NOT_SAVING])
    again = Desk(folder)
    assert (again.unfinished.log, again.settings["console.sound"]) == (log(7), False)
    assert (list(files(folder)), history.find_fault(folder)) == (["kakerlak.db"], None)


def test_a_disk_that_fills_at_any_byte_of_a_write_leaves_a_sound_save(folder):
    sound = used_save(folder).read_bytes()
    outcomes = set()
    for room in range(0, 2 * len(sound), 1500):
        (folder / "kakerlak.db").write_bytes(sound)
        store = Desk(folder).settle()
        with full(folder, room):
            store.append({"long": "x" * 10_000})
            store.settle()
        again = Desk(folder).settle()
        assert (len(again.unfinished.log), again.troubles) == (3 if store.saving else 2, [])
        outcomes.add(store.saving)
    assert outcomes == {False, True}


@pytest.mark.parametrize("fault", [full, read_only])
def test_a_first_start_on_a_bad_disk_saves_everything_at_close(folder, fault):
    with fault(folder):
        store = Desk(folder).play(2)
    assert (store.troubles, files(folder)) == ([Trouble.NOT_SAVING], {})
    store.close()
    assert [match.state for match in history.list_matches(folder)] == ["finished"] * 2


@pytest.mark.parametrize("torn", [False, True])
def test_a_read_only_save_is_still_read(folder, torn):
    path = used_save(folder)
    if torn:
        cut_off_in_mid_write(path)
    before = files(folder)
    with read_only(folder):
        store = Desk(folder)
        assert (store.trouble_at_start, store.saving) == (Trouble.NOT_SAVING, False)
        assert (store.settings["console.language"], store.unfinished.log) == ("da", log(2))
        store.play().close()
    assert files(folder) == before


def test_a_disk_with_room_for_root_alone_is_full_from_the_start(folder, monkeypatch):
    disk = SimpleNamespace(f_blocks=10**6, f_bfree=50_000, f_bavail=0, f_frsize=4096)
    monkeypatch.setattr(os, "statvfs", lambda path: disk)
    monkeypatch.setattr(os, "geteuid", lambda: NOBODY)
    assert Desk(folder).trouble_at_start is Trouble.NOT_SAVING


def test_a_file_in_the_folders_place_is_left_alone(folder):
    (folder / "saves").write_text("mine")
    store = Desk(folder / "saves").play()
    assert (store.troubles, files(folder)) == ([Trouble.NOT_SAVING], {"saves": b"mine"})


def test_a_save_out_of_reach_at_start_is_joined_and_not_replaced(folder):
    used_save(folder)
    with unreadable(folder):
        store = Desk(folder).play().begin(4)
    store.set_setting("console.sound", False)
    assert store.settle().saving
    matches = [(match.state, match.entries) for match in history.list_matches(folder)]
    assert matches[2:] == [("abandoned", 2), ("finished", 3), ("playing", 4)]
    assert dict(Desk(folder).settings) == {"console.language": "da", "console.sound": False}
    assert store.records("salad") == {"played": 2}


@pytest.mark.parametrize("fault", [full, read_only])
def test_a_damaged_save_stays_until_it_can_be_set_aside(folder, fault):
    (folder / "kakerlak.db").write_bytes(b"damaged")
    with fault(folder):
        store = Desk(folder).play()
    assert store.troubles == [Trouble.NOT_SAVING]
    assert files(folder) == {"kakerlak.db": b"damaged"}
    assert store.play().saving
    assert store.troubles == [Trouble.NOT_SAVING, Trouble.DAMAGED]
    assert files(folder)["kakerlak.damaged-1.db"] == b"damaged"


def test_a_reset_waits_for_the_disk(folder):
    old = used_save(folder).read_bytes()
    store = Desk(folder)
    with full(folder):
        store.reset()
        store.settle()
    store.play()
    assert (files(folder)["kakerlak.reset-1.db"], len(history.list_matches(folder))) == (old, 1)


def test_a_long_outage_keeps_a_bounded_number_of_matches_and_all_records(folder):
    store = Desk(folder).begin(1)
    with full(folder):
        store.play(50)
    store.close()
    matches = history.list_matches(folder)
    assert len(matches) == memory.UNSAVED_MATCHES
    assert (matches[0].state, matches[-1].id) == ("abandoned", 51)
    assert Desk(folder).records("salad") == {"played": 50}
