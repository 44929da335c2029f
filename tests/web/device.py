"""A tablet, phone or laptop with the page open, on a clock that the test moves."""

from array import array
from itertools import zip_longest
from pathlib import Path
from unittest import mock

from kakerlak.voice import pack
from kakerlak_sim.frontends.web.page import Page
from tests.web.host import Host
from tools.web.browser import CLIPS, Touches, wait_for

SEED = 7
PATIENCE_MS = 180_000
STALLED = "window.fetch = () => new Promise(() => {})"
"""Keeps the page loading, for tests that need no console."""
PIXELS = "picture.getContext('2d').getImageData(0, 0, picture.width, picture.height).data.join()"


class Device:
    def __init__(self, browser, kind, url, *, script="", offline_ready=False, **options):
        workers = "allow" if offline_ready else "block"
        self.context = browser.new_context(
            **kind, **{"reduced_motion": "reduce", "service_workers": workers} | options
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(path=Path(__file__).with_name("clock.js"))
        self.context.add_init_script(script or ";")
        self.url = url
        self.errors, self.strangers, self.may_fail = [], [], False
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", lambda it: it.type == "error" and self.errors.append(it.text))
        self.context.on("request", self._note)

    def open(self, *, wait=True):
        self.page = self.context.new_page()
        self.page.goto(f"{self.url}?seed={SEED}")
        self._touches = Touches(self.page)
        return self.ready() if wait else self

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
        self.page.evaluate(f"import('{self.app}storage.js').then(it => it.allKept())")

    @property
    def app(self):
        return self.page.evaluate("new URL('.', document.querySelector('script').src).href")

    def assert_same_as_cpython(self, data, pods):
        """Gives CPython the same frames and fingers, and compares every event."""
        host = Host()
        # The browser boots before it has the clips.
        with mock.patch.object(pack, "_decode", return_value=array("h")):
            page = Page(host, str(data), pods, "en", SEED)
        for name, *arguments in self._calls:
            getattr(page, name)(*arguments)
        page.close()
        for ours, cpythons in zip_longest(self.page.evaluate("events"), host.events):
            assert ours == cpythons, f"the browser has {ours}, and CPython {cpythons}"
        assert bytes(map(int, self.page.evaluate(PIXELS).split(","))) == host.pixels[2]

    def _landed(self, seat, button, down):
        selector = (
            f'[data-seat="{seat}"][data-button="{button}"]{".down" if down else ":not(.down)"}'
        )
        wait_for(self.page, f"document.querySelector('{selector}') !== null")

    def _note(self, request):
        if not request.url.removeprefix("blob:").startswith(self.url.partition("/games")[0]):
            self.strangers.append(request.url)
