"""The scripts' options. The boot test runs them under the real apt and dpkg."""

import subprocess
from pathlib import Path

import pytest

from tests.programs import need


def run(script, *options, status):
    need("bash")
    path = Path(__file__).parents[2] / "systemd" / script
    done = subprocess.run([path, "--dry-run", *options], capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def test_a_dry_run_says_what_would_run():
    printed = run("install.sh", "--bus=SPI", "--wiring", "direct", status=0)
    assert printed.endswith("kakerlak setup --bus spi --wiring direct\n")


@pytest.mark.parametrize(
    ("script", "options"),
    [
        ("install.sh", ["--bus"]),
        ("install.sh", ["--wiring", "star"]),
        ("install.sh", ["--dryrun"]),
        ("uninstall.sh", ["--dry"]),
    ],
)
def test_a_bad_option_is_named(script, options):
    assert f"cannot use '{' '.join(options)}'" in run(script, *options, status=2)
