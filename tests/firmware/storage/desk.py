"""A Store on a worker that runs its jobs only when told, and ways to look at what it wrote."""

import sqlite3
from collections import deque
from contextlib import closing

from kakerlak.runner import Outcome
from kakerlak.storage.store import Store

PLAYERS = [{"seat": 1, "bot": 0}, {"seat": 4, "bot": 2}]
SETUP = {"hands": [["tomato"], ["taboo-pepper"]], "seconds": 2.5}


class HeldWorker:
    def __init__(self):
        self.jobs = deque()

    def submit(self, job, done):
        self.jobs.append((job, done))

    def run_one(self):
        job, done = self.jobs.popleft()
        try:
            value = job()
        except Exception as error:
            done(Outcome(0.0, error))
        else:
            done(Outcome(0.0, value=value))

    def run(self):
        for _ in range(10):
            if self.jobs:
                self.run_one()
        assert not self.jobs, "the store never comes to rest"


class Desk(Store):
    """`troubles` has all that the console would be told, from the start on."""

    def __init__(self, folder, **options):
        self.worker = HeldWorker()
        self.troubles = []
        super().__init__(folder, self.worker, self.troubles.append, **options)
        if self.trouble_at_start:
            self.troubles.append(self.trouble_at_start)

    def settle(self):
        self.worker.run()
        return self

    def begin(self, entries=0, game="salad"):
        self.begin_match(game, "quick", PLAYERS, SETUP)
        for entry in log(entries):
            self.append(entry)
        return self.settle()

    def play(self, matches=1, entries=3):
        for _ in range(matches):
            self.begin(entries)
            self.finish_match({"played": self.records("salad").get("played", 0) + 1})
        return self.settle()


def entry(number):
    return {"number": number, "seat": 1 + number % 6, "word": "cauliflower", "ms": 700 + number}


def log(entries):
    return [entry(number) for number in range(entries)]


def used_save(folder, *, entries=3):
    """A setting, two finished matches and an interrupted one."""
    store = Desk(folder)
    store.set_setting("console.language", "da")
    store.play(2, entries).begin(2).close()
    return folder / "kakerlak.db"


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def cut_off_in_mid_write(path):
    """Leaves the file half changed, beside the journal that undoes it."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        for statement in ("PRAGMA cache_size = 1", "BEGIN", "DELETE FROM settings"):
            db.execute(statement)
        db.executemany("INSERT INTO records VALUES (?, ?)", ((n, "x" * 3000) for n in range(20)))
        torn = files(path.parent)
    for name, content in torn.items():
        (path.parent / name).write_bytes(content)
    assert path.read_bytes().count(b"x" * 500)
