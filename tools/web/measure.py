"""Prints the page's figures: how soon it starts, and how it plays on a slow processor."""

import gzip
import statistics
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tools.web.browser import CLIPS, FIRST_FRAME, TABLET, Touches, chromium, wait_for
from tools.web.server import serving

LOADS = 3
ANSWERS = 30
SLOWDOWN = 4

_WATCH = """
window.events = [];
addEventListener("kakerlak", ({ detail }) => events.push(detail));
let stamp;
addEventListener("pointerdown", (event) => {
  [stamp, window.heard] = [event.timeStamp, null];
}, true);
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) {
  start.apply(this, given);
  window.heard ??= performance.now() - stamp;
};
"""
_COUNT_FRAMES = """() => {
  window.frameTimes = [];
  requestAnimationFrame(function count(time) {
    frameTimes.push(time);
    requestAnimationFrame(count);
  });
}"""
_NEXT_CARD = """() => new Promise((tell) => addEventListener("kakerlak", ({ detail }) => {
  if (["card", "over"].includes(detail.event)) tell(detail);
}))"""
_PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
_FETCHED = """() => performance.getEntriesByType("resource")
  .filter((each) => each.startTime < performance.getEntriesByName("first frame")[0].startTime)
  .map((each) => each.name)"""


def measure(site: Path) -> None:
    painted, first, later = [], [], []
    with serving(site) as server, chromium() as browser:
        print(f"Chromium {browser.version}, headless, from 127.0.0.1")
        for load in range(1, LOADS + 1):
            with browser.new_context(**TABLET) as context:
                page = context.new_page()
                page.add_init_script(_WATCH)
                page.wait_for_timeout(2000)  # Chromium is busy with the window that it opened.
                page.goto(f"{server.url}?seed=1")
                first.append(wait_for(page, FIRST_FRAME) / 1000)
                painted.append(wait_for(page, _PAINTED) / 1000)
                fetched = {urlsplit(url).path[1:] for url in page.evaluate(_FETCHED)}
                page.locator("#first-count button").last.click()
                wait_for(page, "navigator.serviceWorker.controller !== null")
                page.reload()
                later.append(wait_for(page, FIRST_FRAME) / 1000)
                if load == LOADS:
                    delays, frames = _play(page)
    files = (site / name for name in {"index.html", *fetched})
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    gaps = [after - before for before, after in pairwise(frames)]
    late = sum(gap > 1000 / 30 + 1 for gap in gaps) / len(gaps)
    print(f"before the first frame: {size / 1e6:.1f} MB gzipped (target: 10)")
    print(f"first picture, before Python: {_spread(painted)} s (target: 0.3)")
    print(f"first frame, first visit: {_spread(first)} s (target: 2)")
    print(f"first frame, later visit: {_spread(later)} s (target: 1)")
    print(f"Salad for four, with the processor slowed {SLOWDOWN} times:")
    print(f"  {1000 / statistics.mean(gaps):.0f} frames a second (target: 30), {late:.1%} late")
    print(f"  an answer's touch to the audio graph: {_spread(delays)} ms (target: 30)")


def _play(page: Any) -> tuple[list[float], list[float]]:
    """Returns each answer's delay, and the time of each frame."""
    wait_for(page, CLIPS)
    touches, delays = Touches(page), list[float]()

    def tap(seat: int, button: str, rest: int) -> None:
        touches.down(seat, button)
        touches.up(seat, button)
        page.wait_for_timeout(rest)

    for seat in (1, 1, 2, 3, 4):
        tap(seat, "pepper", 600)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    tap(1, "cockroach", 0)
    page.evaluate(_COUNT_FRAMES)
    while len(delays) < ANSWERS and (card := page.evaluate(_NEXT_CARD))["event"] == "card":
        page.wait_for_timeout(500)
        tap(card["seat"], "cockroach" if card["taboo"] else card["vegetable"], 0)
        delays.append(wait_for(page, "heard", 10))
    return delays, page.evaluate("frameTimes")


def _spread(values: list[float]) -> str:
    return f"median {statistics.median(values):.2f}, worst of {len(values)} {max(values):.2f}"
