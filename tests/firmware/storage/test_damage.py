"""A damaged save is set aside whole, and the console goes on with a new one."""

from random import Random

import pytest

from kakerlak.storage import history
from kakerlak.storage.store import Trouble
from tests.firmware.storage.desk import Desk, entry, files, log, sql, used_save

PAGE = 4096


def overwrite(data, at, new):
    return data[:at] + new + data[at + len(new) :]


def wipe_page_with(data, text):
    return overwrite(data, data.index(text) // PAGE * PAGE, bytes(PAGE))


BYTES = {
    "empty": lambda data: b"",
    "text": lambda data: b"[display]\n" * 100,
    "noise": lambda data: Random(1).randbytes(len(data)),
    "zeros": lambda data: bytes(len(data)),
    "erased flash": lambda data: b"\xff" * len(data),
    "half a header": lambda data: data[:50],
    "one page": lambda data: data[:PAGE],
    "last page lost": lambda data: data[:-PAGE],
    "last byte lost": lambda data: data[:-1],
    "magic": lambda data: overwrite(data, 0, b"X"),
    "page size": lambda data: overwrite(data, 16, b"\x00\x03"),
    "write version": lambda data: overwrite(data, 18, b"\x09"),
    "schema": lambda data: data.replace(b"CREATE TABLE entries", b"CREATE TABLE \xff\xfetries"),
    "all but the first page": lambda data: data[:PAGE] + bytes(len(data) - PAGE),
    "settings page": lambda data: wipe_page_with(data, b"console.language"),
    "a finished match's page": lambda data: wipe_page_with(data, b'"number":100,'),
    "sent as text": lambda data: data.replace(b"\n", b"\r\n"),
}
ROWS = {
    "another program's": "PRAGMA application_id = 7",
    "no version": "PRAGMA user_version = 0",
    "table gone": "DROP TABLE entries",
    "column gone": "ALTER TABLE matches RENAME COLUMN setup TO other",
    "setting": "UPDATE settings SET value = '{'",
    "setting's type": "UPDATE settings SET value = 'null'",
    "setting's bytes": "UPDATE settings SET value = CAST(x'22ff22' AS TEXT)",
    "records": "UPDATE records SET value = '[]'",
    "infinite record": """UPDATE records SET value = '{"best":1e999}'""",
    "deep record": "UPDATE records SET value = printf('%.*c', 100000, '[')",
    "players": "UPDATE matches SET players = '[1]' WHERE id = 3",
    "state": "UPDATE matches SET state = 'won' WHERE id = 3",
    "number": "UPDATE matches SET id = 9223372036854775807 WHERE id = 3",
    "entry": "UPDATE entries SET entry = x'00' WHERE match_id = 3",
    "gap": "DELETE FROM entries WHERE match_id = 3 AND number = 1",
    "stray entry": "UPDATE entries SET match_id = 138 WHERE match_id = 1 AND number = 200",
    "finished set-up": "UPDATE matches SET setup = '' WHERE id = 1",
    "finished entry": "UPDATE entries SET entry = '3' WHERE match_id = 1 AND number = 2",
    "finished gap": "DELETE FROM entries WHERE match_id = 1 AND number = 2",
}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return used_save(tmp_path_factory.mktemp("sound"), entries=200).read_bytes()


@pytest.fixture
def path(tmp_path, sound):
    (tmp_path / "kakerlak.db").write_bytes(sound)
    return tmp_path / "kakerlak.db"


def assert_set_aside(path):
    folder, damaged = path.parent, path.read_bytes()
    assert "is damaged" in str(history.find_fault(folder))
    store = Desk(folder).settle()
    assert (store.troubles, store.saving) == ([Trouble.DAMAGED], True)
    store.begin(1)
    again = Desk(folder).settle()
    assert (again.troubles, again.unfinished.log, history.find_fault(folder)) == ([], log(1), None)
    assert files(folder).keys() == {"kakerlak.db", "kakerlak.damaged-1.db"}
    assert files(folder)["kakerlak.damaged-1.db"] == damaged


@pytest.mark.parametrize("harm", BYTES)
def test_damaged_bytes(path, sound, harm):
    path.write_bytes(BYTES[harm](sound))
    assert_set_aside(path)


@pytest.mark.parametrize("harm", ROWS)
def test_damaged_rows(path, harm):
    sql(path, ROWS[harm])
    assert_set_aside(path)


def test_a_folder_in_the_saves_place_is_set_aside(tmp_path):
    (tmp_path / "kakerlak.db").mkdir()
    (tmp_path / "kakerlak.db" / "note").write_text("mine")
    assert Desk(tmp_path).settle().troubles == [Trouble.DAMAGED]
    assert (tmp_path / "kakerlak.damaged-1.db" / "note").read_text() == "mine"


def test_sound_settings_and_records_are_carried_over(path):
    sql(path, ROWS["gap"])
    Desk(path.parent).settle()
    store = Desk(path.parent)
    assert dict(store.settings) == {"console.language": "da"}
    assert (store.records("salad"), store.unfinished) == ({"played": 2}, None)


def test_damage_to_history_does_not_cost_the_interrupted_match(path):
    sql(path, ROWS["finished gap"])
    Desk(path.parent).settle()
    assert Desk(path.parent).unfinished.log == log(2)


def test_an_earlier_damaged_save_is_never_overwritten(tmp_path):
    for number in (1, 2, 3):
        (tmp_path / "kakerlak.db").write_text(f"damage {number}")
        Desk(tmp_path).settle()
    kept = [(tmp_path / f"kakerlak.damaged-{number}.db").read_text() for number in (1, 2, 3)]
    assert kept == ["damage 1", "damage 2", "damage 3"]


def test_a_journal_without_its_save_is_kept_out_of_the_new_one(tmp_path):
    (tmp_path / "kakerlak.db-journal").write_text("orphan")
    Desk(tmp_path).settle()
    assert files(tmp_path)["kakerlak.damaged-1.db-journal"] == b"orphan"


@pytest.mark.parametrize("deleted", [False, True])
def test_losing_the_file_in_mid_game_costs_only_history(path, deleted):
    store = Desk(path.parent).settle()
    path.unlink() if deleted else path.write_bytes(b"gone")
    store.append(entry(2))
    assert store.settle().troubles == ([] if deleted else [Trouble.DAMAGED])
    again = Desk(path.parent)
    assert (again.unfinished.log, again.records("salad")) == (log(3), {"played": 2})
    assert dict(again.settings) == {"console.language": "da"}


def test_a_card_that_garbles_every_write_is_not_filled_up(tmp_path):
    store = Desk(tmp_path).begin()
    for number in range(10):
        (tmp_path / "kakerlak.db").write_bytes(b"garbled")
        store.append(entry(number))
        store.settle()
    assert (len(files(tmp_path)), store.saving, store.unfinished.log) == (4, False, log(10))


@pytest.mark.parametrize("seed", range(4))
def test_no_garbled_bytes_stop_the_console_or_its_saving(tmp_path, seed):
    random = Random(seed)
    sound = used_save(tmp_path / "sound", entries=40).read_bytes()
    in_use = [at for at, byte in enumerate(sound) if byte or at % PAGE < 100]
    for attempt in range(50):
        data = bytearray(sound)
        for _ in range(random.choice((1, 3, 30))):
            data[random.choice(in_use)] = random.randrange(256)
        # A higher version number is a newer save.
        data[60:64] = sound[60:64]
        folder = tmp_path / str(attempt)
        folder.mkdir()
        (folder / "kakerlak.db").write_bytes(data)
        history.find_fault(folder)
        store = Desk(folder).settle()
        if store.troubles:
            assert files(folder)["kakerlak.damaged-1.db"] == data
        assert store.play().begin(2).saving
        assert Desk(folder).unfinished.log == log(2)


@pytest.mark.parametrize(
    ("harm", "left"),
    [
        ("finished set-up", [2, 3]),
        ("finished entry", [2, 3]),
        ("stray entry", [1, 2, 3]),
        ("players", [1, 2]),
        ("number", [1, 2]),
        ("setting's bytes", [1, 2, 3]),
    ],
)
def test_the_sound_matches_are_carried_over(path, harm, left):
    second = history.read_match(path.parent, 2)
    sql(path, ROWS[harm])
    store = Desk(path.parent).settle()
    assert [match.id for match in history.list_matches(path.parent)] == left
    assert history.read_match(path.parent, 2) == second
    assert (store.unfinished is not None) == (3 in left)


@pytest.mark.parametrize(
    "bad", ["'[]'", "CAST(x'ff' AS TEXT)", f"""'{{"a":{"[" * 99}{"]" * 99}}}'"""]
)
def test_one_bad_row_costs_no_other_setting_or_record(path, bad):
    sql(path, f"INSERT INTO records VALUES ('a', {bad}); INSERT INTO settings VALUES ('a', {bad})")
    assert Desk(path.parent).trouble_at_start is Trouble.DAMAGED
    store = Desk(path.parent)
    assert (dict(store.settings), store.records("a")) == ({"console.language": "da"}, {})
    assert (store.records("salad"), store.unfinished.log) == ({"played": 2}, log(2))


def test_a_reset_carries_nothing_over_from_a_damaged_save(path):
    sql(path, ROWS["finished gap"])
    store = Desk(path.parent)
    store.reset()
    store.play(3, entries=1).abandon_match()
    assert [match.entries for match in history.list_matches(path.parent)] == [1, 1, 1]


def test_a_part_that_is_set_aside_is_kept_once(tmp_path):
    store = Desk(tmp_path)
    for part in ({"handicap": "x"}, [1], {"handicap": "x"}):
        store.set_aside("salad", part, "wrong shape")
    store.settle()
    kept = Desk(tmp_path).records("aside.salad").values()
    assert [each["part"] for each in kept] == ['{"handicap":"x"}', "[1]"]
