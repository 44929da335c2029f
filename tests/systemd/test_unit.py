import re
import subprocess
from collections import defaultdict
from pathlib import Path

from kakerlak import places
from kakerlak.commands.run import STALE_SECONDS, Status
from tests.programs import need

CHECKOUT = Path(__file__).parents[2]
UNIT = CHECKOUT / "systemd/kakerlak.service"


def unit_settings():
    found = defaultdict(list)
    for key, value in re.findall(r"^(\w+)=(.*)", UNIT.read_text(), re.M):
        found[key] += value.split()
    return found


def run(*command):
    need(command[0])
    return subprocess.run(command, capture_output=True, text=True, cwd=CHECKOUT)


def test_systemd_understands_every_line(tmp_path):
    # The program is not installed here, and verify looks for it.
    copy = tmp_path / UNIT.name
    copy.write_text(UNIT.read_text().replace("/usr/bin/kakerlak", "/bin/true"))
    # Without this option a misspelt key passes.
    done = run("systemd-analyze", "verify", "--recursive-errors=no", "--man=no", copy)
    assert done.returncode == 0, done.stderr


def test_the_exposure_stays_at_its_best():
    done = run("systemd-analyze", "security", "--offline=true", UNIT)
    assert float(re.search(r"Overall exposure level .*: ([\d.]+)", done.stdout)[1]) <= 1.1


def test_the_unit_and_the_daemon_agree():
    unit = unit_settings()
    assert unit["RestartPreventExitStatus"] == [str(Status.BAD_INPUT), str(Status.NO_PINS)]
    assert unit["SuccessExitStatus"] == [str(Status.POWER_OFF)]
    assert str(Status.POWER_OFF) in unit["ExecStopPost"]
    assert unit["ExecStart"][-2:] == ["--data", str(places.INSTALLED_DATA)]
    assert float(unit["WatchdogSec"][0]) > 2 * STALE_SECONDS


def test_the_services_user_is_in_its_groups_by_hand_too():
    joined = re.findall(r"^m kakerlak (\w+)", (UNIT.parent / "kakerlak.sysusers").read_text(), re.M)
    assert [*joined, "tty"] == unit_settings()["SupplementaryGroups"]


def test_shellcheck_finds_nothing():
    debian = (
        f"firmware/kakerlak/debian/{name}" for name in ("postinst", "prerm", "postrm", "rtupdate")
    )
    others = ("firmware/kakerlak/bootfs/first_boot.sh", "tests/boot/guest/init")
    done = run("shellcheck", *CHECKOUT.glob("systemd/*.sh"), *debian, *others)
    assert done.returncode == 0, done.stdout
