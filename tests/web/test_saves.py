"""The save in Chromium, and the messages about it."""

import json
from pathlib import Path

import pytest

from kakerlak_sim.frontends.web.texts import TEXTS
from tests.web.device import STALLED
from tests.web.host import Player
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
RELEASED = Path(__file__).parent.parent / "saves/format-2/kakerlak.db"
# As released, the page kept all files under one key.
STORE_AS_RELEASED = """(bytes) => new Promise((done) => {
  const request = indexedDB.open("kakerlak /games/kakerlak/");
  request.onupgradeneeded = () => request.result.createObjectStore("save");
  request.onsuccess = () => {
    const transaction = request.result.transaction("save", "readwrite");
    const file = Uint8Array.from(bytes);
    const files = { "kakerlak.db": file, "kakerlak.replaced-1.db": file };
    transaction.objectStore("save").put(files, "files");
    transaction.objectStore("save").put(0.5, "revision");
    transaction.oncomplete = done;
  };
})"""
CONNECTIONS = """
window.connections = [];
const open = indexedDB.open.bind(indexedDB);
indexedDB.open = (name) => {
  const request = open(name);
  request.addEventListener("success", () => connections.push(request.result));
  return request;
};
"""
STORED_NAMES = (
    "app => import(app + 'storage.js').then(async it => Object.keys(await it.readSave()))"
)


def export(phone, folder):
    with phone.page.expect_download() as download:
        phone.page.get_by_text(TEXTS["export"]).click()
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / "kakerlak-backup.db"


def dismiss(phone, key):
    assert phone.message == TEXTS[key]
    phone.page.get_by_text("OK", exact=True).click()


def play_a_card(phone):
    """Returns the card after it."""
    phone.run(400)
    phone.tap(1, phone.last("card")["vegetable"])
    phone.until("answer")
    return phone.until("card") | {"t": 0}


def test_a_game_outlasts_a_closed_connection_and_a_reload_and_travels_as_a_file(device, tmp_path):
    phone = device(PHONE, script=CONNECTIONS).open(1)
    phone.to_lobby(1)
    phone.start()
    phone.until("card")
    phone.stored()
    phone.page.evaluate("connections.forEach((it) => it.close())")
    card = play_a_card(phone)
    phone.stored()
    assert not phone.page.is_visible("#message")
    phone.reload().run(1000)
    assert phone.last("resume")["game"] == "salad"
    phone.tap(1, "cockroach")
    assert phone.until("card") | {"t": 0} == card

    phone.open_door("save")
    other = Player(tmp_path / "other", 1)
    other.page.restore(str(export(phone, tmp_path)))
    other = Player(tmp_path / "other", 1)
    other.page.close()
    assert other.all("resume")

    # Another number of pods is another table, with the same save.
    phone.page.get_by_role("tab", name=TEXTS["players"]).click()
    phone.page.locator("#count").get_by_label("Players: 2").click()
    phone.run(500)
    assert phone.page.locator(".pod").count() == 2
    assert len(phone.all("resume")) == 2


def test_loading_a_save_asks_first_and_the_replaced_one_comes_back_after_a_reload(device, tmp_path):
    phone = device(PHONE).open(1)
    page = phone.page
    phone.to_lobby(1)
    phone.open_door("save")
    page.get_by_text(TEXTS["export"]).click()
    dismiss(phone, "noSaveYet")
    page.click("#close")
    phone.start()
    phone.until("card")
    phone.open_door("save")
    own = page.inner_text("#held")
    assert "Games played: 1." in own

    fresh = Player(tmp_path / "fresh", 1)
    fresh.join(1)
    fresh.page.close()
    for file, why in ((Path(__file__), "notASave"), (tmp_path / "fresh/kakerlak.db", "emptySave")):
        page.set_input_files("#file", file)
        dismiss(phone, why)
    for button in ("cancel", "replace"):
        assert page.inner_text("#held") == own
        page.set_input_files("#file", RELEASED)
        assert own in phone.message
        page.get_by_role("button", name=TEXTS[button]).click()
    dismiss(phone, "restored")
    phone.stored()
    assert "machine.json" in page.evaluate(STORED_NAMES, phone.app)

    phone.reload().open_door("save")
    loaded = page.inner_text("#held")
    assert loaded != own
    page.get_by_text(TEXTS["bringBack"]).click()
    page.get_by_role("button", name=TEXTS["replace"]).click()
    dismiss(phone, "restored")
    phone.stored()
    phone.reload().open_door("save")
    assert page.inner_text("#held") == own
    assert page.locator("#earlier span").all_inner_texts() == [loaded]


def test_what_the_released_page_stored_opens_whole(device, tmp_path):
    phone = device(PHONE)
    page = phone.context.new_page()
    page.add_init_script(STALLED)
    page.goto(phone.url)
    page.evaluate(STORE_AS_RELEASED, [*RELEASED.read_bytes()])
    page.evaluate("localStorage.setItem('kakerlak /games/kakerlak/ pods', 2)")
    page.close()
    phone.open().stored()
    phone.reload().open_door("save")
    pi = Player(tmp_path / "pi", 1)
    matches = json.loads(pi.page.inspect(str(RELEASED)))["matches"]
    pi.page.close()
    assert f"Games played: {matches}." in phone.page.inner_text("#held")
    assert phone.page.locator("#earlier li").count() == 1
    assert phone.page.locator(".pod").count() == 2


def test_a_second_tab_waits_for_the_first_and_a_full_disk_is_told(device):
    phone = device(PHONE).open(1)
    phone.to_lobby(1)
    phone.stored()
    first = phone.page
    assert phone.open(wait=False).message == TEXTS["otherTab"]
    phone.page.keyboard.press("Escape")
    assert phone.message == TEXTS["otherTab"]
    # A reload in the middle of the loading would log the fetches that it cuts short.
    wait_for(phone.page, "performance.getEntriesByName('python').length")
    with phone.page.expect_navigation():
        first.close()
    assert phone.ready().screen == "lobby"

    phone.to_lobby(1)
    phone.stored()
    phone.page.evaluate(FULL)
    phone.start()
    phone.stored()
    assert phone.message == TEXTS["notStored"]


def test_with_no_locks_a_second_tab_still_overwrites_nothing(device):
    phone = device(PHONE, script="delete Navigator.prototype.locks").open(1)
    phone.stored()
    other = phone.context.new_page()
    other.add_init_script(STALLED)
    other.goto(phone.url)
    write = """app => import(app + "storage.js").then(async (storage) => {
      const files = await storage.readSave();
      return storage.keepSave(() => Object.keys(files), (name) => files[name]);
    })"""
    assert other.evaluate(write, phone.app) == "kept"
    other.close()
    phone.run(1000)
    phone.page.keyboard.press("KeyJ")
    phone.run(1000)
    assert phone.message == TEXTS["overtaken"]


def test_refused_storage_is_told_and_the_save_can_still_be_exported(device, tmp_path):
    phone = device(PHONE, script=REFUSED).open()
    dismiss(phone, "notStored")
    phone.page.locator("#first-count button").first.click()
    phone.to_lobby(1)
    phone.start()
    phone.stored()
    assert wait_for(phone.page, "!document.querySelector('dialog[open]')")
    phone.open_door("save")
    assert export(phone, tmp_path).read_bytes().startswith(b"SQLite")
