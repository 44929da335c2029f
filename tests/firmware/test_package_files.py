import zipfile

import pytest

from kakerlak.ui import music
from kakerlak.ui.sprites import Sheet


@pytest.mark.parametrize("home", ["folder", "namespace", "archive"])
def test_a_games_art_is_read_wherever_its_package_lies(home, tmp_path, monkeypatch):
    package = f"game_in_{home}"
    files = {f"{package}/art.txt": b"\xef\xbb\xbf== dot\r\n#.\r\n== bar\r\n##\r\n"}
    if home != "namespace":
        files[f"{package}/__init__.py"] = b""
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
        archive.extractall(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "game.zip" if home == "archive" else tmp_path)
    sheet = Sheet(package, "art.txt")
    assert (sheet.names(), sheet["dot"].rows()) == (["dot", "bar"], ["#."])


@pytest.fixture
def package(tmp_path, monkeypatch):
    folder = tmp_path / tmp_path.name
    folder.mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    return folder


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-be"])
def test_art_and_music_are_read_however_they_were_typed_and_saved(package, encoding):
    (package / "art.txt").write_text("; Søren’s\n==dot\n  ; one\n#.\n  ==\tbar \n##", encoding)
    (package / "music.txt").write_text("; Søren’s\nbass C3 .", encoding)
    sheet = Sheet(package.name, "art.txt")
    assert {name: sheet[name].rows() for name in sheet.names()} == {"dot": ["#."], "bar": ["##"]}
    assert music.load(package.name, "music.txt").length == 2


def test_a_sprite_that_was_copied_and_not_renamed_is_named(package):
    (package / "art.txt").write_text("== dot\n#.\n== dot\n##")
    with pytest.raises(ValueError, match="two sprites named dot"):
        Sheet(package.name, "art.txt")["dot"]
