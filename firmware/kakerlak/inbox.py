"""Carries messages to one thread, which waits for them with a time limit."""

import threading
from collections import deque
from contextlib import suppress
from typing import Generic, TypeVar

_Message = TypeVar("_Message")


class Inbox(Generic[_Message]):
    """Any thread may `put`, and so may a signal handler, which rules out a Queue or an Event.

    Python 3.11's SimpleQueue.get waits for ever if its time runs out just before it goes to sleep.
    """

    def __init__(self) -> None:
        self._messages: deque[_Message] = deque()
        self._bell = threading.Lock()
        self._bell.acquire()

    def put(self, message: _Message) -> None:
        self._messages.append(message)
        with suppress(RuntimeError):  # The reader has already been woken.
            self._bell.release()

    def take(self, seconds: float) -> list[_Message]:
        """Waits this long at most, and returns all that has come. It may return early with none."""
        self._bell.acquire(True, seconds)
        messages = self._messages
        return [messages.popleft() for _ in range(len(messages))] if messages else []
