#!/bin/bash
# Builds the package from this checkout, and installs it. See docs/install.md.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=systemd/common.sh
source "$here/common.sh"

builder=$checkout/packaging/build_deb.py
choices=()

usage() {
    cat <<END
usage: sudo $0 [--wiring matrix|direct|none] [--bus i2c|spi|none] [--dry-run]

Installs or upgrades the console, and prints each change. Saves and settings are kept.

  --wiring   how the buttons are wired (first install only; default: the first press shows it)
  --bus      how the display is connected (first install only; default: i2c)
  --dry-run  print the changes without making them; needs no sudo
END
}

read_arguments() {
    while (($#)); do
        case $1 in
        --bus=* | --wiring=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
        --bus) choose "$1" "${2:-}" i2c spi && shift ;;
        --wiring) choose "$1" "${2:-}" matrix direct && shift ;;
        --dry-run) dry_run=true ;;
        -h | --help) usage && exit ;;
        *) fail "unknown option '$1'. See --help." 2 ;;
        esac
        shift
    done
}

choose() {
    [[ ${2,,} == "$3" || ${2,,} == "$4" || ${2,,} == none ]] ||
        fail "$1 is $3 or $4, not '$2'. With nothing wired, it is none." 2
    choices+=("$1" "${2,,}")
}

check_system() {
    [[ -f $boot/config.txt ]] || fail "there is no $boot/config.txt, so this is not Raspberry Pi OS \
Bookworm or later. To play on a laptop, run: make sim"
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        fail "$python must be Python 3.11 or later, as on Bookworm and Trixie."
    [[ -f $builder ]] || fail "$builder is missing. Use a whole checkout."
}

is_current() {
    [[ $(package_state) == installed ]] &&
        [[ $(cat "$root/usr/share/kakerlak/digest" 2>&1) == "$("$python" "$builder" --digest)" ]] &&
        ! dpkg --verify kakerlak | grep -v -e /usr/share/doc/ -e /usr/share/man/ >/dev/null
}

# In a scratch folder, or it would leave root's files in the checkout.
build_package() {
    scratch=$(mktemp --directory)
    trap 'rm -rf "$scratch"' EXIT
    chmod 755 "$scratch"
    cp -R "$checkout/build/wheels" "$scratch" 2>/dev/null || true
    package=$("$python" "$builder" --uncompressed --out "$scratch" --wheels "$scratch/wheels") ||
        fail "the install failed, and any earlier one is as it was."
}

install_package() {
    # One unreachable archive fails the update, and need not stop the install.
    apt_get update >/dev/null 2>&1 || true
    quietly apt_get install --reinstall --allow-downgrades "$package" ||
        fail "apt could not install the package. Check the network and the clock, and try again."
}

conclude() {
    if $dry_run && ((changes)); then
        echo "This was a dry run, and nothing has changed."
        return
    fi
    ((changes)) || echo "Nothing to change."
    if grep -qsx kakerlak "$root/run/reboot-required.pkgs"; then
        echo "Reboot to start the console: sudo reboot"
    elif ((changes)); then
        echo "Done. To check the build, run: sudo kakerlak doctor"
    fi
}

read_arguments "$@"
check_system
need_rights
# Whatever can be refused comes before the first change.
kakerlak_setup --dry-run "${choices[@]}" >/dev/null
current=false
if is_current; then current=true; fi
$current || $dry_run || build_package
boot_files "${choices[@]}"
$current || change "install this checkout's package with apt" install_package
systemctl is-enabled --quiet kakerlak 2>/dev/null || [[ $(package_state) != installed ]] ||
    change "start kakerlak.service at every boot" systemctl enable --quiet kakerlak
conclude
