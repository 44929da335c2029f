"""One console to a folder."""

import errno
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from kakerlak.storage import history, lock
from kakerlak.storage.store import Trouble
from tests.firmware.storage.desk import Desk, files

HOLDER = """
import pathlib, sys
from kakerlak.storage import lock
with lock.borrowed(pathlib.Path(sys.argv[1]), patience=0):
    print(flush=True)
    input()
"""


def test_another_process_holds_the_folder_until_it_is_killed(tmp_path):
    command = [sys.executable, "-c", HOLDER, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        assert lock.is_wanted(tmp_path)
        with pytest.raises(lock.FolderInUseError), lock.locked(tmp_path):
            pass
        holder.kill()
    with lock.locked(tmp_path):
        assert not lock.is_wanted(tmp_path)


def test_on_windows_a_file_is_locked(tmp_path, monkeypatch):
    held = set()

    def locking(handle, mode, length):
        if os.fstat(handle).st_ino in held:
            raise PermissionError(errno.EACCES, "Permission denied")
        held.add(os.fstat(handle).st_ino)

    monkeypatch.setattr(lock, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
    with lock.locked(tmp_path), pytest.raises(lock.FolderInUseError), lock.locked(tmp_path):
        pass
    assert list(files(tmp_path)) == ["kakerlak.lock"]


def test_a_system_with_no_locks_and_no_users_still_saves(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "fcntl", None)
    monkeypatch.delattr(os, "geteuid", raising=False)
    with lock.locked(tmp_path):
        assert Desk(tmp_path).play().troubles == []
    assert len(history.list_matches(tmp_path)) == 1


def test_even_with_no_lock_a_reset_leaves_another_consoles_save_alone(tmp_path):
    first = Desk(tmp_path).play()
    second = Desk(tmp_path)
    first.play()
    second.reset()
    assert second.settle().troubles == [Trouble.NOT_SAVING]
    assert (first.play().troubles, list(files(tmp_path))) == ([], ["kakerlak.db"])
