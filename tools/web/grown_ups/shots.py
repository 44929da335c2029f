"""Takes a screenshot of each step of the page for grown-ups, on each size of screen."""

import tempfile
from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from kakerlak.voice.trim import as_wav
from tools.web.browser import LAPTOP, PHONE, TABLET, chromium
from tools.web.grown_ups import props
from tools.web.server import serving

SCREENS: dict[str, Any] = {
    "grown-ups-phone": PHONE,
    "grown-ups-tablet": TABLET,
    "grown-ups-laptop": LAPTOP,
}

_CARD = {"config.txt": b"", "cmdline.txt": b"root=PARTUUID=4e639091-02\n"}


def take(site: Path, out: Path, only: str, language: str) -> None:
    """Writes SCREEN-STEP.png for each screen that matches the pattern `only`."""
    screens = {name: device for name, device in SCREENS.items() if fnmatch(name, only)}
    if not screens:
        return
    options = {"locale": language, "service_workers": "block", "reduced_motion": "reduce"}
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(site) as server,
        chromium(*props.microphone_flags(Path(folder))) as browser,
    ):
        for name, device in screens.items():
            with browser.new_context(**device, **options) as context:
                context.set_default_timeout(120_000)
                page = context.new_page()
                page.on("console", lambda said: said.type == "error" and print(said.text))
                page.on("pageerror", lambda error: print(error))
                page.add_init_script(props.PICK_THE_CARD)
                page.goto(f"{server.url}grown-ups.html")
                shoot = _camera(page, out / name)
                shoot("home", "#home")
                _prepare_a_card(page, shoot)
                _record(page, shoot)
                page.add_init_script("delete window.showDirectoryPicker")
                page.goto(f"{server.url}grown-ups.html?again#drive")
                shoot("card-command", "#command")


def _camera(page: Any, stem: Path) -> Callable[[str, str], None]:
    def shoot(step: str, awaited: str) -> None:
        page.wait_for_selector(awaited)
        page.wait_for_timeout(150)
        page.screenshot(path=f"{stem}-{step}.png", full_page=not awaited.endswith("[open]"))

    return shoot


def _prepare_a_card(page: Any, shoot: Callable[[str, str], None]) -> None:
    page.click("#home [href='#card']")
    shoot("card-1", "#card")
    page.click("#card .main")
    page.click("#boards")
    page.click("#spi")
    shoot("card-2", "#build")
    page.click("#built")
    page.click("#card-languages [lang=da]")
    shoot("card-3", "#language")
    page.click("#language .main")
    shoot("card-4", "#drive")
    for step, card, awaited in (
        ("card-refused", {"notes.txt": b""}, "#message[open]"),
        ("card-no-wifi", _CARD, "#done"),
        ("card-ready", _CARD | {"network-config": b"wifis:"}, "#done"),
    ):
        props.put_card(page, card)
        page.click("#pick")
        if step == "card-no-wifi":
            shoot("card-busy", "#busy[open]")
        shoot(step, awaited)
        page.click("#back" if awaited == "#done" else "#answers button")


def _record(page: Any, shoot: Callable[[str, str], None]) -> None:
    page.evaluate("location.hash = 'voice'")
    shoot("voice", "#voice")
    page.click("#words button")
    shoot("voice-refused", "#message[open]")
    page.click("#answers button")
    page.context.grant_permissions(["microphone"])
    page.click("#take")
    shoot("voice-listening", "[data-state=speakNow]")
    shoot("voice-playing", "[data-state=playing]")
    page.wait_for_selector("#voice")
    page.click("#words summary")
    shoot("voice-words-done", "#voice")
    sound = {"mimeType": "audio/wav", "buffer": as_wav(props.spoken_word())}
    names = ("tomato.wav", "garden-run-or-stay.wav", "Holiday.wav")
    page.set_input_files("#files", [sound | {"name": name} for name in names])
    shoot("voice-load-question", "#message[open]")
    page.click("#answers .main")
    shoot("voice-loaded", "#message[open]")
    page.click("#answers .main")
    page.evaluate("location.hash = 'record/garden-run-or-stay'")
    shoot("voice-long-line", "#record")
