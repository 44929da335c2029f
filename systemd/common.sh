# shellcheck shell=bash disable=SC2034,SC2154
# What the installer and the uninstaller share.

# The tests point this at a scratch folder, for dry runs.
root=${KAKERLAK_TEST_ROOT:-}

python=$root/usr/bin/python3
boot=$root/boot/firmware
checkout=$(dirname "$here")

dry_run=false
changes=0

# Whatever the caller's own settings, apt's user must be able to read the package.
umask 022
export PYTHONDONTWRITEBYTECODE=1

fail() {
    echo "${0##*/}: $1" >&2
    exit "${2:-1}"
}

report() {
    changes=$((changes + 1))
    if $dry_run; then echo "would $1"; else echo "* $1"; fi
}

# change DESCRIPTION COMMAND...: everything that a dry run must not do goes through here.
change() {
    report "$1"
    shift
    $dry_run || "$@"
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    echo "$output" >&2
    return 1
}

exists() { [[ -e $1 || -L $1 ]]; }

package_state() {
    dpkg-query --show --showformat='${db:Status-Status}' kakerlak 2>/dev/null || true
}

# On its first boot a Pi may be updating itself, and holding apt's lock.
apt_get() { DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 --yes "$@"; }

need_rights() {
    $dry_run && return
    [[ $(id -u) == 0 ]] || fail "this needs root. Run it again with sudo."
    # Under raspi-config's overlay every write succeeds, and is gone after the next boot.
    if [[ $(findmnt --noheadings --output FSTYPE --target "$root/") == overlay ]]; then
        fail "the root is a read-only overlay. Take the word that begins with overlayroot= out of \
$boot/cmdline.txt, reboot and try again."
    fi
    local folder
    for folder in "$root/" "$boot"; do
        [[ ! -d $folder || -w $folder ]] ||
            fail "$folder is read-only. First run: sudo mount -o remount,rw $folder"
    done
    # The lock is on a folder, so that no file is left behind.
    exec 9<"$root/etc"
    flock --nonblock 9 || fail "another install or uninstall is running."
}

# The checkout's own copy of the command that the package runs.
kakerlak_setup() { PYTHONPATH=$checkout/firmware "$python" -m kakerlak setup --boot "$boot" "$@"; }

boot_files() {
    local line output options=("$@")
    if $dry_run; then options+=(--dry-run); fi
    output=$(kakerlak_setup "${options[@]}")
    while read -r line; do
        if [[ $line == "* "* || $line == "would "* ]]; then report "${line#* }"; fi
    done <<<"$output"
}
