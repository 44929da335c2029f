"""What is learnt about a machine stays on it, and a disk that is only memory saves nothing."""

import pytest

from kakerlak.storage import backups, disks
from kakerlak.storage.store import Trouble
from tests.firmware.storage.desk import Desk
from tests.firmware.storage.test_upgrade import released

WIRES = "console.wires"


def test_an_upgrade_keeps_what_the_save_had_learnt_even_through_a_reset(tmp_path):
    store = Desk(released(tmp_path))
    store.reset()
    store.settle()
    assert Desk(tmp_path).machine.records(WIRES)["5 tomato"] == "6 tomato"


@pytest.mark.parametrize("own", [{}, {"1 tomato": "1 pepper", "1 pepper": "1 tomato"}])
def test_a_restore_brings_nothing_of_another_machine(tmp_path, own):
    store = Desk(tmp_path / "data")
    store.machine.save_records(WIRES, own)
    store.close()
    backups.restore(tmp_path / "data", released(tmp_path / "other"))
    assert Desk(tmp_path / "data").machine.records(WIRES) == own


def test_a_restore_straight_after_an_upgrade_keeps_what_was_learnt(tmp_path):
    Desk(tmp_path / "other").play()
    backups.restore(released(tmp_path / "data"), tmp_path / "other")
    assert Desk(tmp_path / "data").machine.records(WIRES)["5 tomato"] == "6 tomato"


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff{", b'{"console.wires": 7}'])
def test_a_garbled_file_means_learning_again(tmp_path, content):
    (tmp_path / "machine.json").write_bytes(content)
    store = Desk(tmp_path)
    assert store.machine.records(WIRES) == {}
    store.machine.save_records(WIRES, {"a": "b"})
    store.settle()
    assert Desk(tmp_path).machine.records(WIRES) == {"a": "b"}


OVERLAY = "overlayroot / overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay 0 0\n"


@pytest.mark.parametrize(
    ("mounts", "lost"),
    [
        ("/dev/mmcblk0p2 / ext4 rw 0 0\n", False),
        (f"tmpfs-root /media/root-rw tmpfs rw 0 0\n{OVERLAY}", True),
        (f"/dev/sda1 /media/root-rw ext4 rw 0 0\n{OVERLAY}", False),
        (f"x /media/root-rw tmpfs rw 0 0\n{OVERLAY}/dev/p3 /my\\040saves ext4 rw 0 0\n", False),
        ("/dev/mmcblk0p2 / ext4 rw 0 0\nnone /my\\040saves ramfs rw 0 0\n", True),
    ],
)
def test_a_disk_that_is_only_memory_is_known_by_its_mount(tmp_path, mounts, lost):
    (tmp_path / "mounts").write_text(mounts)
    assert disks.is_memory(tmp_path / "/my saves/kakerlak", tmp_path / "mounts") == lost


def test_a_save_in_memory_counts_as_not_saving_but_outlasts_a_restart(tmp_path):
    store = Desk(tmp_path, in_memory=True).play()
    assert (store.troubles, store.saving) == ([Trouble.NOT_SAVING], False)
    assert Desk(tmp_path).records("salad") == {"played": 1}
