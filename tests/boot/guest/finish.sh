#!/bin/sh
# Runs in a new root, and makes it like a Raspberry Pi OS Lite. Its arguments are packages that go
# into its archive, with all that they need.
set -e
for group in gpio i2c spi; do groupadd --system $group; done
useradd --create-home --groups gpio,i2c,spi pi
chmod 700 /home/pi
mkdir -p /boot/firmware
echo raspberrypi >/etc/hostname
echo '127.0.0.1 localhost raspberrypi' >/etc/hosts
systemctl mask getty-static.service serial-getty@.service apt-daily.timer \
    apt-daily-upgrade.timer systemd-binfmt.service proc-sys-fs-binfmt_misc.automount \
    dpkg-db-backup.timer e2scrub_all.timer e2scrub_reap.service fstrim.timer \
    systemd-tmpfiles-clean.timer ldconfig.service systemd-journal-catalog-update.service
python3 -m compileall -q /usr/lib/python3/dist-packages

cd /srv/debs
rm -f /var/cache/apt/archives/*.deb
if [ $# != 0 ]; then
    apt-get --yes --download-only --no-install-recommends install "$@"
    mv /var/cache/apt/archives/*.deb .
fi
for package in *.deb; do
    # apt would read a %3a in the name as an escape.
    name=$(echo "$package" | tr -d %)
    [ "$name" = "$package" ] || mv "$package" "$name"
    dpkg-deb --field "$name"
    printf 'Filename: ./%s\nSize: %s\nSHA256: %s\n\n' \
        "$name" "$(stat --format=%s "$name")" "$(sha256sum <"$name" | cut -d' ' -f1)"
done >Packages
echo 'deb [trusted=yes] file:/srv/debs ./' >/etc/apt/sources.list
