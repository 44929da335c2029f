#!/bin/bash
# Has apt remove the console, and then removes its user. See docs/install.md.
set -euo pipefail

usage="usage: sudo $0 [--purge] [--dry-run]"
verb=remove
dry_run=false

fail() {
    echo "${0##*/}: $1" >&2
    exit "${2:-1}"
}

run() { if $dry_run; then echo "would run: $*"; else "$@"; fi; }

for option; do
    case $option in
    --purge) verb=purge ;;
    --dry-run) dry_run=true ;;
    -h | --help) echo "$usage" && exit ;;
    *) fail "cannot use '$option'. $usage" 2 ;;
    esac
done
$dry_run || [[ $(id -u) == 0 ]] || fail "this needs root. Run it again with sudo."

if dpkg-query --status kakerlak >/dev/null 2>&1; then
    run apt-get -o DPkg::Lock::Timeout=300 --yes "$verb" kakerlak
fi
if getent passwd kakerlak >/dev/null; then
    # The next system user would inherit its number, and the saves with it.
    [[ ! -d /var/lib/kakerlak ]] || run chown -R root:root /var/lib/kakerlak
    run userdel kakerlak
fi
[[ $verb == purge ]] || echo "The saves and kakerlak.toml are kept. --purge deletes them."
