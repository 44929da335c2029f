import pytest

from kakerlak.games import GAMES
from tests.outside.snap import Snap


@pytest.fixture(autouse=True)
def snap(monkeypatch):
    monkeypatch.setitem(GAMES, Snap.key, Snap())
