"""Messages between threads. Tests wait for things to happen, and time nothing."""

import signal
import subprocess
import sys
import threading

import pytest

from kakerlak.inbox import Inbox

PATIENCE = 20

# The handler holds the thread up past its time limit, as a busy processor may.
HELD_UP = """
import signal, time
from kakerlak.inbox import Inbox
signal.signal(signal.SIGALRM, lambda *_: time.sleep(0.2))
signal.setitimer(signal.ITIMER_REAL, 0.02)
print(Inbox().take(0.1))
"""


def test_it_gives_all_that_is_waiting_in_order_and_only_once():
    inbox = Inbox()
    for message in ("first", None, 0):
        inbox.put(message)
    assert inbox.take(PATIENCE) == ["first", None, 0]
    assert inbox.take(0) == []


def test_no_message_of_several_threads_is_lost_or_left_waiting():
    inbox, taken = Inbox(), []

    def send(name):
        for number in range(2000):
            inbox.put((name, number))

    def receive():
        while len(taken) < 6000:
            taken.extend(inbox.take(3600))

    receiver = threading.Thread(target=receive, daemon=True)
    receiver.start()
    for name in "abc":
        threading.Thread(target=send, args=(name,)).start()
    receiver.join(PATIENCE)
    for name in "abc":
        assert [number for sender, number in taken if sender == name] == list(range(2000))


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs interval timers")
def test_a_wait_that_is_held_up_past_its_limit_still_ends():
    command = [sys.executable, "-c", HELD_UP]
    assert subprocess.check_output(command, text=True, timeout=PATIENCE) == "[]\n"
