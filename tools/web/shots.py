"""Takes a screenshot of each part of the page, on each size of screen."""

from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from tools.web.browser import (
    CLIPS,
    LAPTOP,
    PHONE,
    TABLET,
    Touches,
    chromium,
    open_door,
    turned,
    wait_for,
)
from tools.web.server import serving

SCREENS = {
    "phone-1": (PHONE, 1),
    "phone-sideways-1": (turned(PHONE), 1),
    "phone-2": (PHONE, 2),
    "phone-sideways-2": (turned(PHONE), 2),
    "tablet-1": (TABLET, 1),
    "tablet-2": (TABLET, 2),
    "tablet-4": (TABLET, 4),
    "tablet-upright-2": (turned(TABLET), 2),
    "tablet-upright-4": (turned(TABLET), 4),
    "laptop-3": (LAPTOP, 3),
    "laptop-6": (LAPTOP, 6),
}
"""The device, and the number of players."""

_WATCH = """
window.seen = [];
addEventListener("kakerlak", ({ detail }) => seen.push(detail.name ?? detail.event));
"""


def take(site: Path, out: Path, only: str, language: str) -> None:
    """Writes SCREEN-PART.png for each screen that matches the pattern `only`."""
    out.mkdir(parents=True, exist_ok=True)
    with serving(site) as server, chromium() as browser:
        for name, (device, players) in SCREENS.items():
            if not fnmatch(name, only):
                continue
            with browser.new_context(**device, locale=language, service_workers="block") as context:
                page = context.new_page()
                page.on("pageerror", lambda error: print(error))
                page.add_init_script(_WATCH)
                page.goto(f"{server.url}?seed=1")
                _visit(page, players, _camera(page, out / name))


def _camera(page: Any, stem: Path) -> Callable[[str], None]:
    def shoot(part: str) -> None:
        page.screenshot(path=f"{stem}-{part}.png")

    return shoot


def _visit(page: Any, players: int, shoot: Callable[[str], None]) -> None:
    touches = Touches(page)

    def tap(seat: int, button: str) -> None:
        touches.down(seat, button)
        page.wait_for_timeout(60)
        touches.up(seat, button)
        page.wait_for_timeout(500)

    wait_for(page, CLIPS)
    shoot("question")
    page.locator("#first-count button").nth(players - 1).click()
    page.wait_for_timeout(800)
    shoot("first")
    tap(1, "pepper")
    # The last seat stays empty, to give up its room.
    for seat in range(1, min(players, max(players - 1, 2)) + 1):
        tap(seat, "pepper")
    shoot("lobby")
    while not page.evaluate("seen.includes('match')"):
        tap(1, "cockroach")
    wait_for(page, "seen.includes('card')")
    page.wait_for_timeout(300)
    shoot("game")
    open_door(page, lambda: shoot("gate"))
    for tab in page.get_by_role("tab").all():
        tab.click()
        shoot(tab.get_attribute("aria-controls"))
    page.click("#close")
    shoot("pause")
