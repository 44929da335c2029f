#!/bin/bash
# Undoes install.sh. See docs/install.md.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=systemd/common.sh
source "$here/common.sh"

config=$boot/kakerlak.toml
saves=$root/var/lib/kakerlak
unit=$root/etc/systemd/system/kakerlak.service
purge=false

usage() {
    cat <<END
usage: sudo $0 [--purge] [--dry-run]

Removes the console, and prints each change. Saves and settings are kept.

  --purge    delete the saves and the configuration too
  --dry-run  print the changes without making them; needs no sudo
END
}

read_arguments() {
    local argument
    for argument; do
        case $argument in
        --purge) purge=true ;;
        --dry-run) dry_run=true ;;
        -h | --help) usage && exit ;;
        *) fail "unknown option '$argument'. See --help." 2 ;;
        esac
    done
}

remove() {
    local path
    for path; do
        if exists "$path"; then change "remove $path" rm -rf --one-file-system "$path"; fi
    done
}

remove_package() {
    local verb=remove
    if $purge; then verb=purge; fi
    case $verb-$(package_state) in
    *- | *-not-installed | remove-config-files) ;;
    *) change "$verb the package with apt" quietly apt_get "$verb" kakerlak ;;
    esac
}

# install.sh once worked without a package.
remove_unpackaged_install() {
    local link=$root/usr/local/bin/kakerlak home=$root/opt/kakerlak
    if [[ -f $unit ]]; then
        change "stop the console" systemctl disable --quiet --now kakerlak
        remove "$unit"
    fi
    [[ $(readlink "$link") != "$home"/* ]] || remove "$link"
    remove "$home" "$root/etc/modules-load.d/kakerlak.conf"
}

# The folder may be a disk of its own, with other things on it.
remove_owners_files() {
    remove "$saves"/kakerlak.* "$config" "$unit.d"
    $dry_run || rmdir "$saves" 2>/dev/null || true
}

remove_user() {
    if getent passwd kakerlak >/dev/null; then
        # The next system user would inherit its number, and the saves with it.
        $dry_run || chown -R --quiet root:root "$saves" || true
        change "remove the user kakerlak" userdel kakerlak
    fi
    # userdel takes the group with it, unless somebody else has joined.
    if ! $dry_run && getent group kakerlak >/dev/null; then groupdel kakerlak; fi
}

conclude() {
    ((changes)) || echo "Nothing to remove."
    local path
    for path in "$saves" "$config" "$unit.d"; do
        if ! $purge && exists "$path"; then echo "Kept $path (--purge deletes it)."; fi
    done
    if $dry_run; then
        echo "This was a dry run, and nothing has changed."
    elif ((changes)); then
        echo "The buses go back to their earlier settings at the next boot."
    fi
}

read_arguments "$@"
need_rights
[[ ! -f $boot/config.txt ]] || boot_files --undo
remove_package
remove_unpackaged_install
if $purge; then remove_owners_files; fi
remove_user
conclude
