"""A whole game in Firefox and in WebKitGTK, whose engine is Safari's."""

import shutil
from pathlib import Path

import pytest

from tests.programs import need
from tests.web import engines
from tools.web.browser import CLIPS, right_word
from tools.web.server import serving

pytestmark = pytest.mark.web

KEYS = {
    "cauliflower": "\ue012",
    "tomato": "\ue013",
    "lettuce": "\ue014",
    "pepper": "\ue015",
    "cockroach": " ",
}
NOTE_ERRORS = """
window.errors = [];
console.error = (error) => errors.push(String(error));
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
"""


@pytest.mark.parametrize(
    ("start", "programs"),
    [(engines.firefox, ["firefox-esr"]), (engines.webkit, ["WebKitWebDriver", "xvfb-run"])],
    ids=["firefox", "webkit"],
)
def test_salad_is_played_to_its_end_across_a_reload(site, tmp_path, start, programs):
    for program in programs:
        need(program)
    # WebDriver cannot add a script before the page's own, so this copy of the site has one.
    copy = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("sw.js"))
    (copy / "clock.js").write_text(Path(__file__).with_name("clock.js").read_text() + NOTE_ERRORS)
    page = (copy / "index.html").read_text()
    (copy / "index.html").write_text(
        page.replace("<title>", '<script src="clock.js"></script><title>')
    )
    (tmp_path / "home").mkdir()

    with serving(copy) as server, start(tmp_path / "home") as browser:
        answered = []

        def run(ms, *kinds):
            return browser.evaluate(f"(run({ms}, {list(kinds)}), events.at(-1))")

        def until(*kinds):
            run(90_000, *kinds)
            return browser.evaluate(f"events.findLast((it) => {list(kinds)}.includes(it.event))")

        def play_a_card():
            card = until("card", "over")
            if card["event"] == "card":
                run(400)
                word = right_word(card, *(answered[-1] if answered else ()))
                browser.press(KEYS[word])
                assert until("answer")["word"] == word
                answered.append((card["vegetable"], word))
            return card["event"] == "card"

        browser.go(f"{server.url}?seed=7")
        browser.wait_for(CLIPS)
        browser.click("#first-count button:nth-child(2)")
        run(1000)
        for seat in (1, 1, 2):
            browser.click(f'[data-seat="{seat}"].pepper')
            run(800)
        # The music is an MP3 file, which this browser has decoded.
        browser.wait_for("sounds.some((it) => it.loop && it.peak > 0.01)")
        browser.press(" ")
        for _ in range(3):
            play_a_card()
        assert browser.evaluate("errors") == []
        browser.evaluate("dispatchEvent(new Event('pagehide'))")
        browser.evaluate("void stored().then(() => { window.isStored = true })")
        browser.wait_for("window.isStored")

        browser.go(f"{server.url}?seed=8")
        browser.wait_for(CLIPS)
        assert until("resume")["game"] == "salad"
        run(1000)
        browser.press(" ")
        while play_a_card():
            assert len(answered) < 100
        assert len(answered) >= 19
        assert browser.evaluate("errors") == []
