"""Looking into a save from outside the console."""

from datetime import datetime

import pytest

from kakerlak.storage.history import HistoryError, find_fault, list_matches, read_match
from tests.firmware.storage.desk import (
    PLAYERS,
    SETUP,
    Desk,
    cut_off_in_mid_write,
    files,
    log,
    sql,
    used_save,
)


@pytest.mark.parametrize("torn", [False, True])
def test_matches_are_read_without_changing_a_byte(tmp_path, torn):
    path = used_save(tmp_path)
    if torn:
        cut_off_in_mid_write(path)
    before = files(tmp_path)
    found = [(match.id, match.state, match.entries) for match in list_matches(tmp_path)]
    assert found == [(1, "finished", 3), (2, "finished", 3), (3, "playing", 2)]
    first = read_match(tmp_path, 1)
    assert (first.players, first.setup, first.log) == (PLAYERS, SETUP, log(3))
    assert datetime.fromisoformat(first.started).tzinfo is not None
    assert (read_match(tmp_path).id, find_fault(tmp_path), files(tmp_path)) == (3, None, before)


def test_a_missing_save_is_empty_and_stays_missing(tmp_path):
    folder = tmp_path / "saves"
    assert (list_matches(folder), find_fault(folder), folder.exists()) == ([], None, False)
    with pytest.raises(HistoryError, match="holds no matches; is it the console's data folder"):
        read_match(folder)


@pytest.mark.parametrize("id", [0, 4, -1, 10**30])
def test_an_unknown_match_is_answered_with_the_known_ones(tmp_path, id):
    used_save(tmp_path)
    with pytest.raises(HistoryError, match=f"no match {id}; its oldest is 1 and its newest 3"):
        read_match(tmp_path, id)


def test_the_save_itself_is_not_taken_for_its_folder(tmp_path):
    with pytest.raises(HistoryError, match="is a file; name the folder"):
        list_matches(used_save(tmp_path))


def test_damage_too_old_for_the_console_to_look_at_is_found_here(tmp_path):
    Desk(tmp_path).play(25)
    sql(tmp_path / "kakerlak.db", "UPDATE entries SET entry = '{' WHERE match_id = 2")
    assert Desk(tmp_path).play().troubles == []
    assert "the log of match 2 is garbled); restore a copy" in str(find_fault(tmp_path))
    assert read_match(tmp_path, 3).log == log(3)
    with pytest.raises(HistoryError, match="is damaged"):
        read_match(tmp_path, 2)
