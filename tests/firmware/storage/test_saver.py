"""When the saver writes, how durably, and what it does after a failure."""

import sqlite3
import threading

import pytest

from kakerlak.storage import files as save_files
from kakerlak.storage.errors import UnavailableError
from kakerlak.storage.savefile import SaveFile
from kakerlak.storage.store import Trouble
from tests.firmware.storage.desk import Desk, entry, log, sql, used_save

EXTRA = 3


def fail(*_):
    raise UnavailableError("the disk is away")


def test_every_commit_is_synced_with_its_journals_removal(tmp_path, monkeypatch):
    commits, synced = [], []

    class Watched(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement == "COMMIT":
                pragmas = [f"PRAGMA {name}" for name in ("synchronous", "journal_mode")]
                commits.append(tuple(self.execute(each).fetchone()[0] for each in pragmas))
            return super().execute(statement, *values)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Watched))
    monkeypatch.setattr(save_files.os, "fsync", synced.append)
    Desk(tmp_path).settle().begin()
    assert (commits, len(synced)) == ([(EXTRA, "memory"), (EXTRA, "delete")], 1)


def test_closing_joins_a_save_that_was_out_of_reach_until_then(tmp_path, monkeypatch):
    used_save(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(SaveFile, "read", fail)
        store = Desk(tmp_path)
        assert not store.worker.jobs
        store.set_setting("console.sound", False)
        store.settle()
    store.close()
    assert dict(Desk(tmp_path).settings) == {"console.language": "da", "console.sound": False}


def test_a_failure_while_closing_is_logged_and_not_shown(tmp_path, monkeypatch, caplog):
    store = Desk(tmp_path).begin()
    store.append(entry(0))
    monkeypatch.setattr(SaveFile, "write", fail)
    store.close()
    assert (store.troubles, store.saving, "disk is away" in caplog.text) == ([], False, True)


def test_closing_waits_for_the_write_under_way(tmp_path):
    store = Desk(tmp_path).begin()
    store.append(entry(0))
    disk = store._saver._disk
    disk.acquire()
    threading.Timer(0.05, disk.release).start()
    store.close()
    assert (Desk(tmp_path).unfinished.log, disk.locked()) == (log(1), False)


def test_a_closed_store_submits_and_reports_nothing(tmp_path):
    store = Desk(tmp_path).begin()
    store.append(entry(0))
    store.close()
    store.settle().append(entry(1))
    store.close()
    assert (list(store.worker.jobs), Desk(tmp_path).unfinished.log) == ([], log(1))


@pytest.mark.parametrize("error", [UnavailableError("away"), ZeroDivisionError("bug")])
def test_the_log_tells_of_a_failure_and_of_its_end_once(tmp_path, monkeypatch, caplog, error):
    def failing(*_):
        raise error

    store = Desk(tmp_path).begin()
    with monkeypatch.context() as patch:
        patch.setattr(SaveFile, "write", failing)
        store.begin().begin()
    store.begin().begin()
    assert [record.message.split()[0] for record in caplog.records] == ["not", "saving"]
    assert ("Traceback" in caplog.text) == isinstance(error, ZeroDivisionError)


def test_a_check_that_cannot_read_does_not_stop_the_saving(tmp_path, monkeypatch):
    used_save(tmp_path)
    monkeypatch.setattr(SaveFile, "check_history", fail)
    assert Desk(tmp_path).settle().troubles == []


@pytest.mark.parametrize("matches", [0, 1])
def test_history_is_checked_after_the_start_if_there_is_any(tmp_path, matches):
    Desk(tmp_path).play(matches)
    assert len(Desk(tmp_path).worker.jobs) == matches


def test_damage_is_told_once(tmp_path):
    sql(used_save(tmp_path), "UPDATE entries SET entry = '3' WHERE match_id = 1")
    assert Desk(tmp_path).settle().play(2).troubles == [Trouble.DAMAGED]


def test_saving_resumes_even_if_the_save_that_is_back_lacks_nothing(tmp_path, monkeypatch):
    used_save(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(SaveFile, "read", fail)
        store = Desk(tmp_path)
    store.set_setting("console.language", "da")
    assert store.settle().saving


def test_saving_the_same_records_again_retries_a_failed_write(tmp_path, monkeypatch):
    store = Desk(tmp_path).settle()
    with monkeypatch.context() as patch:
        patch.setattr(SaveFile, "write", fail)
        store.save_records("salad", {"played": 1})
        store.settle()
    store.save_records("salad", {"played": 1})
    assert store.settle().saving
