"""A real process gets SIGKILL while it writes."""

import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from kakerlak.storage import history
from tests.firmware.storage import victim
from tests.firmware.storage.desk import Desk

KILLS = 30
KILLS_IN_MID_WRITE = 10


def kill_while_writing(folder, random):
    """Returns the last step that the process began."""
    command = [sys.executable, "-m", victim.__name__, folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3]) as child:
        try:
            begun = [child.stdout.readline() for _ in range(random.randint(1, 9))]
            while child.poll() is None and not (folder / "kakerlak.db-journal").exists():
                pass
            # A spin, as the shortest sleep can outlast a whole write.
            sum(range(random.randrange(10 ** random.randint(2, 6))))
        finally:
            child.kill()
        begun += child.stdout.readlines()
    assert child.returncode == -signal.SIGKILL
    return int(begun[-1])


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_kill_loses_at_most_the_step_being_written(tmp_path):
    random = Random(1)
    kills = torn = lost = 0
    while kills < KILLS or torn < KILLS_IN_MID_WRITE:
        assert kills < 500, "the kills keep missing the writes"
        begun = kill_while_writing(tmp_path, random)
        kills += 1
        torn += (tmp_path / "kakerlak.db-journal").exists()
        assert history.find_fault(tmp_path) is None
        store = Desk(tmp_path)
        assert store.trouble_at_start is None
        assert victim.steps_done(store) in (begun - 1, begun)
        lost += begun - victim.steps_done(store)
        for summary in history.list_matches(tmp_path):
            match = history.read_match(tmp_path, summary.id)
            assert match.log == [victim.long_entry(n + 1) for n in range(summary.entries)]
            finished = match.id <= store.records("salad").get("played", 0)
            assert match.state == ("finished" if finished else "playing")
    print(f"{kills} kills, {torn} in mid-write, {lost} lost their last step")
