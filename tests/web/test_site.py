"""The site in Chromium: its layout, its policy, offline play and updates."""

import gzip
import shutil
from itertools import combinations, product

import pytest

from kakerlak_sim.frontends.web.texts import TEXTS, texts
from tests.web.device import STALLED
from tools.web.browser import LAPTOP, PHONE, TABLET, wait_for
from tools.web.build import publish
from tools.web.server import serving

pytestmark = pytest.mark.web

BOXES = "it => [...document.querySelectorAll(it)].map(it => it.getBoundingClientRect().toJSON())"
# Chromium may join this to a check of its own, which began before the host had changed.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update().catch(() => {});
  window.newWorker = registration.installing ?? registration.waiting;
}"""
NEWEST_WHOLE = """async () => {
  const cacheName = (await caches.keys()).at(-1);
  return (await caches.match("./", { cacheName })) ? cacheName : "";
}"""
UNNAMED = """[...document.querySelectorAll("button, canvas")]
  .filter((it) => !(it.ariaLabel || it.textContent.trim())).length"""
INLINE_SCRIPT = """() => {
  document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }));
  return window.ran;
}"""
PHONES = [(320, 568), (390, 664), (390, 780), (568, 320), (844, 390)]
TABLETS = [(1024, 600), (600, 1024), (1024, 768), (820, 1180), (1180, 820), (1366, 1024)]
LAPTOPS = [(1280, 640), (1440, 810), (1920, 1000), (900, 1000)]
SET_TABLE = """async ([app, pods]) => {
  (await import(app + "seating.js")).choosePods(pods);
  (await import(app + "table.js")).setTable();
}"""


def update(page):
    """Looks for an update, and returns the state in which its worker ends."""
    page.evaluate(UPDATE)
    return wait_for(page, "newWorker?.state !== 'installing' && (newWorker?.state ?? 'redundant')")


def take_update(page, folder):
    """Returns the host's version, once the browser has all of it."""
    version = next(folder.glob("app-*")).name
    for _ in range(5):
        if update(page) == "installed" and page.evaluate(NEWEST_WHOLE).endswith(version):
            return version
    pytest.fail(f"{version} was not installed")


@pytest.mark.parametrize(
    ("kind", "most", "sizes"), [(PHONE, 2, PHONES), (TABLET, 4, TABLETS), (LAPTOP, 6, LAPTOPS)]
)
def test_everything_fits_on_every_screen_with_a_large_stage_and_buttons(device, kind, most, sizes):
    screen = device(kind, script=STALLED).open(wait=False)
    page = screen.page
    wait_for(page, "welcome.open && [...document.images].every((it) => it.complete)")
    for pods, (width, height) in product(range(1, most + 1), sizes):
        case = pods, width, height
        page.set_viewport_size({"width": width, "height": height})
        wait_for(page, f"room.clientWidth === {width} && room.clientHeight === {height}")
        page.evaluate(SET_TABLE, [screen.app, pods])
        boxes = page.evaluate(BOXES, ".pod, #screen, #tools")
        assert len(boxes) == pods + 2
        for box in (*boxes, *page.evaluate(BOXES, "#welcome button, #welcome h1")):
            assert -1 <= box["left"] < box["right"] <= width + 1, case
            assert -1 <= box["top"] < box["bottom"] <= height + 1, case
        for a, b in combinations(boxes, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) <= 0, case
        buttons = page.evaluate(BOXES, ".button, #tools button")
        assert min(button["width"] for button in buttons) >= 47.9, case

        (picture,) = page.evaluate(BOXES, "#picture")
        wide = max(picture["width"], picture["height"])
        lies_along_a_phone = kind is PHONE and pods == 2 and height > width
        assert (picture["width"] < picture["height"]) == lies_along_a_phone, case
        if kind is LAPTOP:
            assert page.locator("kbd:visible").count() == 5 * pods, case
        if lies_along_a_phone:
            assert wide >= 0.5 * height, case
        elif height > width:
            assert wide >= 0.96 * width, case
        else:
            assert wide >= 0.5 * width, case


def test_pods_face_their_players_and_nothing_zooms_scrolls_or_selects(device):
    tablet = device(TABLET, script=STALLED).open(wait=False)
    page = tablet.page
    page.locator("#first-count button").last.click()
    tomatoes, peppers = (page.evaluate(BOXES, name) for name in (".tomato", ".pepper"))
    ups = [
        tuple(round((up[axis] - down[axis]) / up["width"]) for axis in "xy")
        for up, down in zip(tomatoes, peppers, strict=True)
    ]
    assert ups == [(0, -1), (1, 0), (0, 1), (-1, 0)]

    session = tablet.context.new_cdp_session(page)
    for kind, gap in (("Start", 20), ("Move", 40), ("Move", 90), ("Move", 160), ("End", 160)):
        points = [{"x": 590 + side * gap, "y": 410 - gap, "id": side + 1} for side in (-1, 1)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    page.keyboard.press("Control+A")
    state = "[visualViewport.scale, visualViewport.pageTop, scrollX, String(getSelection())]"
    assert page.evaluate(state) == [1, 0, 0, ""]

    assert page.get_by_role("progressbar", name=TEXTS["loading"]).is_visible()
    assert page.evaluate(UNNAMED) == 0
    assert page.evaluate("document.getAnimations().length") == 0
    page.emulate_media(reduced_motion="no-preference")
    assert wait_for(page, "document.getAnimations().length")


def test_the_policy_refuses_a_script_that_is_not_the_sites_own(device):
    phone = device(PHONE, script=STALLED).open(wait=False)
    phone.may_fail = True
    assert phone.page.evaluate(INLINE_SCRIPT) is None
    assert "default-src 'none'" in phone.page.get_attribute("[http-equiv]", "content")


@pytest.mark.parametrize(
    "name",
    ["main.js", "layout.js", "table.css", "pyodide.asm.mjs", "pyodide.asm.wasm", "console.zip"],
)
def test_a_file_that_does_not_arrive_is_told_in_the_browsers_language(device, name):
    phone = device(PHONE, locale="nl-NL")
    phone.may_fail = True
    phone.context.route(f"**/{name}", lambda route: route.fulfill(status=404))
    assert phone.open(wait=False).message == texts("nl")["notLoaded"]
    assert phone.page.get_by_role("button", name=texts("nl")["again"]).is_visible()


@pytest.mark.parametrize(
    ("name", "kind"), [("pyodide.asm.wasm", "application/wasm"), ("layout.js", "text/javascript")]
)
def test_code_that_does_not_compile_names_the_oldest_browsers(device, name, kind):
    phone = device(PHONE)
    phone.may_fail = True
    phone.context.route(f"**/{name}", lambda it: it.fulfill(body="\0asm ???", content_type=kind))
    assert "Safari 16.4" in phone.open(wait=False).message


def test_the_first_frame_needs_at_most_ten_megabytes(site):
    later = {"clips.bin", "on-demand"}
    files = [path for path in site.resolve().rglob("*.*") if later.isdisjoint(path.parts)]
    assert 5e6 < sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 10e6


def test_it_plays_offline_and_takes_only_a_whole_update(device, site, tmp_path):
    folder, app = tmp_path / "host/games/kakerlak", tmp_path / "app"
    shutil.copytree(site, folder)
    shutil.copytree(next(site.glob("app-*")), app)
    with serving(tmp_path / "host") as server:
        phone = device(PHONE, url=f"{server.url}games/kakerlak/", offline_ready=True).open(1)
        wait_for(phone.page, "navigator.serviceWorker.controller !== null")
        session = phone.context.new_cdp_session(phone.page)
        problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        old = phone.app
        phone.may_fail = True  # Chromium logs each update that fails.

        # The host has the next version, but for one file that is cut short.
        (app / "licences.txt").write_text("the next version")
        publish(app, folder)
        (next(folder.glob("app-*")) / "licences.txt").write_text("the ne")
        assert update(phone.page) == "redundant"
        assert phone.reload().app == old

        (app / "licences.txt").write_text("the one after")
        publish(app, folder)
        version = take_update(phone.page, folder)
        assert phone.app == old

    # The host has gone.
    phone.context.set_offline(True)
    phone.page.goto(f"{phone.url}index.html")
    assert version in phone.ready().app
    phone.to_lobby(1)
    phone.start()
    assert phone.until("card")["seat"] == 1


def test_a_host_can_go_back_a_version_and_older_ones_are_dropped(device, site, tmp_path):
    folder, app = tmp_path / "host/game", tmp_path / "app"
    shutil.copytree(next(site.glob("app-*")), app)
    publish(app, folder)
    # Only the worker is wanted, and no console.
    with serving(folder.parent) as server:
        phone = device(PHONE, url=f"{server.url}game/", offline_ready=True, script=STALLED)
        phone.open(wait=False).may_fail = True  # The host's own page has no icon.
        phone.page.evaluate("navigator.serviceWorker.register('sw.js').then(() => {})")
        wait_for(phone.page, "navigator.serviceWorker.controller !== null")
        first, licences = phone.app, (app / "licences.txt").read_bytes()
        for text in (b"the next version", licences):
            (app / "licences.txt").write_bytes(text)
            publish(app, folder)
            version = take_update(phone.page, folder)
            phone.page.reload()
            assert version in phone.app
        assert phone.app == first
        assert phone.page.evaluate("caches.keys().then(names => names.length)") == 2
        # A page outside the worker's folder shares the caches, and keeps no worker in use.
        phone.url = server.url
        phone.page.goto(phone.url)
        # Chromium puts off the change of worker if the old one has stopped by now.
        session = phone.context.new_cdp_session(phone.page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.skipWaiting", {"scopeURL": f"{server.url}game/"})
        wait_for(phone.page, "caches.keys().then(names => names.length === 1)")
        assert phone.page.evaluate("caches.keys()")[0].endswith(version)
