"""The page's Python, on CPython. These need no browser."""

import json
import os
import re
import shutil
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from kakerlak.ui.translation import LANGUAGES
from kakerlak_sim.frontends.web.page import LONGEST_STEP, LOOK_AHEAD
from kakerlak_sim.frontends.web.texts import TEXTS, texts
from tests.web.host import Player
from tools.web.build import WEB, publish
from tools.web.server import serving

RELEASED_SAVES = sorted((Path(__file__).parent.parent / "saves").rglob("*.db"))


@pytest.fixture
def sit(tmp_path):
    players = []

    def sit(*given, **options):
        if players:
            players[-1].page.close()
        players.append(Player(tmp_path / "data", *given, **options))
        return players[-1]

    yield sit
    for player in players:
        player.page.close()


def choose(player, label, value, seat=None):
    found = json.loads(player.page.choices())
    assists = {each["seat"]: each["assists"] for each in found["players"]}
    choice = next(it for it in assists.get(seat, found["settings"]) if it["label"] == label)
    player.page.choose(choice["id"], choice["values"].index(value))


def test_a_press_sounds_before_the_next_frame(sit):
    player = sit(2)
    player.join(1)
    player.sounds.clear()
    player.page.down("finger", 2, "pepper", player.time)
    assert player.sounds[0]["notes"]
    assert player.sounds[0]["delay"] == 0


def test_a_stall_costs_a_player_little_and_a_palm_does_not_hurry_the_clock(sit):
    player = sit(4)
    clock = player.page.app.clock
    before = clock.now
    player.page.frame(player.time + 5000)
    assert clock.now - before == pytest.approx(LONGEST_STEP)
    for seat in (1, 2, 3, 4):
        player.page.down(str(seat), seat, "tomato", player.time + 4990)
    assert clock.now - before == pytest.approx(LONGEST_STEP + LOOK_AHEAD)


def test_a_button_stays_down_until_its_last_finger_lifts(sit):
    player = sit(1)
    player.join(1)
    for finger in ("one", "two"):
        player.page.down(finger, 1, "cauliflower", player.time)
    player.page.up("one", player.time)
    player.run(1300)
    assert player.screen == "shelf"


def test_pods_show_who_has_joined_and_the_others_are_spare_in_a_game(sit):
    player = sit(4)
    player.join(1, 3)
    assert [seat.get("face") for seat in player.state["seats"]] == ["cat", None, "rabbit", None]
    assert not any(seat["spare"] for seat in player.state["seats"])
    player.start(1)
    assert [seat["spare"] for seat in player.state["seats"]] == [False, True, False, True]


def test_a_pause_hands_any_seat_to_a_bot_and_the_same_button_goes_on(sit):
    player = sit(3)
    player.start(1, 2, 3)
    assert not any(seat["mayLeave"] for seat in player.state["seats"])
    player.page.pause()
    assert all(seat["mayLeave"] for seat in player.state["seats"])
    player.page.stand_in(3)
    assert [(it["seat"], it["away"]) for it in player.all("stand_in")] == [(3, True)]
    assert player.state["seats"][2]["face"] == "robot"
    player.page.toggle_pause()
    assert not player.state["paused"]
    assert player.until("card")["seat"] == 1


def test_no_touch_on_the_stage_answers_a_card(sit):
    player = sit(2)
    player.start(1, 2)
    player.run(400)
    for x in range(0, 320, 16):
        for y in range(0, 180, 12):
            player.page.touch("finger", x, y, player.time)
            player.page.up("finger", player.time)
    player.run(300)
    assert player.all("answer") == []


def test_a_touch_anywhere_wakes_a_sleeping_console(sit):
    player = sit(2)
    player.join(1)
    player.page.app.clock.run_until(3600)
    player.run(50)
    assert player.state["asleep"]
    assert not any(seat["spare"] for seat in player.state["seats"])
    player.touch(3, 3)
    assert not player.state["asleep"]


def test_the_doors_choices_take_effect_at_once_and_are_kept(sit):
    player = sit(2, voices="da")
    player.join(1, 2)
    choose(player, "Time", "200%", seat=2)
    choose(player, "Volume", "1")
    quiet = player.sounds[-1]["gain"]
    choose(player, "Volume", "5")
    assert player.sounds[-1]["gain"] > 4 * quiet
    choose(player, "Language", "Dansk")
    assert player.state["language"] == "da"
    player.page.toggle_mute()
    player.sounds.clear()
    player.start(1)
    assert player.sounds == []

    player = sit(2)
    assert (player.state["language"], player.state["muted"]) == ("da", True)
    times = [each["assists"][0] for each in json.loads(player.page.choices())["players"]]
    assert [time["values"][time["chosen"]] for time in times] == ["100%", "200%"]


def test_the_owners_hold_and_a_resting_finger_bring_up_nothing_of_a_pi(sit):
    player = sit(2)
    player.join(1)
    for button in ("tomato", "pepper", "cockroach"):
        player.page.down(button, 2, button, player.time)
    player.run(40_000)
    assert not {"code", "notice"} & {screen["name"] for screen in player.all("screen")}


class BrowserPad:
    def __init__(self, player, name, mapping="", axes=(0, 0), buttons=20):
        self.player, self.axes, self.buttons = player, list(axes), [False] * buttons
        self.facts = {"id": name, "mapping": mapping}
        self.tell()

    def tell(self):
        state = self.facts | {"buttons": self.buttons, "axes": self.axes}
        self.player.page.pads(json.dumps([None, state]), self.player.time)
        self.player.run(500)

    def move(self, controls, place, value):
        rest = controls[place]
        for controls[place] in (value, rest):
            self.tell()

    def press(self, button):
        self.move(self.buttons, button, True)


@pytest.mark.parametrize(
    ("name", "mapping", "button"),
    [
        ("Xbox Wireless Controller", "standard", 0),
        ("Buzz (Vendor: 054c Product: 0002)", "", 16),
        ("54c-1000-Wbuzz", "", 6),
    ],
)
def test_the_real_driver_reads_the_browsers_pads(sit, name, mapping, button):
    player = sit(2)
    player.join(1)
    BrowserPad(player, name, mapping).press(button)
    assert (player.screen, len(player.all("pad"))) == ("lobby", 1)
    player.page.pads("[]", player.time)
    assert not player.page.app.pads.plugged


D_PADS = {
    "one axis": ([0] * 9 + [1.3], [(9, -1), (9, -0.4), (9, 0.1), (9, 0.7)]),
    "one axis, on a Mac": ([0, 0, 0.1, 3.3], [(3, -1), (3, -0.4), (3, 0.1), (3, 0.7)]),
    "the last two axes": ([0, 0, -1, 0, 0.1, -1, 0, 0], [(7, -1), (6, 1), (7, 1), (6, -1)]),
    "two odd axes": ([0] * 5, [(4, -1), (3, 1), (4, 1), (3, -1)]),
}


@pytest.mark.parametrize("kind", D_PADS)
def test_an_unknown_pads_d_pad_is_learnt_and_kept_beside_the_save(sit, tmp_path, kind):
    axes, moves = D_PADS[kind]
    player = sit(2)
    player.join(1)
    pad = BrowserPad(player, "Pad", axes=axes, buttons=4)
    pad.press(0)
    assert player.screen == "learn-pad"
    for axis, value in moves:
        pad.move(pad.axes, axis, value)
    pad.press(1)
    player.run(2000)
    assert player.screen == "lobby"

    assert (tmp_path / "data/machine.json").exists()
    player = sit(2)
    pad = BrowserPad(player, "Pad", axes=axes, buttons=4)
    pad.move(pad.axes, *moves[2])
    assert (player.screen, len(player.all("pad"))) == ("lobby", 1)


def test_a_file_of_no_use_is_refused_with_its_reason(sit, tmp_path):
    player, offered = sit(1), tmp_path / "offered.db"
    player.join(1)
    assert player.page.export() is None
    empty = (tmp_path / "data/kakerlak.db").read_bytes()
    player.start(1)
    player.run(300)
    save = player.page.export()

    def reason(content, change=""):
        offered.write_bytes(content)
        if change:
            with closing(sqlite3.connect(offered)) as db:
                db.executescript(change)
        return json.loads(player.page.inspect(str(offered)))

    assert reason(save)["matches"] == 1
    assert reason(empty) == "emptySave"
    assert reason(save, "PRAGMA user_version = 99") == "tooNew"
    assert reason(save, "UPDATE matches SET setup = '{'") == "notASave"
    assert {reason(each) for each in (b"", b"hello", save[: len(save) // 2])} <= {
        "notASave",
        "emptySave",
    }


@pytest.mark.parametrize("released", RELEASED_SAVES, ids=lambda path: path.parent.name)
def test_a_replaced_save_can_be_brought_back_whole(sit, tmp_path, released):
    player = sit(1)
    player.start(1)
    player.run(300)
    own = player.page.export()
    player.page.restore(shutil.copy(released, tmp_path / "offered.db").as_posix())

    player = sit(1)
    loaded = json.loads(player.page.saves())
    assert loaded["present"]["matches"] > 1
    (earlier,) = loaded["earlier"]
    player.page.restore(earlier["path"])
    with closing(sqlite3.connect(":memory:")) as before:
        before.deserialize(own)
        with closing(sqlite3.connect(tmp_path / "data/kakerlak.db")) as after:
            assert list(after.iterdump()) == list(before.iterdump())
    (earlier,) = json.loads(player.page.saves())["earlier"]
    assert earlier["matches"] == loaded["present"]["matches"]


def test_the_page_uses_every_text_and_each_is_translated():
    source = "".join(path.read_text() for path in (WEB / "index.html", *WEB.glob("src/*.js")))
    source += (Path(texts.__code__.co_filename).parent / "saves.py").read_text()
    assert {key for key in TEXTS if f'"{key}"' not in source} == set()
    assert set(re.findall(r'(?:data-text=|data-label=|\btext\(|tell\()"(\w+)"', source)) <= set(
        TEXTS
    )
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


def test_the_local_host_serves_a_file_that_changed_within_the_second(tmp_path):
    file, known = tmp_path / "sw.js", {}
    with serving(tmp_path) as server:
        for content in (b"one", b"two"):
            file.write_bytes(content)
            os.utime(file, (0, 0))
            with closing(HTTPConnection("127.0.0.1", server.server_port)) as host:
                host.request("GET", "/sw.js", headers=known)
                answer = host.getresponse()
                assert answer.read() == content
                known = {"If-Modified-Since": answer.headers["Last-Modified"]}


def test_only_the_pages_door_leads_to_the_menu_for_grown_ups(sit):
    player = sit(2)
    player.join(1)
    player.tap(1, "lettuce", held=1500)
    assert player.screen == "lobby"
    player.page.open_menu()
    assert player.screen == "grown-ups"
