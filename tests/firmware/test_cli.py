import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kakerlak.cli import main
from tests.firmware.storage.desk import Desk, sql
from tests.rig import salad


def test_matches_lists_what_is_stored(boot, capsys):
    rig = boot(salad("tomato", "pepper", bots=1))
    rig.answer()
    rig.close()
    assert main(["matches", "--data", str(rig.data)]) == 0
    assert capsys.readouterr().out.endswith("salad full, seats 1 2(bot), 1 move, finished\n")


def test_a_folder_with_no_save_has_no_matches(tmp_path, capsys):
    assert main(["matches", "--data", str(tmp_path)]) == 0
    assert "holds no matches" in capsys.readouterr().out
    assert main(["export", "--data", str(tmp_path)]) == 2
    assert "holds no matches" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["matches", "export"])
def test_a_damaged_save_is_named_and_left_alone(tmp_path, capsys, command):
    (tmp_path / "kakerlak.db").write_bytes(garbage := b"garbage " * 500)
    assert main([command, "--data", str(tmp_path)]) == 2
    assert "kakerlak.db is damaged" in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [garbage]


def test_a_bad_configuration_gets_one_message_and_status_2(tmp_path, capsys):
    (tmp_path / "bad.toml").write_text("[salad]\nsecond = 3\n")
    assert main(["run", "--config", str(tmp_path / "bad.toml"), "--data", str(tmp_path)]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert message.endswith("salad.second: unknown key; did you mean salad.seconds?")


def test_matches_names_the_characters_and_prints_no_control_codes(tmp_path, capsys):
    store = Desk(tmp_path)
    players = [{"seat": 1, "bot": 0, "character": "fox"}, {"seat": 2, "bot": 1}, {"seat": 3}]
    store.begin_match("salad", "\x1b[2J", players, {})
    store.close()
    assert main(["matches", "--characters", "--data", str(tmp_path)]) == 0
    assert "salad ?[2J, seats 1(fox) 2(bot) 3, 0 moves" in capsys.readouterr().out


@pytest.mark.parametrize(
    "harm",
    ["setup = '{'", "players = CAST(x'ff' AS TEXT)", "state = 'won'", "game = x'00'", "id = -2"],
)
def test_one_garbled_match_blocks_no_other(tmp_path, capsys, harm):
    shutil.copy(Path(__file__).parents[1] / "saves/format-1/kakerlak.db", tmp_path)
    sql(tmp_path / "kakerlak.db", f"UPDATE matches SET {harm} WHERE id = 2")
    data = ["--data", str(tmp_path)]
    assert main(["matches", *data]) == 0
    out, err = capsys.readouterr()
    assert [line.split()[0] for line in out.splitlines()] == list("13456")
    assert "2 is damaged" in err
    assert [main(["export", *which, *data]) for which in (["1"], ["2"], [])] == [0, 2, 0]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("command", ["--help", "matches"])
def test_output_that_fails_gives_no_traceback(tmp_path, command):
    def run(stdout):
        words = [sys.executable, "-m", "kakerlak", command, "--data", tmp_path]
        done = subprocess.run(words, stdout=stdout, stderr=subprocess.PIPE, text=True)
        return done.returncode, done.stderr

    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe, Path("/dev/full").open("w") as device:
        assert run(pipe) == (0, "")
        assert run(device) == (2, "kakerlak: cannot write the output: No space left on device\n")


def test_ctrl_c_ends_quietly(monkeypatch, capsys):
    monkeypatch.setattr(
        "kakerlak.commands.matches.main", lambda _: signal.default_int_handler(2, None)
    )
    assert (main(["matches"]), capsys.readouterr().err) == (130, "")


def test_a_huge_argument_is_not_echoed(capsys):
    with pytest.raises(SystemExit):
        main(["export", "x" * 100_000])
    assert len(capsys.readouterr().err) < 400
