"""Whatever a card has been through, no output fights a switch. The board raises on any short."""

import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from kakerlak.app import read_config
from kakerlak.checks.configuration import likely_wiring
from kakerlak.commands.doctor import devices
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.storage import backups
from kakerlak.ui.buttons import Button
from kakerlak_sim.board import Board
from kakerlak_sim.machine import Machine
from tests.firmware.drivers.bench import Bench
from tests.firmware.storage.desk import Desk

SAVES = sorted(Path(__file__).parents[1].glob("saves/format-*/kakerlak.db"))


def play(folder, built, named):
    """Boots the card on a table, where every seat must be heard, and every palm be harmless."""
    (folder / "k.toml").write_text(f'buttons.wiring = "{built}"' if named else "")
    wiring, heard = default_wiring(built), set()
    machine = Machine(
        read_config(folder / "k.toml"),
        folder / "data",
        seed=1,
        on_event=lambda at, event: None,
        make_board=lambda _, clock, **options: Board(wiring, clock, **options),
    )
    with closing(machine):
        step = machine.app.console.step

        def listen(now, events, settled):
            heard.update(event.seat for event in events)
            return step(now, events, settled)

        machine.app.console.step = listen
        machine.run_for(0.2)
        for seat in range(1, wiring.seats + 1):
            for move in (machine.board.down, machine.board.up):
                for button in Button:
                    move(seat, button)
                machine.run_for(0.1)
    assert heard == set(range(1, wiring.seats + 1))


def examine(folder, built):
    """Has the doctor look at the buttons while a palm lies on them."""
    if likely := likely_wiring(read_config(None), folder / "data"):
        bench = Bench(default_wiring(built))
        for button in Button:
            bench.board.down(1, button)
        assert list(devices.buttons(likely, bench.ports, bench.runner, certain=False))


def reset(folder):
    store = Desk(folder / "data")
    store.reset()
    store.close()


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(4, 100))]
)
def test_no_history_of_a_card_shorts_a_pin(tmp_path, seed):
    random, data = Random(seed), tmp_path / "data"
    data.mkdir()
    changes = (
        lambda: backups.restore(data, random.choice(SAVES)),
        lambda: shutil.copyfile(random.choice(SAVES), data / "kakerlak.db"),
        lambda: (data / "machine.json").unlink(missing_ok=True),
        lambda: reset(tmp_path),
    )
    for _ in range(5):
        for change in random.sample(changes, random.randrange(3)):
            change()
        built = random.choice(["matrix", "direct"])
        examine(tmp_path, built)
        play(tmp_path, built, named=random.random() < 0.3)
