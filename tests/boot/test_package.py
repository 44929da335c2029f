"""The package under the real apt, dpkg and lintian, on Bookworm and on Trixie."""

import shutil

import pytest

from kakerlak import __version__
from tests.boot.chroot import CLONE, Chroot
from tests.boot.host import build_package, run
from tests.boot.systems import BOOKWORM, TRIXIE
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

    def make(system):
        made.append(Chroot(tmp_path, system, flash(tmp_path / "card")))
        shutil.copy(package, made[0].root / "srv/kakerlak.deb")
        return made[0]

    yield make
    for pi in made:
        pi.delete()


def test_it_is_reproducible_and_lintian_finds_nothing(package, tmp_path):
    assert build_package(tmp_path).read_bytes() == package.read_bytes()
    assert package.name == f"kakerlak_{__version__}_all.deb"
    run("lintian", "--fail-on", "error,warning", package)


@pytest.mark.parametrize("system", [BOOKWORM, TRIXIE], ids=str)
def test_it_is_installed_removed_and_purged_as_debians_are(make_pi, system):
    pi = make_pi(system)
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


def test_install_sh_does_what_it_promises_with_that_package(make_pi):
    pi = make_pi(BOOKWORM)
    card = contents(pi.boot)
    command = f"{INSTALL_SH} --wiring direct --bus spi"
    assert "would install" in pi.sh(f"{command} --dry-run")
    assert contents(pi.boot) == card
    assert "sudo reboot" in pi.sh(command)
    assert 'wiring = "direct"' in (pi.boot / "kakerlak.toml").read_text().splitlines()
    assert "is installed already" in pi.sh(INSTALL_SH)

    pi.sh("echo games >/var/lib/kakerlak/kakerlak.db")
    owners = pi.sh(OWNERS_FILES)
    pi.sh(f"echo '# newer' >>'{CLONE}/firmware/kakerlak/errors.py' && {INSTALL_SH}")
    pi.sh("grep newer /usr/share/kakerlak/kakerlak/errors.py")
    pi.sh(f"{UNINSTALL_SH} --dry-run && kakerlak --version")
    pi.sh(f"{UNINSTALL_SH} && ! command -v kakerlak")
    assert pi.sh(OWNERS_FILES) == owners
    pi.sh(f"{UNINSTALL_SH} --purge && ! grep kakerlak /etc/passwd /etc/group")
    assert (pi.sh(TRACES), contents(pi.boot)) == ("", card)
