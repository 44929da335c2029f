"""The site in Chromium: its layout, its policy, offline play and updates."""

import gzip
import shutil
from itertools import combinations

import pytest

from kakerlak_sim.frontends.web.texts import TEXTS
from tests.web.device import STALLED
from tools.web.browser import LAPTOP, PHONE, TABLET, wait_for
from tools.web.build import publish
from tools.web.server import serving

pytestmark = pytest.mark.web

BOXES = "it => [...document.querySelectorAll(it)].map(it => it.getBoundingClientRect().toJSON())"
# Playwright sets no limit on a promise, so this has its own.
UPDATE = """() => new Promise(async (tell) => {
  setTimeout(() => tell("stalled"), 60000);
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 50));
  tell(worker?.state ?? "redundant");
})"""
UNNAMED = """[...document.querySelectorAll("button, canvas")]
  .filter((it) => !(it.ariaLabel || it.textContent.trim())).length"""
INLINE_SCRIPT = """() => {
  document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }));
  return window.ran;
}"""
SIZES = {
    1: [(320, 568), (390, 780), (844, 390), (1180, 820)],
    2: [(320, 568), (390, 780), (844, 390), (820, 1180), (1180, 820)],
    3: [(1024, 600), (820, 1180)],
    4: [(1024, 600), (1024, 768), (820, 1180), (1366, 1024)],
    6: [(1280, 640), (1920, 1000), (900, 1000)],
}


def test_everything_fits_on_every_screen_with_buttons_big_enough(device):
    laptop = device(LAPTOP, script=STALLED).open(wait=False)
    page = laptop.page
    set_table = "([app, pods]) => import(app + 'table.js').then(it => it.setTable(pods))"
    for pods, sizes in SIZES.items():
        for width, height in sizes:
            case = pods, width, height
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(set_table, [laptop.app, pods])
            boxes = page.evaluate(BOXES, ".pod, #screen, #tools")
            assert len(boxes) == pods + 2
            for box in boxes:
                assert 0 <= box["left"] < box["right"] <= width, case
                assert 0 <= box["top"] < box["bottom"] <= height, case
            for a, b in combinations(boxes, 2):
                across = min(a["right"], b["right"]) - max(a["left"], b["left"])
                down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
                assert min(across, down) <= 0, case
            assert page.evaluate(BOXES, ".button")[0]["width"] >= (40 if pods == 6 else 54), case
            (picture,) = page.evaluate(BOXES, "#picture")
            assert max(picture["width"], picture["height"]) >= 190, case


def test_pods_face_their_players_and_nothing_zooms_scrolls_or_selects(device):
    tablet = device(TABLET, script=STALLED).open(wait=False)
    page = tablet.page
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
    assert page.evaluate("document.getAnimations().length") > 0


def test_the_policy_refuses_a_script_that_is_not_the_sites_own(device):
    phone = device(PHONE, script=STALLED).open(wait=False)
    phone.may_fail = True
    assert phone.page.evaluate(INLINE_SCRIPT) is None
    assert "default-src 'none'" in phone.page.get_attribute("[http-equiv]", "content")


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "console.zip"])
def test_a_file_that_does_not_arrive_is_told(device, name):
    phone = device(PHONE)
    phone.may_fail = True
    phone.context.route(f"**/{name}", lambda route: route.fulfill(status=404))
    assert phone.open(wait=False).message == TEXTS["notLoaded"]


def test_the_first_frame_needs_at_most_twelve_megabytes(site):
    files = [path for path in site.resolve().rglob("*.*") if path.name != "clips.zip"]
    assert 5e6 < sum(len(gzip.compress(path.read_bytes(), 1)) for path in files) <= 12e6


def test_it_plays_offline_and_takes_only_a_whole_update(device, site, tmp_path):
    folder, app = tmp_path / "host/games/kakerlak", tmp_path / "app"
    shutil.copytree(site, folder)
    shutil.copytree(next(site.glob("app-*")), app)
    with serving(tmp_path / "host") as server:
        phone = device(PHONE, url=f"{server.url}games/kakerlak/", offline_ready=True).open()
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
        assert phone.page.evaluate(UPDATE) == "redundant"
        assert phone.reload().app == old

        (app / "licences.txt").write_text("the one after")
        publish(app, folder)
        wait_for(phone.page, f"({UPDATE})().then(state => state === 'installed')")
        assert phone.app == old

    # The host has gone.
    phone.context.set_offline(True)
    phone.page.goto(f"{phone.url}index.html", wait_until="commit")
    phone.page.wait_for_selector(
        f"script[src^='{next(folder.glob('app-*')).name}']", state="attached"
    )
    phone.ready().to_lobby(1)
    phone.start()
    assert phone.until("card")["seat"] == 1
    assert len(phone.page.evaluate("caches.keys()")) == 1
