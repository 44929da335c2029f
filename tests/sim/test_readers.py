"""What `sim` does with input that is deep, huge or odd, and with a folder that is in use."""

import pytest

from kakerlak.storage import lock
from kakerlak_sim.cli import main
from kakerlak_sim.errors import SimError
from kakerlak_sim.frontends.script.arguments import key_and_value
from kakerlak_sim.opening import read_deal

HUGE = 500_000


@pytest.mark.parametrize(
    ("value", "told"),
    [
        ("[" * 17 + "]" * 17, "nested over 16 levels"),
        ('{"a":' * 500 + "1" + "}" * 500, "nested over 16 levels"),
        ("[" * HUGE, "nested over 16 levels"),
        ("[" + "9" * 400 + "]", "over 20 digits"),
        ("1e999", "not JSON"),
    ],
    ids=lambda text: text[:9],
)
def test_set_refuses_json_that_no_game_could_use(value, told):
    with pytest.raises(SimError, match=told):
        key_and_value(f"seconds {value}")


@pytest.mark.parametrize(
    "script",
    [
        "{}",
        "tap {} tomato",
        "until {}",
        "start {} full 1 2",
        "start salad {} 1 2",
        'set hands [["{}"],["tomato"]]\nstart salad full 1 2',
        'set beat "{}"\nstart salad full 1 2',
    ],
)
def test_no_message_echoes_a_huge_word(tmp_path, capsys, script):
    (tmp_path / "script").write_text(script.replace("{}", "x" * HUGE))
    assert main(["--script", str(tmp_path / "script")]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert message.count("x") < 200


def test_a_deal_may_come_from_a_spreadsheet(tmp_path):
    (tmp_path / "deal.csv").write_bytes(b'sep=;\r\n"Tomato";"taboo-pepper"\r\n"lettuce";""\r\n')
    assert read_deal(tmp_path / "deal.csv") == [["tomato", "taboo-pepper"], ["lettuce"]]


def test_a_folder_in_use_is_refused_and_a_power_cut_is_not(tmp_path, capsys):
    (tmp_path / "script").write_text("wait 10\npowercut\nwait 10")
    words = ["--script", str(tmp_path / "script"), "--data", str(tmp_path / "data")]
    with lock.locked(tmp_path / "data"):
        assert main(words) == 2
    assert "another console is using" in capsys.readouterr().err
    assert (list((tmp_path / "data").iterdir()), main(words), main(words)) == ([], 0, 0)
