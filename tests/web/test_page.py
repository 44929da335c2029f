"""The page's Python, on CPython. These need no browser."""

import json
import re
import shutil
from itertools import pairwise

import pytest

from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import RATE, pack
from kakerlak_sim.frontends.web import voices
from kakerlak_sim.frontends.web.page import LONGEST_STEP, Page
from kakerlak_sim.frontends.web.texts import TEXTS, texts
from tests.web.host import Host
from tools.web.build import WEB, publish


class Player(Host):
    def __init__(self, folder, pods, language="en"):
        super().__init__()
        self.time = 5000
        self.page = Page(self, str(folder), pods, language, 1)
        self.run(1000)

    def run(self, ms):
        for _ in range(ms // 20):
            self.time += 20
            self.page.frame(self.time)

    def hold(self, seat, button, ms=60):
        self.page.down("finger", seat, button, self.time)
        self.run(ms)
        self.page.up("finger", self.time)
        self.run(600)

    def pad(self, name, mapping, down):
        for pressed in (None, down, None):
            buttons = [index == pressed for index in range(20)]
            state = {"id": name, "mapping": mapping, "buttons": buttons, "axes": [0, 0]}
            self.page.pads(json.dumps([None, state]), self.time)
            self.run(400)

    def all(self, kind):
        return [event for event in self.events if event["event"] == kind]


@pytest.fixture
def sit(tmp_path):
    players = []
    yield lambda *given: players.append(Player(tmp_path / "data", *given)) or players[-1]
    for player in players:
        player.page.close()


def test_a_press_sounds_before_the_next_frame_and_with_no_gaps(sit):
    player = sit(2)
    player.hold(1, "pepper")
    player.run(6000)
    player.sounds.clear()
    player.page.down("finger", 2, "pepper", player.time)
    _, lead, samples = player.sounds[0]
    assert lead < 0.001
    assert len(samples) / 2 / RATE > 0.03
    player.run(1000)
    for (frame, _, samples), (following, lead, _) in pairwise(player.sounds):
        assert following >= frame + len(samples) // 2
        assert lead > 0


def test_a_stall_costs_a_player_little_and_a_palm_does_not_hurry_the_clock(sit):
    player = sit(4)
    clock = player.page.machine.clock
    before = clock.now
    player.page.frame(player.time + 5000)
    assert clock.now - before == pytest.approx(LONGEST_STEP)
    for seat in (1, 2, 3, 4):
        player.page.down(str(seat), seat, "tomato", player.time + 4990)
    assert clock.now - before == pytest.approx(LONGEST_STEP + 0.01)


def test_a_menu_turns_to_the_player_across_and_pods_show_who_has_joined(sit):
    player = sit(2)
    player.hold(1, "pepper")
    assert [seat.get("face") for seat in player.state["seats"]] == ["cat", None]
    assert not player.state["turned"]
    player.hold(2, "pepper")
    player.hold(2, "cauliflower", 1200)
    assert player.state["turned"]
    player.page.use_oled(True)
    player.run(20)
    assert not player.state["turned"]


@pytest.mark.parametrize(
    ("name", "mapping", "button", "screen"),
    [
        ("Xbox Wireless Controller", "standard", 0, "lobby"),
        ("Buzz (Vendor: 054c Product: 0002)", "", 16, "lobby"),
        ("54c-1000-Wbuzz", "", 6, "lobby"),
        ("Generic USB Joystick (Vendor: 0079 Product: 0006)", "", 3, "learn"),
    ],
)
def test_the_real_driver_reads_the_browsers_pads(sit, name, mapping, button, screen):
    player = sit(2)
    player.hold(1, "pepper")
    player.pad(name, mapping, button)
    assert screen in player.all("screen")[-1]["name"]
    assert len(player.all("pad")) == (screen == "lobby")
    player.page.pads("[]", player.time)
    assert not player.page.machine.board.pads.plugged


def test_a_file_that_is_no_save_changes_nothing(sit, tmp_path):
    player = sit(1)
    player.hold(1, "pepper")
    save = player.page.export()
    assert player.keeps
    for content in (b"", b"hello", save[: len(save) // 2]):
        (tmp_path / "other.db").write_bytes(content)
        assert not player.page.restore(str(tmp_path / "other.db"))
    assert not player.page.machine.halted
    assert player.page.export() == save


def test_a_clip_that_has_not_arrived_is_silent_and_a_device_voice_gets_the_narration(
    sit, tmp_path, monkeypatch
):
    (tmp_path / "en").mkdir()
    shutil.copy(pack.SHIPPED / "en" / pack.INDEX, tmp_path / "en")
    monkeypatch.setattr(pack, "SHIPPED", tmp_path)
    monkeypatch.setattr(pack, "_decode", None)
    assert voices.use_voices(lambda ogg: ogg * 2, ["en", "nl"]) == {"nl"}
    for content in (b"", b"a"):
        (tmp_path / "clip.opus").write_bytes(content)
        assert pack.load(tmp_path / "clip.opus").tobytes() == content * 2
    assert {said["language"] for said in sit(1, "nl").all("say")} == {"nl"}


def test_the_page_uses_every_text_and_each_is_translated():
    source = "".join(path.read_text() for path in (WEB / "index.html", *WEB.glob("src/*.js")))
    assert {key for key in TEXTS if f'"{key}"' not in source} == set()
    assert set(re.findall(r'data-(?:text|label)="(\w+)"', source)) <= set(TEXTS)
    for language in LANGUAGES.keys() - {"en"}:
        assert {key for key, text in TEXTS.items() if texts(language)[key] == text} <= {"dismiss"}


def test_any_change_moves_every_file_to_a_folder_of_its_own(tmp_path):
    (tmp_path / "app").mkdir()
    versions = []
    for content in ("one", "two", "one"):
        (tmp_path / "app/main.js").write_text(content)
        publish(tmp_path / "app", tmp_path / "site")
        (folder,) = (tmp_path / "site").glob("app-*")
        assert f'"{folder.name}/main.js"' in (tmp_path / "site/index.html").read_text()
        versions.append(folder.name)
    assert versions[0] == versions[2] != versions[1]
