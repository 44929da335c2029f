"""`kakerlak backup` and `kakerlak restore`."""

import os
import sqlite3
import threading
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from random import Random

import pytest

from kakerlak.cli import main
from kakerlak.storage import backups, history, lock
from tests.firmware.storage.desk import Desk, cut_off_in_mid_write, files, log, sql, used_save
from tests.firmware.storage.test_disk import NOBODY, full


@pytest.fixture
def data(tmp_path):
    return used_save(tmp_path / "data").parent


@pytest.fixture
def run(data, capsys):
    def run(*words, status=0):
        assert main([*map(str, words), "--data", str(data)]) == status
        return "".join(capsys.readouterr())

    return run


def played(folder):
    return Desk(folder).records("salad")["played"]


def leave_a_wal(path):
    """Puts beside `path` the -wal file of another save, in which nothing was played."""
    other = used_save(path.parent.with_suffix(".other"))
    with closing(sqlite3.connect(other, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("""UPDATE records SET value = '{"played":0}'""")
        path.with_name(f"{path.name}-wal").write_bytes(files(other.parent)["kakerlak.db-wal"])


@pytest.mark.parametrize("into_folder", [False, True])
def test_the_second_of_two_backups_is_the_one_restored(run, data, tmp_path, into_folder):
    target = tmp_path / "Søren's saves"
    if into_folder:
        target.mkdir()
    run("backup", target)
    Desk(data).play()
    run("backup", target)
    Desk(data).play()
    replaced = files(data)["kakerlak.db"]
    assert "kakerlak.replaced-1.db" in run("restore", target)
    assert (played(data), files(data)["kakerlak.replaced-1.db"]) == (3, replaced)
    run("restore", data / "kakerlak.replaced-1.db")
    assert (played(data), len(files(data))) == (4, 4)


def test_each_backup_beside_a_writing_console_is_one_whole_moment(data, tmp_path):
    console = threading.Thread(target=Desk(data).play, args=(8,))
    (tmp_path / "copy").mkdir()
    console.start()
    while True:
        backups.back_up(data, tmp_path / "copy")
        states = [match.state for match in history.list_matches(tmp_path / "copy")]
        assert states.count("finished") == played(tmp_path / "copy")
        if not console.is_alive():
            break
    assert played(data) == 10


def test_a_save_that_was_cut_off_is_backed_up_as_it_was_before(run, data, tmp_path):
    cut_off_in_mid_write(data / "kakerlak.db")
    before = files(data)
    run("backup", tmp_path)
    assert (files(data), list(files(tmp_path))) == (before, ["kakerlak.db"])
    assert dict(Desk(tmp_path).settings) == {"console.language": "da"}


@pytest.mark.parametrize("leave", [leave_a_wal, cut_off_in_mid_write])
def test_no_old_journal_gets_into_a_backup_or_a_restored_save(run, data, tmp_path, leave):
    (tmp_path / "copy").mkdir()
    run("backup", tmp_path / "copy")
    leave(tmp_path / "copy/kakerlak.db")
    Desk(data).play()
    run("backup", tmp_path / "copy")
    assert list(files(tmp_path / "copy")) == ["kakerlak.db"]
    leave(data / "kakerlak.db")
    run("restore", tmp_path / "copy")
    assert [name for name in files(data) if name.startswith("kakerlak.db")] == ["kakerlak.db"]
    assert (played(data), history.find_fault(data)) == (3, None)


def test_a_stale_wal_beside_a_save_copied_in_by_hand_is_kept_out(data):
    leave_a_wal(data / "kakerlak.db")
    before = files(data)
    assert (len(history.list_matches(data)), files(data)) == (3, before)
    store = Desk(data).settle()
    assert (store.records("salad"), store.unfinished.log) == ({"played": 2}, log(2))
    assert files(data)["kakerlak.stale-1.db-wal"] == before["kakerlak.db-wal"]


def test_the_wal_of_a_save_in_wal_mode_is_part_of_it(run, data, tmp_path):
    with closing(sqlite3.connect(data / "kakerlak.db", isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("""UPDATE records SET value = '{"played":9}'""")
        run("backup", tmp_path)
    assert (list(files(tmp_path)), played(tmp_path)) == (["kakerlak.db"], 9)


@pytest.mark.parametrize(
    ("harm", "told"),
    [
        (lambda path: path.unlink(), "there is no"),
        (lambda path: path.write_text("hello " * 99), "no sound save"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + bytes(4096)), "no sound save"),
        (lambda path: sql(path, "UPDATE records SET value = '{'"), "no sound save"),
        (lambda path: sql(path, "DELETE FROM entries WHERE number = 1"), "no sound save"),
        (lambda path: sql(path, "DROP TABLE writer"), "no sound save"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "upgrade kakerlak"),
    ],
)
def test_a_bad_file_replaces_neither_the_save_nor_a_backup(run, data, tmp_path, harm, told):
    run("backup", tmp_path / "good.db")
    run("backup", tmp_path / "bad.db")
    harm(tmp_path / "bad.db")
    before = files(data), files(tmp_path)
    assert told in run("restore", tmp_path / "bad.db", status=2)
    assert files(data) == before[0]
    harm(data / "kakerlak.db")
    assert told in run("backup", tmp_path / "good.db", status=2)
    assert files(tmp_path) == before[1]


def test_a_backup_refuses_exactly_what_the_doctor_calls_damaged(data, tmp_path):
    sound, random, verdicts = files(data)["kakerlak.db"], Random(1), []
    used = [place for place, byte in enumerate(sound) if byte]
    for number in range(60):
        garbled = bytearray(sound)
        garbled[random.choice(used)] ^= 1 << random.randrange(8)
        (data / "kakerlak.db").write_bytes(garbled)
        with suppress(backups.BackupError):
            backups.back_up(data, tmp_path / f"{number}.db")
        verdicts.append((history.find_fault(data) is None, (tmp_path / f"{number}.db").exists()))
    assert set(verdicts) == {(True, True), (False, False)}


def test_a_backup_is_replaced_only_by_a_save_that_has_all_of_it(run, data, tmp_path):
    run("backup", tmp_path / "b.db")
    Desk(data).play()
    run("backup", tmp_path / "b.db")
    before = files(tmp_path)
    assert list(before) == ["b.db"]
    store = Desk(data)
    store.reset()
    store.set_setting("console.language", "nl")
    store.settle()
    assert "is empty" in run("backup", tmp_path / "b.db", status=2)
    assert files(tmp_path) == before
    store.play(9, entries=1)
    assert "b.older-1.db" in run("backup", tmp_path / "b.db")
    assert files(tmp_path)["b.older-1.db"] == before["b.db"]


@pytest.mark.parametrize("has_links", [True, False])
@pytest.mark.parametrize("torn", [False, True])
def test_a_restore_that_is_killed_at_any_step_leaves_a_whole_save(tmp_path, has_links, torn):
    backup = used_save(tmp_path / "other")
    Desk(backup.parent).play()
    outcomes = []
    for steps in count():
        folder = used_save(tmp_path / str(steps)).parent
        if torn:
            cut_off_in_mid_write(folder / "kakerlak.db")
        if (child := os.fork()) == 0:
            try:
                die_after(steps, has_links=has_links)
                backups.restore(folder, backup)
            finally:
                os._exit(0)
        killed = os.waitpid(child, 0)[1] != 0
        assert history.find_fault(folder) is None
        outcomes.append(played(folder))
        if not killed:
            break
    assert (set(outcomes), outcomes[-1]) == ({2, 3}, 3)


def die_after(steps, *, has_links):
    """Ends the process at once, after this many changes of a file's name."""
    left = count(steps, -1)

    def dying(change):
        return lambda *names: change(*names) if next(left) else os._exit(9)

    Path.rename, Path.replace, os.link = map(dying, (Path.rename, Path.replace, os.link))
    if not has_links:
        del os.link


def test_a_backup_overwrites_nothing_else(run, data, tmp_path):
    (tmp_path / "letter").write_text("mine")
    before = files(data)
    assert "is no backup" in run("backup", tmp_path / "letter", status=2)
    assert "own folder" in run("backup", data, status=2)
    assert "cannot be written" in run("backup", tmp_path / "no/such/folder", status=2)
    assert (files(tmp_path), files(data)) == ({"letter": b"mine"}, before)


def test_a_full_disk_changes_nothing(data, tmp_path):
    backup, _ = backups.back_up(data, tmp_path / "backup.db")
    Desk(data).play()
    before = files(data), files(tmp_path)
    for copy in (backups.back_up, backups.restore):
        with full(data, 5000), pytest.raises(backups.BackupError, match="cannot be written"):
            copy(data, backup)
    assert (files(data), files(tmp_path)) == before


def test_a_console_that_does_not_let_go_keeps_its_save(run, data, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "PATIENCE_SECONDS", 0)
    before = files(data)
    with lock.locked(data):
        run("backup", tmp_path / "backup.db")
        assert "another console is using" in run("restore", tmp_path / "backup.db", status=2)
    assert files(data) == before


def test_a_folder_that_was_copied_twice_is_not_guessed_at(run, tmp_path):
    used_save(tmp_path / "saves")
    used_save(tmp_path / "saves/kakerlak")
    assert "holds two saves" in run("restore", tmp_path / "saves", status=2)


@pytest.mark.skipif(os.getuid() != 0, reason="only root can give a file away")
def test_under_sudo_the_files_belong_to_those_who_use_them(run, data, tmp_path, monkeypatch):
    monkeypatch.setenv("SUDO_UID", "1234")
    os.chown(data, NOBODY, NOBODY)
    run("backup", tmp_path / "backup.db")
    run("restore", tmp_path / "backup.db")
    assert (tmp_path / "backup.db").stat().st_uid == 1234
    assert (data / "kakerlak.db").stat().st_uid == NOBODY
