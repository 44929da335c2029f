import os
import subprocess

import pytest


def test_a_dry_run_needs_no_root_and_no_library(pi):
    pi.answers(id="1000")
    assert pi.run("install.sh", "--dry-run", "--bus=SPI", "--wiring", "direct").splitlines() == [
        f"would write {pi.boot}/kakerlak.toml",
        f"would turn on SPI, and I2C and the serial port off, in {pi.boot}/config.txt",
        f"would turn off the serial console in {pi.boot}/cmdline.txt",
        "would install this checkout's package with apt",
        "This was a dry run, and nothing has changed.",
    ]


@pytest.mark.parametrize(
    ("script", "options", "fix"),
    [
        ("install.sh", ["--bus", "spi"], 'Set bus = "spi" under [display]'),
        ("install.sh", ["--bus"], "--bus is i2c or spi, not ''"),
        ("install.sh", ["--wiring=star"], "--wiring is matrix or direct, not 'star'"),
        ("install.sh", ["--dryrun"], "unknown option '--dryrun'"),
        ("uninstall.sh", ["--dry"], "unknown option '--dry'"),
    ],
)
def test_bad_input_is_refused_before_any_change(pi, script, options, fix):
    (pi.boot / "kakerlak.toml").touch()
    assert fix in pi.run(script, *options, status=2)


@pytest.mark.parametrize(
    ("answers", "fix"),
    [({"id": "1000"}, "with sudo"), ({"findmnt": "overlay"}, "begins with overlayroot= out of")],
)
def test_an_install_that_could_not_last_is_refused(pi, answers, fix):
    pi.answers(**answers)
    assert fix in pi.run("install.sh", status=1)


def test_a_laptop_is_pointed_to_the_simulator(pi):
    (pi.boot / "config.txt").unlink()
    assert "make sim" in pi.run("install.sh", status=1)


def test_two_installs_do_not_run_at_once(pi):
    folder = os.open(pi.root / "etc", os.O_RDONLY)
    try:
        subprocess.run(["flock", str(folder)], pass_fds=[folder], check=True)
        assert "another install" in pi.run("install.sh", status=1)
    finally:
        os.close(folder)
