"""Script mode, sentence by sentence of docs/script.md."""

import json
import subprocess

import pytest
from PIL import Image

from tests.sim.scripting import (
    PATIENCE,
    SIM,
    dealt,
    rows_of,
    run,
    started,
    untimed,
    without_desktop,
)

BOTS = ("--game", "salad", "--players", 0, "--bots", 3)


@pytest.fixture
def game(tmp_path):
    return dealt(tmp_path, "lettuce tomato", "taboo-pepper pepper pepper")


def answer(seat, button):
    return f"until card\nwait 400\ntap {seat} {button}\nuntil answer\n"


WHOLE_GAME = answer(1, "lettuce") + answer(2, "cockroach") + answer(1, "tomato") + "until over\n"


def test_a_whole_game_is_told_as_events(game):
    events = run(WHOLE_GAME, *game).only("card", "answer", "over")
    right = {"event": "answer", "fault": None}
    expected = [
        {"event": "card", "seat": 1, "vegetable": "lettuce", "taboo": False},
        {**right, "seat": 1, "word": "lettuce", "legal": ["lettuce"], "hands": [1, 3]},
        {"event": "card", "seat": 2, "vegetable": "pepper", "taboo": True},
        {**right, "seat": 2, "word": "cockroach", "legal": ["cockroach"], "hands": [1, 2]},
        {"event": "card", "seat": 1, "vegetable": "tomato", "taboo": False},
        {**right, "seat": 1, "word": "tomato", "legal": ["tomato"], "hands": [0, 2]},
        {"event": "over", "winner": 1},
    ]
    assert all(want.items() <= got.items() for want, got in zip(expected, events, strict=True))


def test_times_are_whole_and_never_run_backwards(game):
    times = [event["t"] for event in run(WHOLE_GAME + "powercut\nwait 500", *game).events]
    assert {type(time) for time in times} == {int}
    assert times == sorted(times)


def test_only_wait_and_until_move_the_clock(tmp_path):
    script = f"""wait 1234
        tap 1 tomato
        down 2 pepper
        up 2 pepper
        shot {tmp_path}/a.png
        unplug display
        plug display
        powercut
        set seconds [4, 4]
        start salad quick 1 2
        echo here"""
    assert run(script).only("echo") == [{"t": 1234, "event": "echo", "text": "here"}]


def test_until_stops_at_the_event(game):
    card, echo = run("until card\necho now", *game).only("card", "echo")
    assert echo["t"] == card["t"]


def test_the_boot_s_events_come_with_the_first_until():
    events = run("echo a\nuntil screen\necho b").events
    assert [(event["t"], event["event"]) for event in events] == [
        (0, "echo"),
        (0, "screen"),
        (0, "echo"),
    ]


def test_until_takes_the_first_of_several_and_never_an_old_one(game):
    events = run("until over, card\nuntil card,answer\nuntil card", *game).only("card", "answer")
    assert [event["event"] for event in events] == ["card", "answer", "card"]


@pytest.mark.parametrize("between", ["", "until over\n", "wait 1000\n", "tap 2 pepper\nwait 99\n"])
def test_until_over_returns_at_once_after_the_end(game, between):
    before, after = run(f"{WHOLE_GAME}{between}echo a\nuntil over\necho b", *game).only("echo")
    assert before["t"] == after["t"]


def test_until_over_waits_for_the_end_of_a_rematch():
    script = 'set hands [["tomato"],["pepper"]]\nstart salad quick 1 2\n' + answer(1, "tomato")
    rematch = "until over\nwait 3000\ntap 1 cockroach\nuntil card,over\necho now"
    *_, card, echo = run(script + rematch).only("card", "over", "echo")
    assert (card["event"], card["t"]) == ("card", echo["t"])


def test_until_names_a_crash_that_it_waited_behind(monkeypatch):
    monkeypatch.setattr("kakerlak.games.harvest.game.Harvest.points", lambda *_: 1 / 0)
    result = run("start harvest family 1 2\nuntil over")
    assert result.status == 1
    assert "no over event in 3 virtual hours; a game has crashed" in result.errors


def test_until_gives_up_after_three_hours():
    result = run("echo a\nuntil resume\necho b")
    assert result.status == 1
    assert result.errors.endswith("line 2: no resume event in 3 virtual hours\n")
    assert [event["text"] for event in result.events if event["event"] == "echo"] == ["a"]


def test_a_tap_lasts_60_ms(game):
    tapped = run("until card\ntap 1 tomato\nwait 2000", *game)
    by_halves = run("until card\ndown 1 tomato\nwait 60\nup 1 tomato\nwait 1940", *game)
    assert tapped.only("answer", "tone") == by_halves.only("answer", "tone")
    assert tapped.only("answer")[0]["fault"] == "wrong"


@pytest.mark.parametrize(
    ("delay", "word", "fault"), [(2990, "lettuce", None), (3010, None, "late")]
)
def test_the_time_limit_runs_from_the_card_event(game, delay, word, fault):
    (event,) = run(f"until card\nwait {delay}\ntap 1 lettuce\nwait 500", *game).only("answer")
    assert (event["word"], event["fault"]) == (word, fault)


def test_two_buttons_are_a_stammer(game):
    script = "until card\ntap 1 lettuce\nwait 100\ntap 1 tomato\nuntil answer"
    (event,) = run(script, *game).only("answer")
    assert (event["word"], event["fault"], event["hands"]) == ("lettuce", "stammer", [2, 3])


def test_a_word_sounds_and_falls_silent(game):
    events = run("until card\nwait 500\necho\ntap 1 lettuce\nwait 450", *game).only("echo", "tone")
    echo, first, *_, last = events[[event["event"] for event in events].index("echo") :]
    assert (first["hz"] > 0, last["hz"]) == (True, 0)
    assert first["t"] - echo["t"] <= 10


def test_a_shot_is_the_panel_and_follows_the_plug(game, tmp_path):
    shot = {name: tmp_path / f"{name} Shot.PNG" for name in ("lit", "blank", "healed")}
    script = f"""until card
        shot {shot["lit"]} #the card
        unplug display
        wait 5000
        plug display
        shot "{shot["blank"]}"
        until card
        shot {shot["healed"]}"""
    first, again = untimed(run(script, *game).only("card", "answer"))
    assert first == again
    with Image.open(shot["lit"]) as image:
        assert (image.format, image.size) == ("PNG", (128, 64))
    assert "#" in "".join(rows_of(shot["lit"]))
    assert "#" not in "".join(rows_of(shot["blank"]))
    assert rows_of(shot["healed"]) == rows_of(shot["lit"])


@pytest.mark.parametrize("pause", ["", "wait 2000\n"])
def test_a_power_cut_leads_to_a_resume_from_any_seat(game, pause):
    cut = f"until card\npowercut\n{pause}until resume\ntap 5 cockroach\nuntil card"
    *_, card, offer, again = run(answer(1, "lettuce") + cut, *game).only("card", "resume")
    assert offer["game"] == "salad"
    assert untimed([card]) == untimed([again])
    assert card["t"] <= offer["t"] < again["t"]


def test_saves_are_fresh_unless_a_folder_is_named(game, tmp_path):
    data = ("--data", tmp_path / "new" / "saves")
    for options in ((), data):
        assert run(answer(1, "lettuce"), *game, *options).only("answer")
    assert not run("wait 2000").only("resume")
    assert run("until resume", *data).only("resume")


@pytest.mark.parametrize(
    "hardware",
    [
        '[display]\ncontroller = "sh1106"',
        '[display]\ncontroller = "ssd1309"\nbus = "spi"',
        '[display]\ncontroller = "ssd1315"\n[buttons]\nwiring = "direct"\nseats = 2',
        '[buzzer]\npin = "BOARD8"',
    ],
)
def test_other_hardware_plays_the_same_game(game, tmp_path, hardware):
    def play(config):
        (tmp_path / "console.toml").write_text(config)
        result = run(WHOLE_GAME, *game, "--config", tmp_path / "console.toml")
        pitches = [event["hz"] for event in result.only("tone")]
        return [event["fault"] for event in result.only("answer")], pitches

    assert play(hardware) == play("")


def test_the_garden_is_set_up_for_until_board():
    board, echo = run("until board\necho", "--game", "garden", "--players", 2).only("board", "echo")
    assert (board["cause"], board["turn"], board["seat"], board["t"]) == ("setup", 1, 1, echo["t"])
    assert [len(row) for row in board["tiles"] + board["halves"]] == [6] * 8


def test_start_uses_what_was_set_once():
    hands = 'SET Hands [["pepper"], ["Taboo-Tomato"]] # short\n'
    result = run(f"{hands}START Salad Quick 5 2\nuntil answer\nstart salad quick 1 2\nuntil answer")
    first, second = result.only("answer")
    assert (first["seat"], first["legal"], first["hands"]) == (5, ["cockroach"], [1, 1])
    assert (second["seat"], second["hands"]) == (1, [10, 10])


def test_case_comments_and_blank_lines_do_not_matter(game):
    noisy = "# a game\n\n" + WHOLE_GAME.upper().replace(" ", " \t").replace("\n", "  #why\n\n  ")
    assert run(noisy, *game) == run(WHOLE_GAME, *game)


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("ECHO Blomkål  og Salat", "Blomkål  og Salat"),
        ('echo "a\\b" {c}', '"a\\b" {c}'),
        ("echo card #1 # why", "card #1"),
        ("echo", ""),
    ],
)
def test_echo_keeps_its_text(line, text):
    assert [event["text"] for event in run(line).only("echo")] == [text]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_any_editor_may_have_saved_the_script(encoding, ending):
    script = ending.join(["wait 5", "echo blomkål", "\x1a"]).encode(encoding)
    assert run(script).only("echo") == [{"t": 5, "event": "echo", "text": "blomkål"}]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("slap 1 tomato", "no command 'slap'"),
        ("tap 7 tomato", "no seat '7'"),
        ("tap 0 tomato", "no seat '0'"),
        ("down 1 carrot", "no button 'carrot'"),
        ("up 1", "up SEAT BUTTON"),
        ("tap 1 tomato pepper", "tap SEAT BUTTON"),
        ("wait", "wait MS"),
        ("wait -5", "'-5' is not a whole number"),
        ("wait 1.000", "'1.000' is not a whole number"),
        ("wait nan", "'nan' is not a whole number"),
        ("wait 99999999999", "from 0 to 86400000"),
        ("until", "until EVENT"),
        ("until card,cards", "no event 'cards'"),
        ("until echo", "for ever"),
        ("shot", "ends in .png"),
        ("shot notes.txt", "ends in .png"),
        ("shot no/such/folder/a.png", "cannot write"),
        ("unplug buzzer", "unplug display"),
        ("plug", "plug display"),
        ("powercut now", "write it as: powercut"),
        ("set hands", "set KEY JSON"),
        ("set hands [1,", "not JSON"),
        ("set seconds NaN", "not JSON"),
        ("set seconds 1e999", "not JSON"),
        ("set seconds 1 2", "follows the end"),
        pytest.param("set hands " + "[" * 100_000, "nested over", id="deep"),
        pytest.param("echo " + "x" * 2_000_000, "longer than", id="long"),
        ("start salad", "start GAME MODE SEAT"),
        ("start chess quick 1 2", "no game 'chess'"),
        ("start salad slow 1 2", "no mode 'slow'"),
        ("start salad quick 1 1", "seat 1"),
        ("start salad quick 1", "2 to 6"),
    ],
)
def test_a_bad_line_is_named_after_the_lines_before_it_ran(line, cause):
    result = run(f"echo a\n\n{line}\necho b")
    assert "line 3: " in result.refusal
    assert cause in result.refusal
    assert len(result.refusal) < 300
    assert [event["text"] for event in result.events if event["event"] == "echo"] == ["a"]


@pytest.mark.parametrize(
    "setting", ["hands 5", 'hands [["kale"],["kale"]]', "hands [[],[]]", "hand 1"]
)
def test_a_bad_set_up_is_refused_at_its_start(setting):
    assert "line 2: " in run(f"set {setting}\nstart salad quick 1 2\nwait 9000").refusal


@pytest.mark.parametrize("options", [BOTS, ("--game", "garden", "--players", 0, "--bots", 2)])
def test_the_seed_alone_fixes_every_byte(options):
    def output(seed, hash_seed):
        return subprocess.run(
            [*SIM, "--script", "-", "--seed", str(seed), *map(str, options)],
            input=b"wait 15000\npowercut\nuntil resume\ntap 1 cockroach\nwait 10000",
            env=without_desktop(PYTHONHASHSEED=hash_seed),
            capture_output=True,
            check=True,
        ).stdout

    assert output(7, "1") == output(7, "2") != output(8, "1")


@pytest.mark.parametrize("event", ["standings", "award", "worn"])
def test_a_new_process_knows_the_events_of_screens_that_it_has_not_shown(event):
    script = f"until screen,{event}"
    done = subprocess.run([*SIM, "--script", "-"], input=script, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_program_plays_over_a_pipe(game):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with started([*SIM, "--script", "-", *game], env=without_desktop(), **pipes) as process:

        def ask(lines):
            print(lines, "echo done", sep="\n", file=process.stdin, flush=True)
            heard = {}
            while (event := json.loads(process.stdout.readline()))["event"] != "echo":
                heard[event["event"]] = event
            return heard

        while "over" not in (heard := ask("until card,over")):
            card = heard["card"]
            word = "cockroach" if card["taboo"] else card["vegetable"]
            ask(f"tap {card['seat']} {word}")
        process.stdin.close()
        assert (heard["over"]["winner"], process.wait(PATIENCE)) == (1, 0)


def test_a_reader_may_leave_in_the_middle_of_a_game():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with started([*SIM, "--script", "-", *BOTS], bufsize=0, **pipes) as process:
        process.stdin.write(b"until card\n")
        while b"card" not in process.stdout.readline():
            assert process.poll() is None
        process.stdout.close()
        process.stdin.write(b"until over\n")
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, b"")
