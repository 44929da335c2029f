"""Wakes a loop when one of the kernel's files has something to read. Linux only."""

import os
import select
import threading
from collections.abc import Callable


class FileWatcher:
    """A thread that sleeps on some files. It reads nothing itself, so it serves any runner."""

    def __init__(self, name: str) -> None:
        self._wake: Callable[[], None] = lambda: None
        # An epoll is itself readable while any of its files is, so one shot covers them all.
        self._files = select.epoll()
        self._alarm = select.epoll()
        self._ending = os.eventfd(0, os.EFD_CLOEXEC)
        self._alarm.register(self._ending, select.EPOLLIN)
        self._alarm.register(self._files, select.EPOLLONESHOT)
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def add(self, file: int) -> None:
        """Closing the file removes it again."""
        self._files.register(file, select.EPOLLIN)

    def pending(self) -> bool:
        """Whether a file is readable, or has failed. Safe from any thread."""
        return bool(self._files.poll(0, 1))

    def wake_when_readable(self, wake: Callable[[], None]) -> None:
        """Calls `wake` once, on the watcher's thread."""
        self._wake = wake
        self._alarm.modify(self._files, select.EPOLLIN | select.EPOLLONESHOT)

    def close(self) -> None:
        os.eventfd_write(self._ending, 1)
        self._thread.join()
        self._alarm.close()
        self._files.close()
        os.close(self._ending)

    def _run(self) -> None:
        while all(file != self._ending for file, _ in self._alarm.poll(None, 2)):
            self._wake()
