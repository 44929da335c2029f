"""What Safari does on an iPad, modelled in Chromium."""

import pytest

from tests.web.device import HIDE
from tools.web.browser import TABLET, wait_for

pytestmark = pytest.mark.web

IPAD = TABLET | {"user_agent": "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) Safari/604.1"}

# It finds its voices late, and says nothing until it has been asked to inside a gesture.
VOICES = """
window.spoken = [];
let allowed = false;
window.voices = [];
const speak = (line) => {
  allowed ||= ["pointerup", "touchend", "keydown", "click"].includes(window.event?.type);
  if (allowed && line.text) spoken.push([line.text, line.volume]);
};
Object.defineProperty(window, "speechSynthesis", {
  value: { getVoices: () => voices, speak, cancel() {} },
});
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""
FIND_VOICES = """() => {
  voices.push({ lang: "da-DK", localService: true }, { lang: "de-DE", localService: false });
  speechSynthesis.onvoiceschanged();
}"""
CONTEXTS = """
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor(options) { super(options); contexts.push(this); }
  get currentTime() { return this.stuck ? 5 : super.currentTime; }
  get state() { return this.stuck ?? super.state; }
};
"""
LOCKS = """
window.locks = [];
const request = async () => {
  const lock = new EventTarget();
  lock.release = () => {
    locks.splice(locks.indexOf(lock), 1);
    lock.dispatchEvent(new Event("release"));
  };
  locks.push(lock);
  return lock;
};
Object.defineProperty(navigator, "wakeLock", { value: { request } });
const persist = async () => { window.persisted = true; };
Object.defineProperty(navigator, "storage", { value: { persist } });
"""


def test_the_devices_voice_narrates_danish_at_the_chosen_volume(device):
    ipad = device(IPAD, locale="da-DK", script=VOICES).open()
    page = ipad.page
    ipad.run(1000)
    # The voices come after this key, so that no line starts inside a gesture by luck.
    page.keyboard.press("ArrowDown")
    page.evaluate(FIND_VOICES)
    ipad.run(3000)
    assert page.get_attribute("html", "lang") == "da"
    assert page.get_by_label("Plads 1: tomat").is_visible()

    def volume_of_a_name(seat):
        ipad.tap(seat, "pepper")
        line = ipad.until("say")
        assert line["language"] == "da"
        return wait_for(page, f"spoken.find(([text]) => text === {line['text']!r})")[1]

    usual = volume_of_a_name(2)
    ipad.open_door("settings")
    page.get_by_role("group", name="Lydstyrke").get_by_text("1").click()
    page.click("#close")
    assert 0 < volume_of_a_name(3) < usual / 2
    local = f"import('{ipad.app}device-voice.js').then(it => ['da', 'de'].filter(it.deviceVoice))"
    assert page.evaluate(local) == ["da"]


def test_a_stuck_audio_context_is_replaced_at_a_press_and_the_music_goes_on(device):
    ipad = device(IPAD, script=CONTEXTS).open(1)
    ipad.to_lobby(1)
    for state in ("running", "interrupted"):
        ipad.page.evaluate("state => { contexts.at(-1).stuck = state; sounds.length = 0 }", state)
        for looks, is_heard in ((1, False), (4, True)):
            ipad.page.evaluate(f"for (let look = 0; look < {looks}; look++) expire(400)")
            ipad.tap(1, "pepper", then=300)
            assert ipad.page.evaluate("sounds.some((it) => !it.stuck && !it.loop)") == is_heard
        wait_for(ipad.page, "sounds.some((it) => !it.stuck && it.loop)")


def test_the_screen_stays_on_until_the_console_sleeps_and_the_save_is_asked_to_last(device):
    ipad = device(IPAD, script=LOCKS).open()
    page = ipad.page
    assert "Add to Home Screen" in page.inner_text("#welcome")
    assert page.evaluate("[locks.length, persisted]") == [1, True]
    page.evaluate(HIDE, True)
    page.evaluate("locks[0].release()")
    page.evaluate(HIDE, False)
    wait_for(page, "locks.length === 1")

    page.locator("#first-count button").first.click()
    while not ipad.all("screen") or ipad.screen != "asleep":
        ipad.run(90_000, ["screen"])
    wait_for(page, "locks.length === 0")
    with ipad.awaiting("pointerup"):
        page.tap("#screen")
    ipad.run(200)
    assert ipad.screen != "asleep"
    wait_for(page, "locks.length === 1")

    ipad.open_door("settings")
    assert not page.is_visible("#full")
