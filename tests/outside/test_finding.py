"""How games are found, and that one that fails to load costs nothing else."""

import json
import subprocess
import sys

import pytest

from kakerlak import cli
from kakerlak.app import Start, all_cues, read_config
from kakerlak.config import KEYS, ConfigError
from kakerlak.games import GAMES
from kakerlak.games.checks import RESERVED_KEYS
from kakerlak.games.finder import Games
from kakerlak.ui import translation
from kakerlak.ui.package_files import game_voices
from kakerlak.voice import pack, render
from kakerlak.voice.library import read_whole
from kakerlak_sim.rig import Rig
from tests.rig import seated

GAME = """
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Game, Mode
from kakerlak.ui.options import Option
from kakerlak.ui.scene import Scene

HELLO = Cue("tiny-hello", words=("Hello from outside",))

class Play(Scene):
    name = "tiny"

class Tiny(Game):
    key = "tiny"
    title = "Tiny"
    options = (Option(key="fast", label="Fast", default=False),)

    def play(self, stage, match):
        match.save_records({"plays": match.records.get("plays", 0) + 1})
        return Play(stage)
"""
SHEET = "from kakerlak.ui.sprites import Sheet\nART = Sheet('{}', 'art.txt')"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Writes files into a games folder, and makes GAMES what a new process would find."""
    folder = tmp_path / "games"
    monkeypatch.setenv("KAKERLAK_GAMES", str(folder))
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(translation, "_packages", list(translation._packages))
    voices = dict(game_voices)

    def forget():
        for name in [name for name in sys.modules if name.startswith("outsider")]:
            del sys.modules[name]
        sys.path_importer_cache.pop(str(folder), None)
        game_voices.clear()
        game_voices.update(voices)

    def install(files):
        forget()
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        for name, value in vars(Games()).items():
            monkeypatch.setattr(GAMES, name, value)
        return folder

    yield install
    forget()


def as_wheel(entry):
    return {
        "outsider/game.py": GAME,
        "tiny-1.dist-info/METADATA": "Name: tiny\n",
        "tiny-1.dist-info/RECORD": "outsider/game.py,,\n",
        "tiny-1.dist-info/entry_points.txt": f"[kakerlak.games]\n{entry}\n",
    }


@pytest.mark.parametrize(
    "files",
    [
        {"outsider/game.py": GAME, "._outsider.py": "\0", "README.txt": "Hello"},
        {"outsider/__init__.py": GAME},
        {"outsider.py": GAME},
        as_wheel("aardvark = outsider.game:Tiny"),
    ],
    ids=["folder", "package", "file", "entry point"],
)
def test_a_game_is_found_and_comes_after_the_built_in_ones(install, boot, files):
    install(files)
    keys = list(GAMES)
    assert (keys[:2], keys[-1], GAMES.failures) == (["salad", "garden"], "tiny", [])
    assert boot(Start("tiny", seated(1)), config="tiny.fast = true").screen == "tiny"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("def (", "SyntaxError"),
        ("\nimport nowhere", "game.py, line 2"),
        ("raise SystemExit(3)", "SystemExit"),
        ("", "defines 0"),
        (GAME.replace("def play", "def go"), "abstract"),
        (GAME.replace('key = "tiny"', 'key = "salad"'), "another game has the key"),
        (GAME.replace('key = "tiny"', 'key = "display"'), "a section of the configuration"),
        (GAME.replace('key = "tiny"', 'key = "Tiny Game"'), "lower case"),
        (GAME.replace('title = "Tiny"', ""), "its title"),
        (GAME.replace('outside",)', 'outside")'), "tuple of texts"),
        (GAME.replace("default=False", "default=3"), "none of its choices"),
        (GAME + SHEET.format("out_sider"), "'out_sider' has no sheet art.txt"),
        (GAME + SHEET.format("outsider"), "'outsider' has no sheet art.txt"),
        (GAME + "    modes = ()", "its modes"),
        (GAME + "    printed_mode = 'x'", "has no mode"),
        (GAME + "    def cues(self): 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_game_that_fails_is_named_and_the_others_load(install, caplog, text, cause):
    install({"outsider/game.py": text})
    (failure,) = GAMES.failures
    assert (failure.name, cause in failure.cause) == ("outsider", True)
    assert "The game outsider is left out" in caplog.text
    assert type(GAMES["salad"]).__name__ == "Salad"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (as_wheel("tiny = outsider.game:HELLO"), "subclass of Game"),
        (as_wheel("tiny = outsider.gone:Tiny"), "No module named"),
        (as_wheel("tiny"), "TypeError"),
        ({"outsider.zip": ""}, "unpack it"),
        ({"json/game.py": GAME}, "another module of this name"),
        ({"outsider-main/outsider/game.py": GAME}, "copy the folder that has one"),
    ],
)
def test_a_game_that_is_installed_wrongly_is_named(install, files, cause):
    install(files)
    assert [cause in failure.cause for failure in GAMES.failures] == [True]


def test_the_rig_refuses_a_key_that_two_games_have(install):
    install({"outsider/game.py": GAME.replace('key = "tiny"', 'key = "harvest"')})
    with pytest.raises(AssertionError, match="are taken: salad, garden"), Rig.playing("harvest"):
        pass


def test_what_pip_leaves_in_the_folder_is_no_game(install):
    install({"outsider/game.py": GAME, "build/lib/outsider/game.py": GAME})
    assert ("tiny" in GAMES, GAMES.failures) == (True, [])


def test_an_installed_copy_that_hides_the_folders_is_named(install, tmp_path):
    for name, text in as_wheel("tiny = outsider.game:Tiny").items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_text(text)
    sys.path.insert(0, str(tmp_path / "site"))
    install({"outsider/game.py": GAME})
    assert "tiny" in GAMES
    assert ["hides it; uninstall" in failure.cause for failure in GAMES.failures] == [True]


def test_a_broken_games_settings_records_and_match_wait_for_its_repair(install, boot, tmp_path):
    config = 'tiny.fast = true\nowner.locked = ["tiny.fast", "fast", "console.sound"]'
    home = {"config": config, "folder": tmp_path / "console"}
    install({"outsider/game.py": GAME})
    boot(Start("tiny", seated(1)), **home).close()
    install({"outsider/game.py": "1 / 0"})
    rig = boot(**home)
    assert (rig.screen, rig.config.locked) == ("lobby", {"console.sound"})
    rig.close()
    install({"outsider/game.py": GAME})
    rig = boot(**home)
    assert rig.until("resume")["game"] == "tiny"
    assert rig.app.console._store.records("tiny") == {"plays": 1}


def test_a_broken_game_hides_no_misspelt_section(install, tmp_path):
    install({"outsider/game.py": "1 / 0"})
    (tmp_path / "kakerlak.toml").write_text("[dispaly]\nbus = 'spi'")
    with pytest.raises(ConfigError, match="dispaly"):
        read_config(tmp_path / "kakerlak.toml")


def test_every_section_of_the_configuration_is_kept_from_games():
    assert {*KEYS, "console"} == RESERVED_KEYS


def test_a_damaged_translation_costs_only_its_own_texts(install):
    install({"outsider/game.py": GAME, "outsider/assets/locale/da.mo": "nonsense"})
    assert "tiny" in GAMES
    assert translation.catalogue("da").gettext("Sound") == "Lyd"


def test_a_games_clips_are_made_into_its_folder_and_found_there(install, tmp_path, monkeypatch):
    folder = install({"outsider/game.py": GAME})
    opus = next((pack.SHIPPED / "en").glob("*.opus")).read_bytes()
    monkeypatch.setattr(render.Renderer, "__init__", lambda *_: None)
    monkeypatch.setattr(render.Renderer, "save", lambda _, line, to: to.write_bytes(opus) and 1)
    (tmp_path / "a.onnx").touch()
    make = ["voice", "make", "en", "--voice", str(tmp_path / "a.onnx")]
    assert cli.main([*make, "--game", "tiny"]) == 0
    own = folder / "outsider/assets/voice/en"
    assert pack.Pack.read(own).entries.keys() == {"tiny-hello", "menu-tiny", "menu-fast"}
    assert read_whole("en", None, all_cues()).clips["tiny-hello"].path.parent == own

    assert cli.main([*make, "--words", "--out", str(tmp_path)]) == 0
    assert cli.main([*make, "--game", "tiny", "--out", str(tmp_path)]) == 0
    assert {"tomato", "tiny-hello"} <= pack.Pack.read(tmp_path / "en").entries.keys()


def test_sim_plays_a_copied_game_and_its_printing_spoils_no_script(install):
    install({"outsider/game.py": f"print('loading')\n{GAME}", "outsider2.py": "1 / 0"})
    command = [sys.executable, "-m", "kakerlak_sim", "--game", "tiny", "--script", "-"]
    done = subprocess.run(command, input="wait 100", capture_output=True, text=True, check=True)
    assert "tiny" in [json.loads(line).get("name") for line in done.stdout.splitlines()]
    assert "The game outsider2 is left out: ZeroDivisionError" in done.stderr


def test_a_folder_of_games_that_is_not_there_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("KAKERLAK_GAMES", str(tmp_path / "gmes"))
    games = Games()
    assert "salad" in games
    assert [each.cause for each in games.failures] == [
        f"KAKERLAK_GAMES names {tmp_path / 'gmes'}, which is no folder"
    ]
