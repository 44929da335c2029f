"""The save in Chromium, and the messages about it."""

from pathlib import Path

import pytest

from kakerlak_sim.frontends.web.page import Page
from kakerlak_sim.frontends.web.texts import TEXTS
from tests.web.device import STALLED
from tests.web.host import Host
from tools.web.browser import PHONE, wait_for

pytestmark = pytest.mark.web

FULL = (
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }; 0"
)
REFUSED = """
for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
const request = () => Promise.reject(new DOMException("", "SecurityError"));
Object.defineProperty(navigator, "locks", { value: { request } });
"""


def export(phone, folder):
    phone.page.get_by_role("button", name=TEXTS["options"]).tap()
    with phone.page.expect_download() as download:
        phone.page.get_by_text(TEXTS["export"]).tap()
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / "kakerlak-backup.db"


def test_a_game_outlasts_a_reload_and_travels_as_a_file(device, tmp_path):
    phone = device(PHONE).open()
    phone.to_lobby(1)
    phone.start()
    phone.until("card")
    phone.run(400)
    phone.tap(1, phone.last("card")["vegetable"])
    phone.until("answer")
    card = phone.until("card") | {"t": 0}
    phone.stored()
    phone.reload().run(1000)
    assert phone.last("resume")["game"] == "salad"
    phone.tap(1, "cockroach")
    assert phone.until("card") | {"t": 0} == card

    backup, host = export(phone, tmp_path), Host()
    assert Page(host, str(tmp_path / "pi"), 1, "en", 0).restore(str(backup))
    Page(host, str(tmp_path / "pi"), 1, "en", 0).frame(0)
    assert "resume" in [event["event"] for event in host.events]

    phone.page.set_input_files("#file", Path(__file__))
    assert phone.message == TEXTS["notASave"]
    phone.page.get_by_text("OK", exact=True).tap()
    phone.page.set_input_files("#file", backup)
    assert phone.message == TEXTS["restored"]
    phone.page.get_by_text("OK", exact=True).tap()
    phone.run(500)
    assert len(phone.all("resume")) == 2

    # Another number of pods is another table, with the same save.
    phone.page.get_by_role("button", name=TEXTS["options"]).tap()
    phone.page.locator("label", has_text="2").tap()
    phone.run(500)
    assert phone.page.locator(".pod").count() == 2
    assert len(phone.all("resume")) == 3


def test_a_second_tab_waits_for_the_first_and_a_full_disk_is_told(device):
    phone = device(PHONE).open()
    phone.to_lobby(1)
    phone.stored()
    first = phone.page
    assert phone.open(wait=False).message == TEXTS["otherTab"]
    phone.page.keyboard.press("Escape")
    assert phone.message == TEXTS["otherTab"]
    with phone.page.expect_navigation():
        first.close()
    assert phone.ready().screen == "lobby"

    phone.page.evaluate(FULL)
    phone.to_lobby(1)
    phone.start()
    phone.stored()
    assert phone.message == TEXTS["notStored"]


def test_with_no_locks_a_second_tab_still_overwrites_nothing(device):
    phone = device(PHONE, script="delete Navigator.prototype.locks").open()
    phone.stored()
    other = phone.context.new_page()
    other.add_init_script(STALLED)
    other.goto(phone.url)
    write = "app => import(app + 'storage.js').then(async it => it.keepSave(await it.readSave()))"
    assert other.evaluate(write, phone.app) == "kept"
    other.close()
    phone.run(1000)
    phone.page.keyboard.press("KeyJ")
    phone.run(1000)
    assert phone.message == TEXTS["overtaken"]


def test_refused_storage_is_told_and_the_save_can_still_be_exported(device, tmp_path):
    phone = device(PHONE, script=REFUSED).open()
    assert phone.message == TEXTS["notStored"]
    phone.page.get_by_text("OK", exact=True).tap()
    phone.to_lobby(1)
    assert wait_for(phone.page, "!document.querySelector('dialog[open]')")
    assert export(phone, tmp_path).read_bytes().startswith(b"SQLite")
