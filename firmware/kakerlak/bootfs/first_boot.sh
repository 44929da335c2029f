#!/bin/sh
# Put here by `kakerlak card`. It installs kakerlak.deb, and then deletes that and itself.

boot=/boot/firmware
checksum=@CHECKSUM@
self=$boot/kakerlak-first-boot.sh
log=$boot/kakerlak-first-boot.log
report=$boot/kakerlak-report.txt
name=kakerlak-first-boot.service
unit=/etc/systemd/system/$name

# The kernel's command line starts this, perhaps in a boot that has no network. So it only hands
# over to a unit, which runs at every boot until the package is installed.
hand_over() {
    cat >$unit <<END
[Unit]
Description=Install the kakerlak game console
RequiresMountsFor=$boot

[Service]
ExecStart=/bin/sh $self install
StandardOutput=append:$log
Restart=on-failure
RestartSec=20

[Install]
WantedBy=multi-user.target
END
    systemctl enable $name
    sync
    # Only our own words go. An owner's command that follows ours is theirs to take out.
    beside=' systemd.run_success_action=none systemd.run_failure_action=none'
    beside="$beside systemd.unit=graphical.target systemd.wants=kernel-command-line.service"
    grep -l kakerlak-first-boot $boot/*.txt | while read -r file; do
        sed -i -E "s# ?systemd\.run=[^ ]*/kakerlak-first-boot\.sh($beside)?##" "$file"
    done
    sync
    # After an owner's command the Pi restarts, and the unit starts then.
    if grep -qF "$beside" /proc/cmdline; then systemctl --no-block start $name; fi
}

# Until the package is there, the doctor cannot write its report.
leave_report() {
    {
        echo "== Board"
        tr -d '\0' </proc/device-tree/model && echo
        grep PRETTY_NAME /etc/os-release
        uname -rm
        echo "== Network"
        grep . /sys/class/net/*/operstate
        echo "== Log"
        tail -n 60 $log
        echo "$1"
    } | sed -E 's#//[^/@ ]+@#//#' >$report
    echo "$1"
    sync
}

install_package() {
    echo "$(date): installing"
    if ! echo "$checksum  $boot/kakerlak.deb" | sha256sum --check --status; then
        leave_report "kakerlak.deb is damaged. Prepare the card again."
        return
    fi
    export DEBIAN_FRONTEND=noninteractive
    # cloud-init makes the user and the network, and may use apt itself.
    if [ -d /run/cloud-init ]; then timeout 300 cloud-init status --wait >/dev/null; fi
    # The plug may have been pulled during the last try.
    dpkg --configure --pending
    apt-get -qq update
    if ! apt-get -qq -o DPkg::Lock::Timeout=300 install --reinstall --allow-downgrades \
        $boot/kakerlak.deb; then
        leave_report "That failed. It needs the network, and is tried again in 20 s."
        exit 1
    fi
    sync
    systemctl disable $name
    rm -f $unit $boot/kakerlak.deb $self $report
    if [ "$(systemctl show --value --property=StatusText kakerlak)" != Running ]; then
        kakerlak doctor --report $report >/dev/null
    fi
    echo "$(date): installed"
    sync
    if grep -qsx kakerlak /run/reboot-required.pkgs; then systemctl --no-block reboot; fi
}

if [ "${1:-}" = install ]; then install_package; else hand_over; fi
# A failure here would stop Imager's own set-up from restarting the Pi.
exit 0
