"""Playing in Chromium."""

import pytest

from kakerlak.voice import pack
from tools.web.browser import LAPTOP, PHONE, TABLET

pytestmark = pytest.mark.web

VEGETABLES = ("tomato", "lettuce", "pepper", "cauliflower")
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
COLOURS = """() => {
  const { data } = picture.getContext("2d").getImageData(0, 0, picture.width, picture.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""
DECODE = """async ([app, ogg]) => {
  const { decode } = await import(`${app}sound.js`);
  return new Int16Array(decode(Uint8Array.from(ogg)).buffer).join();
}"""
DANISH_VOICES = """
window.spoken = [];
const voices = [{ lang: "da-DK", localService: true }, { lang: "de-DE", localService: false }];
Object.defineProperty(window, "speechSynthesis", {
  value: { getVoices: () => voices, speak: (line) => spoken.push(line.text), cancel() {} },
});
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""


def answer(device, card):
    """Answers at once, and by the rules."""
    cards, answers = device.all("card"), device.all("answer")
    banned = {cards[len(answers) - 1]["vegetable"], answers[-1]["word"]} if answers else set()
    allowed = [word for word in (card["vegetable"], *VEGETABLES) if word not in banned]
    device.tap(card["seat"], "cockroach" if card["taboo"] else allowed[0])


def test_salad_is_played_to_its_end_by_touch_as_on_cpython(device, tmp_path):
    tablet = device(TABLET).open()
    tablet.to_lobby(1, 3)
    assert [player["seat"] for player in tablet.start()["players"]] == [1, 3]
    while (card := tablet.until("card", "over"))["event"] == "card":
        tablet.run(400)
        lit = tablet.page.evaluate("[...document.querySelectorAll('.lit')].map(it => it.ariaLabel)")
        assert [label.split(",")[0] for label in lit] == [f"Seat {card['seat']}"]
        answer(tablet, card)
    answers = tablet.all("answer")
    assert len(answers) >= 10
    assert all(each["word"] for each in answers)
    assert {"tomato", "here-we-go"} <= {said["name"] for said in tablet.all("say")}
    assert tablet.page.evaluate("sounded") > 0.3 * len(answers)
    tablet.assert_same_as_cpython(tmp_path, 4)


def test_the_garden_is_chosen_by_a_hold_and_played_to_its_end_as_on_cpython(device, tmp_path):
    phone = device(PHONE).open()
    phone.to_lobby(1)
    phone.tap(1, "cauliflower", held=600, then=300)
    assert phone.screen == "lobby"
    phone.tap(1, "cauliflower", held=1200, then=600)
    assert phone.screen == "home"
    for button in ("pepper", "cockroach", "cockroach"):
        phone.tap(1, button, then=700)
    match = phone.start()
    assert (match["game"], match["mode"]) == ("garden", "guided")
    while (offer := phone.until("offer", "over"))["event"] == "offer":
        if offer["seat"] == 1:
            phone.run(1000)
            phone.tap(1, next(iter(offer["choices"])))
    assert any(board["seat"] == 1 and board["cause"] == "slide" for board in phone.all("board"))
    phone.assert_same_as_cpython(tmp_path, 1)


def test_fingers_are_timed_by_their_stamps_and_a_game_pauses_in_three_ways(device):
    tablet = device(TABLET).open()
    tablet.to_lobby(1)
    for move in (tablet.down, tablet.up):
        for seat in (2, 3, 4):
            move(seat, "lettuce")
        tablet.run(100)
    tablet.run(800)
    assert len(tablet.start()["players"]) == 4

    # Both presses fall between two frames, and the second reaches the page late.
    late = []
    for ms, delay in ((7, 0), (60, 25)):
        card = tablet.until("card")
        tablet.run(400)
        tablet.page.evaluate(f"delay = {delay}")
        late.append(tablet.skip(ms) - delay - card["t"])
        answer(tablet, card)
        late[-1] -= tablet.until("answer")["ms"]
    assert abs(late[0] - late[1]) <= 3

    # A hidden tab pauses at once, and the card is not lost.
    card = tablet.until("card")
    tablet.page.evaluate(HIDE, True)
    assert tablet.screen == "pause"
    tablet.skip(600_000)
    tablet.page.evaluate(HIDE, False)
    tablet.run(1000)
    tablet.tap(4, "cockroach")
    assert tablet.until("card") | {"t": 0} == card | {"t": 0}
    assert len(tablet.all("answer")) == 2

    # The pause button buys no thinking time.
    tablet.page.get_by_label("Pause the game").tap()
    tablet.run(500)
    assert tablet.screen != "pause"
    answer(tablet, card)
    tablet.run(1500)
    assert tablet.screen == "pause"

    tablet.down(2, "cauliflower")
    tablet.down(2, "lettuce")
    tablet.run(1200)
    assert tablet.screen != "pause"


def test_a_laptop_takes_keys_mouse_and_gamepads(device):
    laptop = device(LAPTOP, script="navigator.getGamepads = () => window.usb ?? []")
    page = laptop.open().page
    laptop.run(1000)
    for key in ("KeyJ", "KeyA", "Digit2"):
        page.keyboard.press(key)
        laptop.run(800)
    page.get_by_label("Seat 6: tomato").click()
    laptop.run(800)
    for pressed in (False, True, False):
        pad = {
            "id": "Pad",
            "mapping": "standard",
            "buttons": [{"pressed": pressed}],
            "axes": [0, 0],
        }
        page.evaluate("pad => { window.usb = [{ ...pad, timestamp: performance.now() }] }", pad)
        laptop.run(600)
    assert laptop.last("pad")["seat"] == 3
    assert "Space" in page.inner_text("#help")
    page.keyboard.press("Space")
    assert [player["seat"] for player in laptop.until("match")["players"]] == [1, 2, 3, 4, 6]

    laptop.until("card")
    assert page.evaluate(COLOURS) > 4
    page.get_by_role("switch").click()
    laptop.run(400)
    assert page.evaluate(COLOURS) == 2
    assert page.get_by_role("switch").is_checked()
    page.keyboard.press("Space")
    assert laptop.until("answer")["word"] == "cockroach"
    page.keyboard.press("Escape")
    laptop.run(1000)
    assert laptop.screen == "pause"

    # The page's decoder gives what libsndfile gives a Pi.
    path = pack.SHIPPED / "en/here-we-go.opus"
    ours = [int(it) for it in page.evaluate(DECODE, [laptop.app, [*path.read_bytes()]]).split(",")]
    assert max(abs(a - b) for a, b in zip(ours, pack.load(path), strict=True)) < 330


def test_page_and_console_follow_the_browsers_language(device):
    phone = device(PHONE, locale="da-DK", script=DANISH_VOICES).open()
    phone.to_lobby(1)
    phone.start()
    assert phone.page.get_attribute("html", "lang") == "da"
    assert phone.page.get_by_label("Plads 1: tomat").is_visible()
    said = phone.all("say")
    assert {line["language"] for line in said} == {"da"}
    assert phone.page.evaluate("spoken") == [line["text"] for line in said]
    local = f"import('{phone.app}sound.js').then(it => ['da', 'de'].filter(it.deviceVoice))"
    assert phone.page.evaluate(local) == ["da"]
