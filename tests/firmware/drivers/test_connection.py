"""How an optional device is found, lost and tried again."""

import logging

from kakerlak.drivers.connection import Connection


def fail_until(connection, error, end, now=0.0):
    """Fails every try that falls due before `end`, and returns their times."""
    tries = []
    while now < end:
        tries.append(now)
        connection.failed(error, now)
        now = connection.retry_at
    return tries


def warnings(caplog):
    return [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_the_first_outcome_and_each_change_are_told_once():
    told = []
    connection = Connection("The screen", told.append)
    for _ in range(2):
        fail_until(connection, OSError("no answer"), 5)
        connection.succeeded()
        connection.succeeded()
    assert told == [False, True, False, True]


def test_tries_slow_down_and_are_quick_again_after_a_success():
    connection = Connection("The screen", retry_seconds=(1, 4))
    assert fail_until(connection, OSError("no answer"), 10) == [0, 1, 5, 9]
    connection.succeeded()
    assert fail_until(connection, OSError("no answer"), 23, now=20) == [20, 21]


def test_only_a_lasting_trouble_is_a_warning_and_only_once(caplog):
    connection = Connection("The screen")
    fail_until(connection, FileNotFoundError("none is attached"), 100)
    fail_until(connection, PermissionError("not yet"), 100.6, now=100)
    connection.succeeded()
    assert warnings(caplog) == []
    fail_until(connection, PermissionError("not allowed"), 500, now=200)
    assert [r.getMessage() for r in warnings(caplog)] == ["The screen cannot be used: not allowed"]


def test_a_bug_is_logged_at_once_with_its_trace(caplog):
    Connection("The screen").failed(KeyError("colour"), 0)
    assert warnings(caplog)[0].exc_info[0] is KeyError
