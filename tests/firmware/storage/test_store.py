"""What a healthy save keeps."""

import gc
import os
import sqlite3
import sys
from pathlib import Path

import pytest

from kakerlak.storage import history, memory, schema
from kakerlak.storage.store import KEPT_MATCHES, Trouble
from tests.firmware.storage.desk import (
    PLAYERS,
    SETUP,
    Desk,
    cut_off_in_mid_write,
    entry,
    files,
    log,
    sql,
    used_save,
)


def states(folder):
    return [(match.id, match.state, match.entries) for match in history.list_matches(folder)]


def test_a_first_start_makes_the_folder_and_an_empty_save(tmp_path):
    folder = tmp_path / "Søren's #1 saves?" / "100%"
    store = Desk(folder).settle()
    assert (dict(store.settings), store.records("salad"), store.unfinished) == ({}, {}, None)
    assert (store.saving, store.troubles) == (True, [])
    assert list(files(folder)) == ["kakerlak.db"]
    assert Desk(folder).settle().troubles == []


@pytest.mark.parametrize("value", [True, 0, 3, 3.0, 2.5, "", "3", "Æ'); DROP TABLE settings;\0"])
def test_a_setting_comes_back_with_its_type(tmp_path, value):
    store = Desk(tmp_path)
    store.set_setting("key", 1)
    store.settle().set_setting("key", value)
    store.settle()
    found = Desk(tmp_path).settings["key"]
    assert (found, type(found)) == (value, type(value))


def test_an_interrupted_match_comes_back_and_goes_on(tmp_path):
    Desk(tmp_path).begin(2)
    store = Desk(tmp_path)
    match = store.unfinished
    assert (match.game, match.mode, match.players, match.setup) == (
        "salad",
        "quick",
        PLAYERS,
        SETUP,
    )
    assert match.log == log(2)
    store.append(entry(2))
    store.settle()
    assert Desk(tmp_path).unfinished.log == log(3)


def test_each_way_to_end_a_match_is_stored(tmp_path):
    store = Desk(tmp_path).play(1, entries=4).begin(1).begin(2)
    store.abandon_match()
    store.append(entry(9))
    store.settle()
    assert states(tmp_path) == [(1, "finished", 4), (2, "abandoned", 1), (3, "abandoned", 2)]
    assert Desk(tmp_path).unfinished is None


def test_records_belong_to_the_game_that_finished(tmp_path):
    store = Desk(tmp_path).play().begin(game="garden")
    store.finish_match({"pages": 9})
    store.settle()
    again = Desk(tmp_path)
    assert (again.records("salad"), again.records("garden")) == ({"played": 1}, {"pages": 9})


def test_values_are_copied_both_ways(tmp_path):
    store, records = Desk(tmp_path), {"best": [1]}
    store.save_records("salad", records)
    records["best"].append(2)
    store.records("salad")["best"].append(3)
    store.settle()
    assert store.records("salad") == Desk(tmp_path).records("salad") == {"best": [1]}


@pytest.mark.parametrize("bad", [[1], {"ms": float("nan")}, {"seats": {1, 2}}])
def test_what_could_not_be_read_back_is_refused_at_once(tmp_path, bad):
    store = Desk(tmp_path).begin(1)
    with pytest.raises((TypeError, ValueError)):
        store.append(bad)
    store.settle()
    assert Desk(tmp_path).unfinished.log == log(1)


def test_a_slow_disk_builds_up_no_queue(tmp_path):
    store = Desk(tmp_path).begin()
    for number in range(500):
        store.append(entry(number))
    assert len(store.worker.jobs) == 1
    store.worker.run_one()
    store.worker.run_one()
    assert Desk(tmp_path).unfinished.log == log(500)


def test_closing_writes_what_is_left_and_a_late_job_undoes_nothing(tmp_path):
    store = Desk(tmp_path).begin()
    store.append(entry(0))
    store.append(entry(1))
    store.close()
    store.settle()
    assert Desk(tmp_path).unfinished.log == log(2)
    assert list(files(tmp_path)) == ["kakerlak.db"]


def test_a_start_with_no_change_writes_nothing(tmp_path):
    used_save(tmp_path)
    before = files(tmp_path)
    store = Desk(tmp_path)
    store.set_setting("console.language", "da")
    store.settle().close()
    assert files(tmp_path) == before


def test_a_write_that_was_cut_off_is_undone(tmp_path):
    cut_off_in_mid_write(used_save(tmp_path))
    store = Desk(tmp_path).settle()
    assert (dict(store.settings), store.troubles) == ({"console.language": "da"}, [])
    assert store.unfinished.log == log(2)
    assert history.find_fault(tmp_path) is None


@pytest.mark.skipif(sys.platform != "linux", reason="counts handles in /proc")
def test_stores_that_are_never_closed_hold_no_handle(tmp_path):
    def handles():
        return len(list(Path("/proc/self/fd").iterdir()))

    stores = [Desk(tmp_path).begin()]
    gc.collect()
    before = handles()
    for number in range(50):
        store = Desk(tmp_path)
        assert store.unfinished.log == log(number)
        store.append(entry(number))
        store.settle().append({"lost": "with its job"})
        stores.append(store)
    assert handles() <= before
    assert not any(store.troubles for store in stores)


@pytest.mark.parametrize("first_to_write", [0, 1])
def test_of_two_consoles_on_one_folder_the_first_to_write_keeps_it(tmp_path, first_to_write):
    stores = [Desk(tmp_path).play(), Desk(tmp_path)]
    winner = stores.pop(first_to_write).begin(5)
    loser = stores.pop().begin(1, game="garden")
    assert (winner.troubles, loser.troubles) == ([], [Trouble.NOT_SAVING])
    assert states(tmp_path) == [(1, "finished", 3), (2, "playing", 5)]


def test_the_working_directory_may_change(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = Desk(Path("saves"))
    os.chdir(tmp_path / "saves")
    store.begin(1)
    assert states(tmp_path / "saves") == [(1, "playing", 1)]


def test_only_the_latest_matches_are_kept_and_the_file_stops_growing(tmp_path):
    store = Desk(tmp_path).play(KEPT_MATCHES + 10, entries=20)
    size = (tmp_path / "kakerlak.db").stat().st_size
    store.play(100, entries=20)
    assert [id for id, _, _ in states(tmp_path)] == list(range(111, KEPT_MATCHES + 111))
    assert (tmp_path / "kakerlak.db").stat().st_size < size * 1.05
    assert Desk(tmp_path).records("salad") == {"played": KEPT_MATCHES + 110}


def test_an_endless_match_is_cut_off_but_its_records_count(tmp_path):
    store = Desk(tmp_path).play(1, entries=memory.LONGEST_LOG + 5)
    assert states(tmp_path) == [(1, "abandoned", memory.LONGEST_LOG)]
    assert store.records("salad") == {"played": 1}


def test_each_reset_sets_the_old_save_aside(tmp_path):
    old = used_save(tmp_path).read_bytes()
    store = Desk(tmp_path)
    store.reset()
    assert (dict(store.settings), store.records("salad"), store.unfinished) == ({}, {}, None)
    store.play(1, entries=7)
    assert states(tmp_path) == [(1, "finished", 7)]
    second = files(tmp_path)["kakerlak.db"]
    store.reset()
    store.close()
    found = files(tmp_path)
    assert (found["kakerlak.reset-1.db"], found["kakerlak.reset-2.db"]) == (old, second)
    assert (states(tmp_path), dict(Desk(tmp_path).settings), store.troubles) == ([], {}, [])


@pytest.mark.parametrize("entries", [0, 2])
def test_matches_that_were_never_finished_push_out_no_finished_one(tmp_path, entries):
    store = Desk(tmp_path, kept_matches=3).play(3)
    for _ in range(5):
        store.begin(entries)
    assert [id for id, _, _ in states(tmp_path)] == [1, 2, 3, 6, 7, 8]
    store.finish_match({})
    store.settle()
    assert [id for id, state, _ in states(tmp_path) if state == "finished"] == [2, 3, 8]


def test_a_reset_during_a_write_keeps_both_saves_apart(tmp_path):
    store = Desk(tmp_path).play().begin()
    store.finish_match({"played": 2})
    store.reset()
    store.play(2, entries=1)
    assert states(tmp_path) == [(1, "finished", 1), (2, "finished", 1)]


class TestFormats:
    @pytest.mark.parametrize("torn", [False, True])
    def test_a_newer_save_is_left_byte_for_byte(self, tmp_path, torn):
        path = used_save(tmp_path)
        sql(path, "PRAGMA user_version = 99; DROP TABLE matches")
        if torn:
            cut_off_in_mid_write(path)
        before = files(tmp_path)
        store = Desk(tmp_path).play(2)
        assert (store.troubles, store.saving) == ([Trouble.NEWER], False)
        assert store.records("salad") == {"played": 2}
        store.reset()
        store.settle().close()
        assert "upgrade kakerlak" in str(history.find_fault(tmp_path))
        assert files(tmp_path) == before

    def test_a_save_that_turns_newer_under_a_running_console_is_left_too(self, tmp_path):
        store = Desk(tmp_path).begin()
        sql(tmp_path / "kakerlak.db", "PRAGMA user_version = 99")
        before = files(tmp_path)
        store.play().close()
        assert (store.troubles, files(tmp_path)) == ([Trouble.NEWER], before)

    def test_an_older_save_is_brought_up_to_date_by_the_first_write(self, tmp_path, monkeypatch):
        path = used_save(tmp_path)
        before = files(tmp_path)

        def step(db):
            db.execute("ALTER TABLE matches ADD COLUMN note TEXT")

        monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
        assert len(states(tmp_path)) == 3
        store = Desk(tmp_path).settle()
        assert (store.unfinished.log, files(tmp_path)) == (log(2), before)
        store.play()
        db = sqlite3.connect(path)
        assert db.execute("PRAGMA user_version").fetchone() == (schema.current_version(),)
        assert db.execute("SELECT count(*), count(note) FROM matches").fetchone() == (4, 0)
        db.close()
