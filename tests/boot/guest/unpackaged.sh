#!/bin/sh
# Lays out what install.sh left before there was a package, with a stand-in for the program.
set -e
id kakerlak || useradd --system --groups gpio,i2c,spi --home-dir /var/lib/kakerlak kakerlak
install -d -o kakerlak -g kakerlak /var/lib/kakerlak
mkdir -p /opt/kakerlak/releases/Ab12Cd/bin /etc/modules-load.d
ln -s releases/Ab12Cd /opt/kakerlak/current
printf '#!/bin/sh\nexec sleep infinity\n' >/opt/kakerlak/current/bin/kakerlak
chmod +x /opt/kakerlak/current/bin/kakerlak
ln -s /opt/kakerlak/current/bin/kakerlak /usr/local/bin/kakerlak
echo i2c-dev >/etc/modules-load.d/kakerlak.conf
cat >/etc/systemd/system/kakerlak.service <<END
# The installer overwrites this file. Make your own changes with: sudo systemctl edit kakerlak
[Service]
ExecStart=/opt/kakerlak/current/bin/kakerlak run --data /var/lib/kakerlak
User=kakerlak
[Install]
WantedBy=multi-user.target
END
systemctl enable --quiet kakerlak
printf '[display]\nbus = "i2c"\n[buttons]\nwiring = "matrix"\n' >/boot/firmware/kakerlak.toml
cat >>/boot/firmware/config.txt <<END
# kakerlak: begin (the installer rewrites this block)
[all]
dtparam=i2c_arm=on,i2c_arm_baudrate=400000
dtparam=spi=off
# kakerlak: end
END
