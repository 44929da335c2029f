#!/bin/bash
# Makes a Raspberry Pi boot into the game, or upgrades it to this checkout. See docs/install.md.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
checkout=$(dirname "$here")
# shellcheck source=systemd/common.sh
source "$here/common.sh"

# Compiled libraries come from apt: pip has no lgpio for Python 3.13, and would build the others.
packages=(python3-pip python3-lgpio python3-pil python3-spidev python3-cbor2)
sources=(firmware sim setup.cfg pyproject.toml README.md LICENSE)
bus=
wiring=
restart_needed=false
replaced=false

usage() {
    cat <<END
usage: sudo $0 [--wiring matrix|direct] [--bus i2c|spi] [--dry-run]

Installs or upgrades the console, and prints each change. Saves and settings are kept.

  --wiring   how the buttons are wired (first install only; default: matrix)
  --bus      how the display is connected (first install only; default: i2c)
  --dry-run  print the changes without making them; needs no sudo
END
}

read_arguments() {
    while (($#)); do
        case $1 in
        --bus=* | --wiring=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
        --bus) bus=$(one_of "$1" "${2:-}" i2c spi) && shift || exit ;;
        --wiring) wiring=$(one_of "$1" "${2:-}" matrix direct) && shift || exit ;;
        --dry-run) dry_run=true ;;
        -h | --help) usage && exit ;;
        *) fail "unknown option '$1'. See --help." 2 ;;
        esac
        shift
    done
}

one_of() {
    [[ ${2,,} == "$3" || ${2,,} == "$4" ]] || fail "$1 is $3 or $4, not '$2'." 2
    echo "${2,,}"
}

check_system() {
    [[ -f $boot/config.txt ]] || fail "there is no $boot/config.txt, so this is not Raspberry Pi OS \
Bookworm or later. To play on a laptop, run: make sim"
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        fail "$python must be Python 3.11 or later, as on Bookworm and Trixie."
    local source
    for source in "${sources[@]}"; do
        [[ -e $checkout/$source ]] || fail "$checkout/$source is missing. Use a whole checkout."
    done
}

# The file is the owner's, so it decides, and an option that contradicts it is a mistake.
read_configuration() {
    if ! exists "$config"; then
        bus=${bus:-i2c} wiring=${wiring:-matrix}
        return
    fi
    local choices given_bus=$bus given_wiring=$wiring
    choices=$(PYTHONPATH=$checkout/firmware "$python" "$here/choices.py" "$config") || exit 2
    read -r bus wiring <<<"$choices"
    [[ ${given_bus:-$bus} == "$bus" ]] ||
        fail "$config chooses $bus. Set bus = \"$given_bus\" under [display] there, and try again." 2
    [[ ${given_wiring:-$wiring} == "$wiring" ]] ||
        fail "$config chooses $wiring. Set wiring = \"$given_wiring\" under [buttons] there." 2
}

install_packages() {
    local package missing=()
    for package in "${packages[@]}"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>&1) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    change "install ${missing[*]} with apt" apt_install "${missing[@]}"
}

apt_install() {
    # On its first boot a Pi may be updating itself, and holding apt's lock.
    local apt=(apt-get -o DPkg::Lock::Timeout=300 --yes)
    # One unreachable archive fails the update, and need not stop the install.
    "${apt[@]}" update >/dev/null 2>&1 || true
    DEBIAN_FRONTEND=noninteractive quietly "${apt[@]}" install --no-install-recommends "$@" ||
        fail "apt could not install $*. Check the network and the clock, and try again."
}

make_user() {
    local group
    # systemd refuses to start a service whose group is missing.
    for group in gpio i2c spi kakerlak; do
        getent group "$group" >/dev/null || change "add the group $group" groupadd --system "$group"
    done
    getent passwd kakerlak >/dev/null || change "add the user kakerlak" \
        useradd --system --gid kakerlak --groups gpio,i2c,spi --no-create-home \
        --home-dir /var/lib/kakerlak --shell /usr/sbin/nologin kakerlak
    exists "$saves" || change "make $saves for the saves" make_saves
}

make_saves() {
    mkdir -p "$saves"
    chown kakerlak:kakerlak "$saves"
}

pack_sources() {
    tar --create --directory="$checkout" --exclude=__pycache__ --exclude='*.egg-info' \
        --sort=name --mtime=2000-01-01 --owner=0 --group=0 --numeric-owner --mode=a=rX,u+w \
        "${sources[@]}"
}

# works ENVIRONMENT
works() {
    "$1/bin/python" -I -B -c 'import gpiozero, luma.oled.device, kakerlak.cli, kakerlak.commands.run'
}

install_program() {
    local digest
    # A new Python, as after a move from Bookworm to Trixie, needs a new environment too.
    digest=$({ pack_sources && "$python" --version; } | sha256sum)
    if [[ $(cat "$home/current/digest" 2>&1) != "$digest" ]] || ! works "$home/current" 2>/dev/null
    then
        change "install this checkout in $home, which takes a few minutes" build_release "$digest"
        replaced=true restart_needed=true
    fi
    [[ $(readlink "$command_link") == "$home/current/bin/kakerlak" ]] ||
        change "link the command $command_link" link "$home/current/bin/kakerlak" "$command_link"
}

# The old release stays in use until the new one is whole and on the card.
build_release() {
    local release
    mkdir -p "$home/releases"
    release=$(mktemp --directory "$home/releases/XXXXXX")
    chmod 755 "$release"
    if ! fill_release "$release"; then
        rm -rf "$release"
        fail "the install failed, and any earlier one is as it was. Check the network and the \
free space, and try again."
    fi
    echo "$1" >"$release/digest"
    sync --file-system "$release"
    link "releases/${release##*/}" "$home/current"
}

fill_release() {
    # pip builds in a copy, or it would leave root's files in the checkout.
    mkdir "$1/source" &&
        pack_sources | tar --extract --directory="$1/source" &&
        quietly "$python" -m venv --system-site-packages --without-pip "$1" &&
        quietly "$1/bin/python" -I -m pip install --no-cache-dir --disable-pip-version-check \
            "$1/source" &&
        rm -rf "$1/source" &&
        works "$1"
}

# link TARGET NAME, in one step
link() {
    mkdir -p "${2%/*}"
    ln --symbolic --force --no-target-directory "$1" "$2.new"
    mv --no-target-directory "$2.new" "$2"
}

# put TEXT FILE, in one step
put() {
    mkdir -p "${2%/*}"
    printf '%s\n' "$1" >"$2.new"
    sync "$2.new"
    mv --no-target-directory "$2.new" "$2"
}

# keep_current TEXT FILE
keep_current() {
    [[ -f $2 && $(<"$2") == "$1" ]] && return
    change "write $2" put "$1" "$2"
    restart_needed=true
}

write_configuration() {
    exists "$config" && return
    local text
    text=$(sed --regexp-extended \
        -e "s/^(# ?)?bus = \"[a-z0-9]+\"/bus = \"$bus\"/" \
        -e "s/^(# ?)?wiring = \"[a-z]+\"/wiring = \"$wiring\"/" \
        "$checkout/firmware/kakerlak/example.toml")
    change "write $config, for $wiring wiring and $bus" put "$text" "$config"
    restart_needed=true
}

install_service() {
    keep_current i2c-dev "$modules"
    keep_current "$(<"$here/kakerlak.service")" "$unit"
    systemctl is-enabled --quiet kakerlak 2>/dev/null ||
        change "start kakerlak.service at every boot" systemctl enable --quiet kakerlak
}

old_releases() {
    local release
    for release in "$home"/releases/*; do
        [[ -e $release ]] || continue
        if [[ ! $release -ef $home/current ]] || { $dry_run && $replaced; }; then echo "$release"; fi
    done
}

start_service() {
    local node=$root/dev/i2c-1 old
    [[ $bus == i2c ]] || node=$root/dev/spidev0.0
    [[ -e $node ]] || reboot_needed=true
    mapfile -t old < <(old_releases)
    # An old release may still be running, if the last upgrade was interrupted.
    if systemd_is_running && { $restart_needed || ((${#old[@]})); }; then
        $dry_run || systemctl daemon-reload
        if ! $reboot_needed || systemctl is-active --quiet kakerlak; then
            change "restart the console" restart_service
        fi
    fi
    ((${#old[@]} == 0)) || change "remove the previous release" rm -rf "${old[@]}"
}

restart_service() {
    systemctl restart kakerlak ||
        fail "the console is installed but does not start. To see why, run: sudo kakerlak doctor"
}

conclude() {
    if $dry_run && ((changes)); then
        echo "This was a dry run, and nothing has changed."
        return
    fi
    ((changes)) || echo "Nothing to change."
    if $reboot_needed; then
        echo "Reboot to start the console: sudo reboot"
    elif ((changes)); then
        echo "Done. To check the build, run: sudo kakerlak doctor"
    fi
}

read_arguments "$@"
check_system
need_rights
read_configuration
install_packages
make_user
install_program
write_configuration
set_bus "$bus"
install_service
start_service
$dry_run || sync --file-system "$boot" "$home"
conclude
