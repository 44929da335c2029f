"""Keys for optional devices, and files that are deep, misnamed or in another language."""

import tomllib

import pytest

from kakerlak import places
from kakerlak.config import KEYS, ConfigError, load_config
from kakerlak.config.console import read_config
from kakerlak.games import GAMES


def test_a_console_may_have_no_oled_and_no_wired_buttons(read):
    config = read('display.bus = "none"\nbuttons.wiring = "none"')
    assert (config.wiring.uses(), config.table.sides) == ([(18, "buzzer")], ("bottom",) * 6)
    assert read('buttons = {wiring = "none", seats = 3}').wiring.seats == 3


def test_what_the_file_leaves_open_is_known(read):
    unsaid, said = read("buttons.seats = 2"), read('buttons.wiring="matrix"\ndisplay.address=0x3C')
    assert (unsaid.wiring_given, unsaid.wiring.display.find_address) == (False, True)
    assert (said.wiring_given, said.wiring.display.find_address) == (True, False)


def test_times_and_speeds_reach_the_wiring(read):
    wiring = read("buttons.release_ms = 45\ndisplay.spi_hz = 4_000_000").wiring
    assert (wiring.release_seconds, wiring.display.spi_hz) == (0.045, 4_000_000)


@pytest.mark.parametrize(
    "line", ['voices = "{}"', "VOICES = '{}' # Hi", "Voices=“{}”", 'voices="""{}"""']
)
@pytest.mark.parametrize("name", ["Mor’s Stemmer/Æ #1", "/Media/a.b.c.d.e.f.g.h.i"])
def test_the_voices_folder_keeps_its_spelling_and_starts_at_the_file(read, path, line, name):
    assert read(f"[Speaker]\n{line.format(name)}").voices == path.parent / name


@pytest.mark.parametrize("name", [r"C:\Users\me", r"D:\tom"])
def test_backslashes_get_advice(read, name):
    with pytest.raises(ConfigError, match="/ in place of"):
        read(f'speaker.voices = "{name}"')


@pytest.mark.parametrize(
    "text",
    [
        "a." * 30_000 + "b = 1",
        "[" + "a." * 30_000 + "b]",
        '"#" . ' * 9_000 + "b = 1",
        "x = {" + "'a'." * 9_000 + "b = 1}",
        'x = """a""""\n' + "a." * 9_000 + "b = 1",
        "x = " + "{a = " * 9_000,
        "x = " + "[\n" * 9_000,
    ],
    ids=lambda text: text[:12],
)
def test_deep_nesting_never_reaches_the_parser(read, monkeypatch, text):
    monkeypatch.setattr(tomllib, "loads", pytest.fail)
    with pytest.raises(ConfigError, match="is nested too deeply"):
        read(text)


def test_dots_and_brackets_in_a_comment_are_no_nesting(read):
    assert read("# " + ".[" * 99 + "\nconsole.sound = false").choices == {"console.sound": False}


@pytest.mark.parametrize(
    "ending",
    [".toml.txt", ".TOML.TXT", ".txt", ".toml.toml", ".toml.rtf", " (1).toml", "-spi.toml"],
)
def test_a_misnamed_file_is_not_taken_for_no_file(path, monkeypatch, ending):
    monkeypatch.setattr(places, "CONFIG_FILE", path)
    path.with_name(f"kakerlak{ending}").write_text('display.bus = "spi"')
    with pytest.raises(ConfigError, match=r"rename it to kakerlak\.toml") as caught:
        load_config(places.config_file(None), {})
    assert (f"kakerlak{ending}" in caught.value.cause, caught.value.display.bus) == (True, "spi")


@pytest.mark.parametrize("name", ["kakerlak.toml.bak", "._kakerlak.toml", "kakerlak-log.txt"])
def test_other_files_are_nobodys_mistake(tmp_path, name):
    (tmp_path / name).touch()
    assert places.misnamed_config(tmp_path) is None


@pytest.mark.parametrize("key", [*KEYS, "console"])
def test_a_game_cannot_take_a_sections_name(monkeypatch, key):
    monkeypatch.setitem(GAMES, key, GAMES["salad"])
    with pytest.raises(ConfigError, match=f'key "{key}".*give the game another key'):
        read_config(None)
