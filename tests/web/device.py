"""A tablet, phone or laptop with the page open, on a clock that the test moves."""

import json
import re
import tempfile
import zipfile
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from unittest import mock

from kakerlak.ui.drawing import Touchable
from kakerlak.ui.enlarged import stage_of
from kakerlak_sim.frontends.web import page as page_module
from kakerlak_sim.pictures import stage_image
from tests.web.host import Host
from tools.web.browser import CLIPS, Touches, open_door, wait_for

SEED = 7
PATIENCE_MS = 180_000
STALLED = "window.fetch = () => new Promise(() => {})"
"""Keeps the page loading, for tests that need no console."""
PIXELS = "picture.getContext('2d').getImageData(0, 0, picture.width, picture.height).data.join()"
SIDES = "app => import(`${app}seating.js`).then((it) => it.sides().join(''))"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


class Device:
    def __init__(self, browser, kind, site, url, *, script="", offline_ready=False, **options):
        workers = "allow" if offline_ready else "block"
        self.context = browser.new_context(
            **kind, **{"reduced_motion": "reduce", "service_workers": workers} | options
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(path=Path(__file__).with_name("clock.js"))
        self.context.add_init_script(script or ";")
        self.site, self.url = site, url
        self.errors, self.strangers, self.may_fail = [], [], False
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", lambda it: it.type == "error" and self.errors.append(it.text))
        self.context.on("request", self._note)

    def open(self, players=None, *, wait=True):
        """Answers the first question with `players`, if that is given."""
        self.page = self.context.new_page()
        self.page.goto(f"{self.url}?seed={SEED}")
        self._touches = Touches(self.page)
        if wait:
            self.ready()
        if players:
            self.page.evaluate("events.length = 0")
            self.page.locator("#welcome").get_by_label(re.compile(f": {players}")).click()
            self._calls = []
            self._sides = self.page.evaluate(SIDES, self.app)
        return self

    def ready(self):
        wait_for(self.page, CLIPS)
        self._calls = [("frame", 0)]
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def all(self, *kinds):
        return [event for event in self.page.evaluate("events") if event["event"] in kinds]

    def last(self, *kinds):
        return self.page.evaluate("kinds => events.findLast(e => kinds.includes(e.event))", kinds)

    @property
    def screen(self):
        return self.last("screen")["name"]

    @property
    def message(self):
        return wait_for(self.page, "document.querySelector('#message[open] p')?.textContent")

    def run(self, ms, kinds=()):
        frames = self.page.evaluate("([ms, kinds]) => run(ms, kinds)", [ms, kinds])
        self._calls += [("frame", time) for time in frames]
        return len(frames) * 50 < ms

    def until(self, *kinds):
        assert self.run(90_000, kinds), f"no {kinds} on {self.screen}"
        return self.last(*kinds)

    def skip(self, ms):
        return self.page.evaluate("ms => skip(ms)", ms)

    @contextmanager
    def awaiting(self, kind):
        """Waits afterwards for one more event of this kind. A touch's events can come late."""
        before = self.page.evaluate(f"arrived.{kind}")
        yield
        wait_for(self.page, f"arrived.{kind} > {before}")

    def tap_tool(self, label):
        with self.awaiting("click"):
            self.page.get_by_role("button", name=label).tap()

    def down(self, seat, button):
        self._touches.down(seat, button)
        self._landed(seat, button, True)
        self._calls.append(("down", f"{seat} {button}", seat, button, self.skip(0)))

    def up(self, seat, button):
        self._touches.up(seat, button)
        self._landed(seat, button, False)
        self._calls.append(("up", f"{seat} {button}", self.skip(0)))

    def tap(self, seat, button, *, held=60, then=0):
        """With no `then`, it runs no frame, so that the next `until` misses no event."""
        self.down(seat, button)
        self.run(held) if then else self.skip(held)
        self.up(seat, button)
        self.run(then)

    def to_lobby(self, *seats):
        self.run(1000)
        for seat in seats:
            self.tap(seat, "pepper", then=800)
        assert self.screen == "lobby"

    def start(self):
        self.tap(1, "cockroach")
        return self.until("match")

    def stored(self):
        """Waits until the browser has all that the console has saved."""
        self.run(300)
        self.page.evaluate("stored()")

    @property
    def app(self):
        return self.page.evaluate("new URL('.', document.querySelector('script').src).href")

    def turn(self, angle):
        """Turns a phone on its side: by 90 degrees anticlockwise, or by 270."""
        kind = "landscapePrimary" if angle == 90 else "landscapeSecondary"
        size = {"width": 780, "height": 390, "screenWidth": 780, "screenHeight": 390}
        turned = {"screenOrientation": {"type": kind, "angle": angle}, "mobile": True}
        self._session = self.context.new_cdp_session(self.page)
        self._session.send(
            "Emulation.setDeviceMetricsOverride", size | turned | {"deviceScaleFactor": 1}
        )
        wait_for(self.page, f"table.style.transform.includes('{(450 - angle) % 360 / 360:g}turn')")

    def open_door(self, tab):
        open_door(self.page)
        self.page.click(f'[aria-controls="{tab}"]')

    def twin(self):
        """Gives CPython the same frames and fingers. Returns its last stage, and its host."""
        with zipfile.ZipFile(next(self.site.glob("app-*/console.zip"))) as archive:
            lines = json.loads(archive.read("kakerlak_sim/frontends/web/lines.json"))
        host = Host()
        with (
            mock.patch.object(page_module, "built_lines", return_value=lines),
            tempfile.TemporaryDirectory() as data,
        ):
            page = page_module.Page(host, data, self._sides, "en", SEED, "")
            for name, *arguments in self._calls:
                getattr(page, name)(*arguments)
            page.close()
        return stage_of(page.app.console.outputs.picture), host

    def touch(self, choice, held=60):
        """Touches the middle of whatever stands for this choice on the stage."""
        stage, _ = self.twin()
        items = (it for it in stage.items if isinstance(it, Touchable) and it.touch == choice)
        left, top, width, height = next(items).box
        x, y = left + width // 2, top + height // 2
        with self.awaiting("pointerdown"):
            self._touches.down_on_stage(x, y)
        self._calls.append(("touch", "stage", x, y, self.skip(0)))
        self.run(held)
        with self.awaiting("pointerup"):
            self._touches.up_from_stage()
        self._calls.append(("up", "stage", self.skip(0)))
        self.run(1000)

    def assert_same_as_cpython(self):
        """Compares every event, and the last picture with what a Pi's television would show."""
        stage, host = self.twin()
        for ours, cpythons in zip_longest(self.page.evaluate("events"), host.events):
            assert ours == cpythons, f"the browser has {ours}, and CPython {cpythons}"
        pixels = bytes(map(int, self.page.evaluate(PIXELS).split(",")))
        assert pixels == stage_image(stage).convert("RGBA").tobytes()

    def _landed(self, seat, button, down):
        selector = (
            f'[data-seat="{seat}"][data-button="{button}"]{".down" if down else ":not(.down)"}'
        )
        wait_for(self.page, f"document.querySelector('{selector}') !== null")

    def _note(self, request):
        if not request.url.removeprefix("blob:").startswith(self.url.partition("/games")[0]):
            self.strangers.append(request.url)
