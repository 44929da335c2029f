#!/bin/bash
# Builds the package from this checkout, and has apt install it. See docs/install.md.
set -euo pipefail
# Whatever the caller's own settings, apt's user must be able to read the package.
umask 022

usage="usage: sudo $0 [--wiring matrix|direct|none] [--bus i2c|spi|none] [--dry-run]"
checkout=$(dirname "$(dirname "$(readlink -f "$0")")")
build=(python3 -B "$checkout/packaging/build_deb.py")
choices=()
dry_run=false

fail() {
    echo "${0##*/}: $1" >&2
    exit "${2:-1}"
}

while (($#)); do
    option=$1 value=${2:-}
    [[ $option != *=* ]] || { option=${1%%=*} value=${1#*=} && set -- "" "$@"; }
    case $option=${value,,} in
    --bus=i2c | --bus=spi | --wiring=matrix | --wiring=direct | --bus=none | --wiring=none)
        choices+=("$option" "${value,,}")
        shift
        ;;
    --dry-run=*) dry_run=true ;;
    -h=* | --help=*) echo "$usage" && exit ;;
    *) fail "cannot use '$option${value:+ $value}'. $usage" 2 ;;
    esac
    shift
done

if [[ $(cat /usr/share/kakerlak/digest 2>&1) == "$("${build[@]}" --digest)" ]]; then
    echo "This checkout's package is installed already."
    if $dry_run; then choices+=(--dry-run); fi
    exec kakerlak setup "${choices[@]}"
fi
if $dry_run; then
    echo "would install this checkout's package with apt, which runs: kakerlak setup ${choices[*]}"
    exit
fi
[[ -f /boot/firmware/config.txt ]] || fail "this is not Raspberry Pi OS. On a laptop, run: make sim"
[[ $(id -u) == 0 ]] || fail "this needs root. Run it again with sudo."
[[ $(findmnt --noheadings --output FSTYPE /) != overlay ]] ||
    fail "the root is a read-only overlay. Take overlayroot= out of cmdline.txt, and reboot."

# In a scratch folder, or it would leave root's files in the checkout.
scratch=$(mktemp --directory)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
cp -R "$checkout/build/wheels" "$scratch" 2>/dev/null || true
package=$("${build[@]}" --out "$scratch" --wheels "$scratch/wheels")

# On its first boot a Pi may be updating itself, and holding apt's lock.
apt=(apt-get -o DPkg::Lock::Timeout=300 --yes)
# One unreachable archive fails the update, and need not stop the install.
"${apt[@]}" update || true
KAKERLAK_SETUP=${choices[*]} "${apt[@]}" install --reinstall --allow-downgrades "$package"
systemctl enable --quiet kakerlak
# The package only warns of a choice that kakerlak.toml contradicts.
kakerlak setup "${choices[@]}"
