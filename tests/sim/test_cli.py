import subprocess

import pytest

from kakerlak import places
from kakerlak.storage.history import list_matches, read_match
from kakerlak.ui.translation import current_language
from kakerlak_sim.cli import main
from kakerlak_sim.frontends import choice
from tests.sim.scripting import SIM, dealt, run, sim, without_desktop


@pytest.mark.parametrize(
    ("options", "bots"),
    [
        ("--game salad", [False, True]),
        ("--game SALAD --players 3", [False] * 3),
        ("--game salad --players 2 --bots 1", [False, False, True]),
        ("--game salad --players 0", [True, True]),
        ("--game garden --bots 3", [False, True, True, True]),
    ],
)
def test_people_sit_first_and_then_bots(tmp_path, options, bots):
    assert run("wait 100", *options.split(), "--data", tmp_path).status == 0
    seated = [(player["seat"], bool(player["bot"])) for player in read_match(tmp_path).players]
    assert seated == list(enumerate(bots, 1))


def test_with_no_game_the_console_boots_as_on_a_pi():
    events = run("wait 5000").only("screen", "card", "board")
    assert [event.get("name") for event in events] == ["welcome"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--game chess", "chess"),
        ("--game salad --players 7", "2 to 6"),
        ("--game salad --players 1 --bots 0", "2 to 6"),
        ("--game garden --players 5", "2 to 4"),
        ("--players -1", "--players"),
        ("--bots many", "--bots"),
        ("--seed x", "--seed"),
        ("--smell", "--smell"),
        ("--config nowhere.toml", "nowhere.toml"),
        ("--deal nowhere.txt", "nowhere.txt"),
        ("--game garden --deal nowhere.txt", "Salad"),
        ("--gif film.mp4", ".gif"),
        ("--gif no/such/folder/a.gif", "cannot write"),
        ("--frontend text", "--script"),
    ],
)
def test_a_bad_option_gets_one_message(options, cause):
    result = run("echo hello", *options.split())
    assert cause in result.refusal
    assert not result.output


def test_files_and_folders_are_not_mixed_up(tmp_path):
    (tmp_path / "file").touch()
    assert "takes a folder" in run("", "--data", tmp_path / "file").refusal
    assert "cannot read the script" in sim("--script", tmp_path).refusal


@pytest.mark.parametrize("installed", [False, True])
def test_play_is_saved_for_the_user_but_never_over_a_real_console(tmp_path, monkeypatch, installed):
    for name in ("XDG_DATA_HOME", "LOCALAPPDATA", "HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(places, "INSTALLED_DATA", tmp_path / "console")
    monkeypatch.setattr(choice, "choose", lambda wanted: ("window", None))
    monkeypatch.setattr(choice, "play", lambda name, session, **view: session.machine.run_for(1))
    if installed:
        places.INSTALLED_DATA.mkdir()
    assert sim("--game", "salad").status == 0
    assert len(list_matches(places.data_directory(None))) == (0 if installed else 1)


def test_the_configured_hardware_is_modelled(tmp_path):
    config = tmp_path / "console.toml"
    config.write_text('[buttons]\nwiring = "direct"\n[salad]\nseconds = 5\n')
    options = ("--config", config, "--game", "salad", "--players")
    card, late = run("until answer", *options, 4).only("card", "answer")
    assert 5000 <= late["t"] - card["t"] < 5050
    assert "wires 4" in run("", *options, 5).refusal
    assert "seats 1 to 4" in run("tap 5 tomato", "--config", config).refusal


def test_a_deal_reads_however_it_was_typed(tmp_path):
    options = dealt(tmp_path)
    text = "# two hands\r\n\r\n  Taboo-Pepper,\ttomato; LETTUCE # one\r\npepper\r\n\r\n"
    options[-1].write_text(text, "utf-16", newline="")
    card, late = run("until answer", *options).only("card", "answer")
    assert (card["vegetable"], card["taboo"], late["hands"]) == ("pepper", True, [3, 1])


@pytest.mark.parametrize(
    ("hands", "more", "cause"),
    [
        (["tomato", "", "pepper kale"], [], "line 3: 'kale' is no card"),
        (["tomato", "cockroach"], [], "line 2: 'cockroach' is no card"),
        (["tomato"], [], "and has 1"),
        (["tomato"] * 7, [], "and has 7"),
        (["tomato"] * 2, ["--players", 3], "hands for 2 seats"),
        (["tomato " * 10_001, "pepper"], [], "over 10,000 cards"),
    ],
)
def test_a_bad_deal_is_refused(tmp_path, hands, more, cause):
    assert cause in run("", *dealt(tmp_path, *hands), *more).refusal


def bare(*options, **environment):
    return subprocess.run(
        [*SIM, *options],
        stdin=subprocess.DEVNULL,
        env=without_desktop(**environment),
        capture_output=True,
        text=True,
    )


@pytest.mark.skipif("sys.platform != 'linux'", reason="the others always have a desktop")
def test_with_no_desktop_and_no_terminal_bots_play_as_text():
    result = bare("--seed", "1")
    assert result.returncode == 0
    assert "no desktop" in result.stderr
    assert "no terminal" in result.stderr
    first, second, *_, last = result.stdout.splitlines()
    assert ("seat 1 turns up" in first, "hands:" in second, last[-4:]) == (True, True, "wins")


def test_a_front_end_that_cannot_work_says_why():
    result = bare("--frontend", "terminal")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == "sim: --frontend terminal: there is no terminal to play in\n"


def test_the_garden_is_told_as_text():
    lines = sim("--frontend", "text", "--game", "garden", "--seed", 1).output.splitlines()
    assert lines[0].endswith("the garden is laid out")
    assert "pages saved" in lines[-1]


@pytest.mark.parametrize(
    ("frontend", "config", "language"),
    [("text", "", "de"), ("text", 'console.language = "da"', "da"), ("script", "", "en")],
)
def test_only_a_script_ignores_the_computers_language(
    tmp_path, monkeypatch, frontend, config, language
):
    monkeypatch.setenv("LANGUAGE", "de_AT")
    (tmp_path / "kakerlak.toml").write_text(config)
    (tmp_path / "script.txt").write_text("wait 100")
    (tmp_path / "deal.txt").write_text("tomato\npepper")
    options = f"--config {tmp_path}/kakerlak.toml --data {tmp_path}/data --game salad --players 0"
    how = f"--script {tmp_path}/script.txt" if frontend == "script" else "--frontend text"
    assert main(f"{options} --deal {tmp_path}/deal.txt {how}".split()) == 0
    assert current_language() == language
