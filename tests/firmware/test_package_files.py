import zipfile

import pytest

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
