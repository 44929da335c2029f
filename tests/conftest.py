import logging
from itertools import count
from unittest.mock import patch

import pytest
from hypothesis import settings

from kakerlak.ui.translation import use_language
from tests.rig import Rig

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english(monkeypatch):
    # `sim` starts in the computer's language.
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    use_language("en")


@pytest.fixture(autouse=True, scope="session")
def no_exit_hooks():
    """luma's would keep 330 kB for each of the thousands of consoles that the tests make."""
    with patch("luma.core.device.atexit", register=lambda hook: None):
        yield


@pytest.fixture
def boot(tmp_path, caplog):
    """Makes Rigs. The console survives a crashed screen, so here one fails the test."""
    rigs, numbers = [], count(1)

    def boot(*arguments, folder=None, **options):
        rigs.append(Rig(folder or tmp_path / f"rig-{next(numbers)}", *arguments, **options))
        return rigs[-1]

    yield boot
    for rig in rigs:
        rig.close()
    crashes = [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.ERROR]
    assert not crashes or any(rig.may_crash for rig in rigs)
