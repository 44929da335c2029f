"""Boot partitions as Raspberry Pi Imager leaves them."""

CONFIG_TXT = "dtparam=audio=on\n#dtparam=i2c_arm=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n"
CMDLINE_TXT = "console=serial0,115200 console=tty1 root=PARTUUID=4e639091-02 rootwait\n"
IMAGERS_WORDS = (
    " systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    " systemd.unit=kernel-command-line.target"
)


def flash(folder, cmdline=CMDLINE_TXT):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.txt").write_text(CONFIG_TXT)
    (folder / "cmdline.txt").write_text(cmdline)
    return folder


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
