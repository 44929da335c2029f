"""Prints the page's three figures: bytes and seconds to the first frame, and a press's delay."""

import gzip
import statistics
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tools.web.browser import CLIPS, FIRST_FRAME, TABLET, Touches, chromium, wait_for
from tools.web.server import serving

LOADS = 3
PRESSES = 30

_WATCH = """
window.events = [];
addEventListener("kakerlak", ({ detail }) => events.push(detail));
let stamp, waited;
addEventListener("pointerdown", (event) => {
  [stamp, waited, window.heard] = [event.timeStamp, performance.now() - event.timeStamp, null];
}, true);
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  start.call(this, when);
  window.heard ??= [performance.now() - stamp, 1000 * (when - this.context.currentTime), waited];
  window.quietFrom = performance.now() + 300;
};
"""
_FETCHED = """() => performance.getEntriesByType("resource")
  .filter((each) => each.startTime < performance.getEntriesByName("first frame")[0].startTime)
  .map((each) => each.name)"""


def measure(site: Path) -> None:
    loads: list[float] = []
    with serving(site) as server, chromium() as browser:
        for load in range(1, LOADS + 1):
            with browser.new_context(**TABLET) as context:
                page = context.new_page()
                page.add_init_script(_WATCH)
                page.wait_for_timeout(2000)  # Chromium is busy with the window that it opened.
                page.goto(server.url)
                loads.append(wait_for(page, FIRST_FRAME) / 1000)
                if load == LOADS:
                    fetched = {urlsplit(url).path[1:] for url in page.evaluate(_FETCHED)}
                    delays, leads, waits = _press(page)
        print(f"Chromium {browser.version}, headless, from 127.0.0.1")
    size = sum(
        len(gzip.compress((site / name).read_bytes(), 6)) for name in {"index.html", *fetched}
    )
    print(f"before the first frame: {size / 1e6:.1f} MB gzipped (target: 12)")
    print(f"first frame, empty cache: {_spread(loads)} s (target: 5)")
    print(f"touch's stamp to the audio graph: {_spread(delays)} ms (target: 15)")
    print(f"  of which the browser takes {_spread(waits)} ms to hand the touch to the page")
    print(f"  where its sound is set to start after {_spread(leads)} ms more")


def _press(page: Any) -> list[list[float]]:
    """Taps in the lobby, where each tap makes the player's animal call, once all is quiet."""
    wait_for(page, CLIPS)
    wait_for(page, "navigator.serviceWorker.controller !== null")
    touches, found = Touches(page), []
    # The first taps leave the welcome, and let the browser start its sound.
    for press in range(-2, PRESSES):
        wait_for(page, "!(performance.now() < window.quietFrom)")
        touches.down(1, "pepper")
        page.wait_for_timeout(80)
        touches.up(1, "pepper")
        page.wait_for_timeout(500)
        if press >= 0:
            found.append(wait_for(page, "heard", 10))
    return [list(figures) for figures in zip(*found, strict=True)]


def _spread(values: list[float]) -> str:
    return f"median {statistics.median(values):.1f}, worst of {len(values)} {max(values):.1f}"
