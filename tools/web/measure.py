"""Prints the page's figures: how soon it starts, and how it plays on a slow processor."""

import gzip
import statistics
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tools.web.browser import CLIPS, FIRST_FRAME, TABLET, Touches, chromium, right_word, wait_for
from tools.web.server import serving

LOADS = 3
ANSWERS = 15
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
_NEW_CARD = "events.findLast((it) => it.event === 'card' && it.t > {after})"
_PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
_FETCHED = """() => performance.getEntriesByType("resource")
  .filter((each) => each.startTime < performance.getEntriesByName("first frame")[0].startTime)
  .map((each) => each.name)"""


def measure(site: Path) -> None:
    painted, first, later, busy = [], [], [], []
    with serving(site) as server, chromium() as browser:
        print(f"Chromium {browser.version}, headless, from 127.0.0.1")
        for load in range(1, LOADS + 1):
            with browser.new_context(**TABLET) as context:
                page = context.new_page()
                page.add_init_script(_WATCH)
                page.wait_for_timeout(2000)  # Chromium is busy with the window that it opened.
                cpu = _thread_clock(page)
                page.goto(f"{server.url}?seed=1")
                first.append(wait_for(page, FIRST_FRAME) / 1000)
                busy.append(cpu())
                painted.append(wait_for(page, _PAINTED) / 1000)
                fetched = {urlsplit(url).path[1:] for url in page.evaluate(_FETCHED)}
                page.locator("#first-count button").last.click()
                wait_for(page, "navigator.serviceWorker.controller !== null")
                page.reload()
                later.append(wait_for(page, FIRST_FRAME) / 1000)
                if load == LOADS:
                    delays, frames, share = _play(page, cpu)
    files = (site / name for name in {"index.html", *fetched})
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    gaps = [after - before for before, after in pairwise(frames)]
    late = sum(gap > 1000 / 30 + 1 for gap in gaps) / len(gaps)
    print(f"before the first frame: {size / 1e6:.1f} MB gzipped (target: 10)")
    print(f"first picture, before Python: {_spread(painted)} s (target: 0.3)")
    print(f"first frame, first visit: {_spread(first)} s (target: 2)")
    print(f"  of which the page's own thread worked {_spread(busy)} s")
    print(f"first frame, later visit: {_spread(later)} s (target: 1)")
    print(f"Salad for four keeps the page's thread busy for {share:.0%} of the time.")
    print(f"With the processor slowed {SLOWDOWN} times:")
    print(f"  {1000 / statistics.mean(gaps):.0f} frames a second (target: 30), {late:.1%} late")
    print(f"  an answer's touch to the audio graph: {_spread(delays)} ms (target: 30)")


def _thread_clock(page: Any) -> Callable[[], float]:
    """Returns a clock of the page's thread's own work, which a busy computer does not move."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    return seconds


def _play(page: Any, cpu: Callable[[], float]) -> tuple[list[float], list[float], float]:
    """Returns the slowed answers' delays and frames' times, and the thread's load before that."""
    wait_for(page, CLIPS)
    touches = Touches(page)
    answered_at, banned = 0, ("", "")

    def tap(seat: int, button: str) -> None:
        page.wait_for_timeout(500)
        touches.down(seat, button)
        touches.up(seat, button)

    def answer() -> float:
        nonlocal answered_at, banned
        card = wait_for(page, _NEW_CARD.format(after=answered_at))
        answered_at, banned = card["t"], (card["vegetable"], right_word(card, *banned))
        tap(card["seat"], banned[1])
        return float(wait_for(page, "heard", 10))

    for seat in (1, 1, 2, 3, 4):
        tap(seat, "pepper")
    tap(1, "cockroach")
    answer()
    began, used = time.monotonic(), cpu()
    for _ in range(ANSWERS):
        answer()
    share = (cpu() - used) / (time.monotonic() - began)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(_COUNT_FRAMES)
    delays = [answer() for _ in range(ANSWERS)]
    return delays, page.evaluate("frameTimes"), share


def _spread(values: list[float]) -> str:
    return f"median {statistics.median(values):.2f}, worst of {len(values)} {max(values):.2f}"
