"""Starts the system's Chromium through Playwright, and touches a page as fingers do."""

import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH
from kakerlak_sim.frontends.web.texts import texts

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1440, "height": 810}}

FIRST_FRAME = "performance.getEntriesByName('first frame')[0]?.startTime"
CLIPS = "performance.getEntriesByName('clips')[0]?.startTime"

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def turned(device: dict[str, Any]) -> dict[str, Any]:
    """Returns the device, held the other way up."""
    size = device["viewport"]
    return device | {"viewport": {"width": size["height"], "height": size["width"]}}


def chromium_program() -> str:
    """Returns the browser's command. The variable CHROMIUM names another one."""
    return os.environ.get("CHROMIUM", "chromium")


@contextmanager
def chromium(*flags: str) -> Iterator[Any]:
    from playwright.sync_api import sync_playwright

    program = shutil.which(chromium_program())
    if program is None:
        raise FileNotFoundError("Chromium is missing. Install it, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*_FLAGS, *flags])
        try:
            yield browser
        finally:
            browser.close()


def wait_for(page: Any, expression: str, seconds: float = 90) -> Any:
    """Returns the expression once it is true. Playwright's own wait needs `eval` and frames."""
    from playwright.sync_api import Error

    for _ in range(round(seconds * 20)):
        try:
            if found := page.evaluate(expression):
                return found
        except Error as error:
            # The page reloads itself if the one before it was slow to let go of the save.
            if "context was destroyed" not in error.message:
                raise
        page.wait_for_timeout(50)
    raise TimeoutError(f"waited in vain for {expression}")


def right_word(card: dict[str, Any], *banned: str) -> str:
    """Returns Salad's answer to a card. `banned` are the card before, and what was said of it."""
    words = (card["vegetable"], "tomato", "lettuce", "pepper")
    return "cockroach" if card["taboo"] else next(word for word in words if word not in banned)


def open_door(page: Any, at_gate: Callable[[], None] = lambda: None) -> None:
    """Opens the door for grown-ups, by reading the numbers that its gate names."""
    page.click("#options")
    at_gate()
    for digit in gate_digits(page):
        page.locator("#digits").get_by_text(str(digit)).click()


def gate_digits(page: Any) -> list[int]:
    """Returns the digits that the open gate asks for."""
    words = texts(page.get_attribute("html", "lang"))
    digits = {words[key]: digit for digit, key in enumerate(_NUMBERS, 1)}
    asked = re.findall(r"\w+", page.inner_text("#riddle"))
    return [digits[word] for word in asked if word in digits]


class Touches:
    """Fingers on a touch screen, any number at a time."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._points: dict[tuple[int, str], dict[str, float]] = {}

    def down(self, seat: int, button: str) -> None:
        self._land((seat, button), f'[data-seat="{seat}"][data-button="{button}"]', 0.5, 0.5)

    def up(self, seat: int, button: str) -> None:
        self._send("touchEnd", [self._points.pop((seat, button))])

    def down_on_stage(self, x: int, y: int) -> None:
        """Touches a pixel of the stage, which must be upright."""
        self._land((0, ""), "#picture", (x + 0.5) / STAGE_WIDTH, (y + 0.5) / STAGE_HEIGHT)

    def up_from_stage(self) -> None:
        self.up(0, "")

    def _land(self, finger: tuple[int, str], selector: str, across: float, down: float) -> None:
        box = self._page.evaluate(
            "it => document.querySelector(it).getBoundingClientRect().toJSON()", selector
        )
        used = {point["id"] for point in self._points.values()}
        self._points[finger] = {
            "x": box["x"] + box["width"] * across,
            "y": box["y"] + box["height"] * down,
            "id": min(set(range(len(used) + 1)) - used),
        }
        self._send("touchStart", list(self._points.values()))

    def _send(self, kind: str, points: list[dict[str, float]]) -> None:
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
