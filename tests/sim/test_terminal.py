import re
import shlex
import subprocess
from random import Random
from tempfile import TemporaryDirectory

import pytest

from kakerlak.ui.bitmap import Bitmap
from kakerlak_sim.frontends.live import Live
from kakerlak_sim.frontends.terminal import device, screen
from tests.programs import need
from tests.sim.scripting import SIM, dealt, eventually, stored, unhurried, without_desktop
from tests.sim.sitting import TWO_PEOPLE, Overheard, until

# Unicode numbers a cell's dots down the left, down the right, and then along the bottom.
DOT_BITS = ((0, 3), (1, 4), (2, 5), (6, 7))


def from_braille(lines):
    return [
        "".join(".#"[cell != " " and ord(cell) >> bit & 1] for cell in line for bit in bits)
        for line in lines
        for bits in DOT_BITS
    ]


def test_no_pixel_is_lost_in_either_size():
    random = Random(1)
    rows = ["".join(random.choices(".#", k=128)) for _ in range(64)]
    picture = Bitmap.from_rows(rows)
    assert from_braille(screen.braille(picture)) == rows
    halves = [
        "".join(".#"[cell in lit] for cell in line)
        for line in screen.blocks(picture)
        for lit in ("▀█", "▄█")
    ]
    assert halves == rows


@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (144, 40), (143, 50), (79, 24), (10, 2)])
def test_the_screen_fits_the_terminal(tmp_path, columns, rows):
    live = Live(Overheard(tmp_path, TWO_PEOPLE, 'buttons.wiring = "matrix"'))
    until(live, "card")
    lines = [re.sub(r"\x1b\[[0-9;]*m", "", line) for line in screen.lines(live, columns, rows)]
    live.session.close()
    assert len(lines) <= rows
    assert max(map(len, lines)) < columns or columns < 80
    assert max(map(len, lines)) <= columns
    assert ("█" in "".join(lines)) == (columns == 144)
    assert ("*1: JIKLO" in "".join(lines)) == (columns >= 80)


def test_a_console_with_no_oled_shows_the_televisions_frame(tmp_path):
    live = Live(Overheard(tmp_path, TWO_PEOPLE, 'display.bus = "none"'))
    live.machine.board.screen.plug(screen.TELEVISION)
    until(live, "card")
    lines = [re.sub(r"\x1b\[[0-9;]*m", "", line) for line in screen.lines(live, 80, 24)]
    live.session.close()
    assert 1000 < "".join(from_braille(line[1:65] for line in lines[1:17])).count("#") < 7000


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("\x1b[A\x1bOB\x1b[C\x1b[D ", ["up", "down", "right", "left", "space"]),
        ("\x00H\x00K\x00<", ["up", "left", "f2"]),
        ("\x1bOQ\x1b[12~\x1b[[B", ["f2"] * 3),
        ("wW\t\x1b", ["W", "W", "tab", "escape"]),
        ("\x1b\x1b[A", ["escape", "up"]),
        ("\x1b[1;5A\x1b[15~\x03", ["\x1b[1;5A", "\x1b[15~", "quit"]),
    ],
)
def test_keys_are_told_apart(typed, keys):
    assert device.split_keys(typed) == keys


@pytest.fixture
def tmux():
    need("tmux")
    # A socket's path must be short.
    with TemporaryDirectory() as folder:

        def tmux(*words):
            command = ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/socket", *words]
            environment = without_desktop(LC_ALL="C.UTF-8", SHELL="/bin/sh")
            return subprocess.check_output(command, env=environment, encoding="utf-8")

        yield tmux
        tmux("kill-server")


@pytest.mark.skipif("sys.platform != 'linux'", reason="the others always have a desktop")
def test_with_no_desktop_a_game_is_played_in_80_by_24(tmux, tmp_path):
    data = tmp_path / "data"
    options = (*dealt(tmp_path, "tomato pepper", "lettuce lettuce"), *unhurried(tmp_path))
    command = shlex.join(map(str, [*SIM, *options, "--data", data]))
    shell = f'a=$(stty -g); {command}; s=$?; [ "$a" = "$(stty -g)" ] && echo "tidy $s"; cat'
    tmux("new-session", "-d", "-x", "80", "-y", "24", shell)

    def pane():
        return tmux("capture-pane", "-p")

    eventually(lambda: "Ctrl-C quit" in pane())
    for answers, key in enumerate(("i", "d", "Down"), 1):
        eventually(
            lambda answers=answers: (match := stored(data)) and len(match.log) >= answers,
            lambda key=key: tmux("send-keys", key),
        )
    eventually(lambda: stored(data).state == "finished")
    lines = pane().splitlines()
    assert (lines[0][:2], lines[17][:2]) == ("┌─", "└─")
    assert "#" in "".join(from_braille(line[1:65] for line in lines[1:17]))
    tmux("send-keys", "C-c")
    eventually(lambda: "tidy 0" in pane())
    assert "so the game is in this terminal" in pane()
