"""`kakerlak doctor --report`."""

from kakerlak.commands.doctor import examine

JOURNAL = "journalctl --unit=kakerlak --lines=300 --output=short-monotonic --no-hostname"


def test_one_file_has_the_board_the_devices_the_timings_and_the_log_but_no_name(pi, tmp_path):
    pi.put("/etc/passwd", "root:x:0:0::/root:/bin/sh\nsomebody:x:1000:1000::/home/somebody:/bin/sh")
    pi.put("/etc/hostname", "our-kitchen\n")
    pi.put("/boot/firmware/network-config", "password: not-a-secret")
    pi.put("/sys/class/input/event3/device/name", "somebody's pad")
    pi.outputs[JOURNAL] = "[3.1] our-kitchen: /home/somebody/voices cannot be read"
    pi.outputs["systemctl show --value --property=ActiveEnterTimestampMonotonic kakerlak"] = (
        "9500000"
    )
    assert examine(pi, pi.config, pi.data, tmp_path / "report.txt") == 0
    text = (tmp_path / "report.txt").read_text()
    for words in ("Zero 2 W", "A panel answers", "NAME's pad", "ready 9.50 s", "/home/NAME/voices"):
        assert words in text
    assert not any(words in text for words in ("somebody", "our-kitchen", "not-a-secret"))


def test_a_text_console_that_the_service_cannot_hide_is_a_fault(pi):
    pi.put("/dev/tty0", "").chmod(0o600)
    assert "tty0" in pi.examine(1)
    pi.path("/dev/tty0").chmod(0o620)
    pi.examine(0)
