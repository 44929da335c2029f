"""The package under the real apt, dpkg and lintian, on Bookworm and on Trixie."""

import re
import shutil

import pytest

from kakerlak import __version__
from tests.boot.chroot import CLONE, Chroot
from tests.boot.host import CHECKOUT, GUEST, build_package, run
from tests.firmware.bootfs.cards import contents, flash

pytestmark = [pytest.mark.boot, pytest.mark.xdist_group("package")]

APT = "apt-get -qq update && apt-get -qq --allow-downgrades"
INSTALL_SH, UNINSTALL_SH = (f"'{CLONE}/systemd/{name}.sh'" for name in ("install", "uninstall"))
OWNERS_FILES = "sha256sum /boot/firmware/kakerlak.toml /var/lib/kakerlak/kakerlak.db"
TRACES = "find /boot /etc /opt /usr /var/lib -name '*kakerlak*' -prune -print | sort"
IS_ENABLED = "systemctl is-enabled kakerlak 2>/dev/null || true"
IMPORT_ALL = """python3 -I -c '
import importlib, pkgutil, sys
sys.path.insert(0, "/usr/share/kakerlak")
import kakerlak, alsaaudio, evdev, spidev, gpiozero, luma.oled.device
for module in pkgutil.walk_packages(kakerlak.__path__, "kakerlak."):
    if module.name != "kakerlak.__main__":
        importlib.import_module(module.name)
print(gpiozero.__file__, luma.oled.__file__)'"""


@pytest.fixture
def make_pi(tmp_path, package):
    made = []

    def make(suite):
        made.append(Chroot(tmp_path, suite, flash(tmp_path / "card")))
        shutil.copy(package, made[0].root / "srv/kakerlak.deb")
        return made[0]

    yield make
    for pi in made:
        pi.delete()


def lay_out_unpackaged_install(pi):
    pi.sh((GUEST / "unpackaged.sh").read_text())
    shutil.copy(CHECKOUT / "tests/saves/format-1/kakerlak.db", pi.root / "srv")
    pi.sh("install -o kakerlak /srv/kakerlak.db /var/lib/kakerlak")


def changes(output):
    return re.findall(r"^(?:\*|would) (.*)", output, re.M)


def test_it_is_reproducible_and_lintian_finds_nothing(package, tmp_path):
    assert build_package(tmp_path).read_bytes() == package.read_bytes()
    assert package.name == f"kakerlak_{__version__}_all.deb"
    run("lintian", "--fail-on", "error,warning", package)


@pytest.mark.parametrize("suite", ["bookworm", "trixie"])
def test_it_is_installed_removed_and_purged_as_debians_are(make_pi, suite):
    pi = make_pi(suite)
    card = contents(pi.boot)
    assert "sudo reboot" in pi.sh(f"{APT} install /srv/kakerlak.deb")
    assert pi.sh("kakerlak --version") == f"kakerlak {__version__}\n"
    assert pi.sh(IMPORT_ALL).count("/usr/share/kakerlak/") == 2
    assert pi.sh(IS_ENABLED) == "enabled\n"
    assert "No fault was found" in pi.sh("kakerlak doctor --card /boot/firmware --model zero2")
    pi.sh("dpkg --status python3-lgpio && ! command -v pip3")

    pi.sh("echo games >/var/lib/kakerlak/kakerlak.db && touch /var/lib/kakerlak/holiday.jpg")
    owners = pi.sh(OWNERS_FILES)
    pi.sh(f"systemctl disable kakerlak && {APT} install --reinstall /srv/kakerlak.deb")
    assert pi.sh(IS_ENABLED) == "disabled\n"

    pi.sh(f"{APT} remove kakerlak && test ! -e /usr/share/kakerlak")
    assert pi.sh(OWNERS_FILES) == owners
    assert contents(pi.boot).items() > card.items()
    pi.sh(f"{APT} purge kakerlak")
    assert contents(pi.boot) == card
    assert pi.sh(TRACES) == "/var/lib/kakerlak\n"
    assert pi.sh("ls /var/lib/kakerlak") == "holiday.jpg\n"


def test_it_takes_over_from_an_install_without_a_package(make_pi):
    pi = make_pi("bookworm")
    lay_out_unpackaged_install(pi)
    drop_in = "/etc/systemd/system/kakerlak.service.d"
    old_command = "/opt/kakerlak/current/bin/kakerlak"
    pi.sh(f"mkdir {drop_in} && echo 'ExecStartPost={old_command} matches' >{drop_in}/override.conf")
    owners = pi.sh(OWNERS_FILES)
    pi.sh(f"{APT} install /srv/kakerlak.deb")
    assert pi.sh(OWNERS_FILES) == owners
    assert "salad" in pi.sh(f"{old_command} matches")
    assert pi.sh("PATH=/usr/local/bin:$PATH command -v kakerlak") == "/usr/bin/kakerlak\n"
    wanted = "/etc/systemd/system/multi-user.target.wants/kakerlak.service"
    assert pi.sh(f"readlink -e {wanted}") == "/usr/lib/systemd/system/kakerlak.service\n"
    pi.sh("test ! -e /etc/systemd/system/kakerlak.service -a ! -e /opt/kakerlak/releases")
    config = (pi.boot / "config.txt").read_text()
    assert (config.count("kakerlak: begin"), "core_freq_min=400" in config) == (1, True)


def test_install_sh_does_what_it_promises_with_that_package(make_pi):
    pi = make_pi("bookworm")
    card = contents(pi.boot)
    command = f"{INSTALL_SH} --wiring direct --bus spi"
    promised = changes(pi.sh(f"{command} --dry-run"))
    printed = pi.sh(command)
    assert changes(printed) == promised != []
    assert printed.endswith("Reboot to start the console: sudo reboot\n")
    assert 'wiring = "direct"' in (pi.boot / "kakerlak.toml").read_text().splitlines()
    assert "Nothing to change.\n" in pi.sh(INSTALL_SH)

    pi.sh("echo games >/var/lib/kakerlak/kakerlak.db")
    owners = pi.sh(OWNERS_FILES)
    pi.sh(f"echo '# newer' >>'{CLONE}/firmware/kakerlak/errors.py' && {INSTALL_SH}")
    pi.sh("grep newer /usr/share/kakerlak/kakerlak/errors.py")
    promised = changes(pi.sh(f"{UNINSTALL_SH} --dry-run"))
    assert changes(pi.sh(UNINSTALL_SH)) == promised
    assert pi.sh(OWNERS_FILES) == owners
    pi.sh(f"{UNINSTALL_SH} --purge && ! grep kakerlak /etc/passwd /etc/group")
    assert (pi.sh(TRACES), contents(pi.boot)) == ("", card)
