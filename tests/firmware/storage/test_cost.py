"""The caller never touches the disk, and the disk's work does not grow with history."""

import os
import sqlite3
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from kakerlak.storage import connection, saver
from kakerlak.storage.store import KEPT_MATCHES
from tests.firmware.storage.desk import PLAYERS, SETUP, Desk, entry, log, sql, used_save

ENTRIES = 40


def change_everything(store):
    store.set_setting("console.sound", False)
    store.begin_match("salad", "quick", PLAYERS, SETUP)
    store.abandon_match()
    store.reset()
    store.save_records("garden", {"pages": 1})
    store.begin_match("salad", "quick", PLAYERS, SETUP)
    store.finish_match({"played": 1})
    store.begin_match("salad", "quick", PLAYERS, SETUP)
    store.append(entry(0))
    assert (store.unfinished.log, store.records("salad")) == (log(1), {"played": 1})
    assert dict(store.settings) == {}


def test_no_call_touches_the_disk(tmp_path, monkeypatch):
    used_save(tmp_path)
    store = Desk(tmp_path).settle()
    touched = []
    with monkeypatch.context() as patch:
        for owner, name in [(sqlite3, "connect"), (os, "stat"), (os, "lstat"), (Path, "open")]:
            patch.setattr(owner, name, lambda *args, name=name, **options: touched.append(name))
        change_everything(store)
    store.settle()
    assert (touched, Desk(tmp_path).unfinished.log) == ([], log(1))


def test_no_call_waits_for_a_write_that_hangs(tmp_path, monkeypatch):
    store = Desk(tmp_path).begin()
    hanging, released, gave_up = threading.Event(), threading.Event(), threading.Event()
    writing = connection.writing

    @contextmanager
    def hang(path):
        with writing(path) as db:
            yield db
            hanging.set()
            if not released.wait(60):
                gave_up.set()

    monkeypatch.setattr(connection, "writing", hang)
    monkeypatch.setattr(saver, "_CLOSE_SECONDS", 0)
    store.append(entry(0))
    job, _ = store.worker.jobs.popleft()
    thread = threading.Thread(target=job)
    thread.start()
    try:
        assert hanging.wait(60)
        change_everything(store)
        store.close()
        assert not gave_up.is_set()
    finally:
        released.set()
        thread.join()


def save_with(folder, matches):
    Desk(folder).play(1, ENTRIES)
    sql(
        folder / "kakerlak.db",
        f"""
        WITH RECURSIVE ids(n) AS (SELECT 2 UNION SELECT n + 1 FROM ids WHERE n < {matches})
        INSERT INTO matches SELECT n, game, mode, players, setup, state, started FROM ids, matches;
        INSERT INTO entries SELECT id, number, entry FROM matches, entries WHERE id > 1 ORDER BY id;
        """,
    )


def work_by_stage(folder, matches):
    """Counts the instructions that SQLite's virtual machine runs."""
    save_with(folder, matches)
    connect, work, stage = sqlite3.connect, {}, "start"

    def count():
        work[stage] = work.get(stage, 0) + 1

    def counted(*args, **options):
        db = connect(*args, **options)
        db.set_progress_handler(count, 1)
        return db

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", counted)
        store = Desk(folder, kept_matches=matches)
        stage = "check after start"
        store.settle()
        stage = "begin"
        store.begin()
        stage = "answer"
        store.append(entry(0))
        store.settle()
        stage = "finish"
        store.finish_match({"played": 2})
        assert store.settle().troubles == []
    return work


def test_a_start_and_an_answer_cost_no_more_with_ten_times_the_history(tmp_path):
    sizes = (KEPT_MATCHES // 10, KEPT_MATCHES, KEPT_MATCHES * 10)
    few, usual, many = (work_by_stage(tmp_path / str(size), size) for size in sizes)
    for stage in ("start", "check after start", "answer"):
        assert many[stage] == usual[stage] == pytest.approx(few[stage], rel=0.02)
