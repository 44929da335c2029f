"""Playing in Chromium."""

import pytest

from kakerlak_sim.frontends.web.texts import TEXTS, texts
from tests.web.device import HIDE, STALLED
from tools.web.browser import LAPTOP, PHONE, TABLET, gate_digits, right_word, turned, wait_for

pytestmark = pytest.mark.web

COLOURS = """() => {
  const { data } = picture.getContext("2d").getImageData(0, 0, picture.width, picture.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""
# Only a clip's decoded length tells it from the others.
PLAYED = """async ([app, prefix]) => {
  const { clips } = (await import(`${app}built.js`)).default;
  const all = await (await fetch(`${app}clips.bin`)).arrayBuffer();
  for (const name of Object.keys(clips).filter((it) => it.startsWith(prefix))) {
    const decoder = new OfflineAudioContext(1, 1, 48000);
    const clip = await decoder.decodeAudioData(all.slice(...clips[name]));
    if (sounds.some((it) => it.seconds === clip.duration)) return true;
  }
}"""
TYPE_IN_ONE_FRAME = """keys => {
  const target = document.activeElement;
  for (const key of keys) {
    const code = key > "9" ? `Key${key.toUpperCase()}` : `Digit${key}`;
    for (const type of ["keydown", "keyup"])
      target.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true, cancelable: true }));
  }
}"""
ANSWER_AND_BE_TOLD = """async (app) => {
  const { ask, tell } = await import(`${app}messages.js`);
  ask("Replace it?", ["cancel", "replace"]).then((key) => { window.answered = key });
  document.querySelector("#answers :last-child").click();
  tell("notStored");
}"""
STAGE_POINT = """([app, clientX, clientY]) =>
  import(`${app}table.js`).then((it) => it.stagePoint({ clientX, clientY }))"""


def answer(device, card):
    """Answers at once, and by the rules."""
    cards, answers = device.all("card"), device.all("answer")
    banned = (cards[len(answers) - 1]["vegetable"], answers[-1]["word"]) if answers else ()
    device.tap(card["seat"], right_word(card, *banned))


def test_salad_is_played_to_its_end_by_touch_as_on_cpython(device):
    tablet = device(TABLET).open(4)
    tablet.to_lobby(1, 3)
    wait_for(tablet.page, "sounds.some((it) => it.loop && it.peak > 0.01)")
    before = tablet.page.locator("#picture").bounding_box()["width"]
    assert [player["seat"] for player in tablet.start()["players"]] == [1, 3]
    assert tablet.page.locator(".pod:visible").count() == 2
    assert tablet.page.locator("#picture").bounding_box()["width"] >= before
    while (card := tablet.until("card", "over"))["event"] == "card":
        tablet.run(400)
        lit = tablet.page.evaluate("[...document.querySelectorAll('.lit')].map(it => it.ariaLabel)")
        assert [label.split(",")[0] for label in lit] == [f"Seat {card['seat']}"]
        heard = tablet.page.evaluate("sounds.length")
        answer(tablet, card)
        assert tablet.page.evaluate("sounds.length") > heard
    answers = tablet.all("answer")
    assert len(answers) >= 10
    assert all(each["word"] for each in answers)
    assert {"tomato", "here-we-go"} <= {said["name"] for said in tablet.all("say")}
    assert tablet.page.evaluate("sounds.every((it) => it.peak > 0.01)")
    assert tablet.page.evaluate(PLAYED, [tablet.app, "effects/"])
    assert tablet.page.evaluate(PLAYED, [tablet.app, "en/tomato"])
    tablet.assert_same_as_cpython()


def test_the_garden_is_chosen_and_played_by_touching_the_picture_alone(device):
    phone = device(turned(PHONE)).open(1)
    phone.run(1000)
    phone.touch("just-play")
    phone.tap(1, "pepper", then=800)
    for choice, screen in (("cauliflower", "shelf"), (1, "modes"), (0, "lesson-offer")):
        phone.touch(choice)
        assert phone.screen == screen
    phone.touch("cauliflower")
    phone.touch("cockroach")
    offer = phone.until("offer")
    assert (phone.last("match")["game"], offer["seat"]) == ("garden", 1)
    phone.run(1000)
    phone.touch(next(iter(offer["choices"])))
    phone.run(3000)
    assert any(board["seat"] == 1 and board["cause"] == "slide" for board in phone.all("board"))
    phone.assert_same_as_cpython()


def test_the_first_screens_green_bar_takes_a_touch_on_a_phone_turned_either_way(device):
    phone = device(PHONE).open(2)
    phone.run(1000)
    stage, _ = phone.twin()
    x, y, width, height = next(
        it.box for it in stage.items if getattr(it, "touch", 0) == "cockroach"
    )
    across, down = (x + width - 4) / 320, (y + height / 2) / 180
    for angle, side, point in ((90, 1, (across, down)), (270, -1, (1 - across, 1 - down))):
        phone.turn(angle)
        first, second = (pod.bounding_box()["x"] for pod in phone.page.locator(".pod").all())
        assert (first - second) * side > 0
        box = phone.page.locator("#picture").bounding_box()
        place = [box["x"] + box["width"] * point[0], box["y"] + box["height"] * point[1]]
        found = phone.page.evaluate(STAGE_POINT, [phone.app, *place])
        assert found == pytest.approx([across * 320, down * 180], abs=2)
    with phone.awaiting("pointerup"):
        phone.page.touchscreen.tap(*place)
    phone.run(1000)
    assert phone.screen != "welcome"


def test_fingers_are_timed_by_their_stamps_and_a_game_pauses_in_three_ways(device):
    tablet = device(TABLET).open(4)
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
    tablet.tap_tool(TEXTS["goOn"])
    assert tablet.until("card") | {"t": 0} == card | {"t": 0}
    assert len(tablet.all("answer")) == 2

    # The pause button buys no thinking time.
    tablet.tap_tool("Pause the game")
    tablet.run(500)
    assert tablet.screen != "pause"
    answer(tablet, card)
    tablet.run(1500)
    assert tablet.screen == "pause"

    tablet.tap_tool("A bot plays for Rabbit")
    assert (tablet.last("stand_in")["seat"], tablet.last("stand_in")["away"]) == (3, True)
    tablet.run(500)
    tablet.tap(2, "cockroach", then=300)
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
    assert page.inner_text("#help") == TEXTS["helpJoin"]
    page.keyboard.press("Space")
    assert [player["seat"] for player in laptop.until("match")["players"]] == [1, 2, 3, 4, 6]

    laptop.until("card")
    laptop.run(400)
    page.keyboard.press("Space")
    assert laptop.until("answer")["word"] == "cockroach"
    page.keyboard.press("Escape")
    laptop.run(1000)
    assert laptop.screen == "pause"
    assert page.evaluate(COLOURS) > 4
    laptop.open_door("settings")
    page.get_by_role("switch", name=TEXTS["oled"]).click()
    laptop.run(400)
    assert page.evaluate(COLOURS) == 2
    for screen_is_pause in (True, False):
        page.keyboard.press("Escape")
        laptop.run(500)
        assert (laptop.screen == "pause") == screen_is_pause


def test_space_is_the_cockroach_wherever_tab_has_put_the_focus(device):
    laptop = device(LAPTOP).open(2)
    page = laptop.page
    assert page.locator("kbd:visible").count() == 10
    laptop.run(1000)
    for key in ("ArrowDown", "KeyJ", "KeyA", "Tab", "Space"):
        page.keyboard.press(key)
        laptop.run(800)
    laptop.until("card")
    laptop.run(400)
    for focus in ("#pause", "#mute", "#options", ".tomato"):
        page.locator(focus).first.focus()
        page.keyboard.press("Tab")
        assert page.evaluate("it => document.activeElement.matches(it)", focus)
        page.keyboard.down("Space")
        assert page.get_attribute(".down", "data-button") == "cockroach"
        page.keyboard.up("Space")
        laptop.run(300)
    assert laptop.last("answer")["word"] == "cockroach"
    assert "pause" not in [screen["name"] for screen in laptop.all("screen")]
    assert not page.is_checked("#mute")


def test_the_door_keeps_a_child_out_and_every_word_follows_the_chosen_language(device):
    phone = device(PHONE).open(1)
    page = phone.page
    phone.to_lobby(1)
    for digit in range(9):
        phone.tap_tool(TEXTS["options"])
        while page.is_visible("#gate"):
            page.locator("#digits button").nth(digit).click()
        assert not page.is_visible("#sheet")
    phone.tap_tool(TEXTS["options"])
    assert page.is_visible("#gate")
    page.evaluate("expire(15_000)")
    assert not page.is_visible("#gate")

    phone.open_door("settings")
    page.get_by_role("button", name="Deutsch").click()
    german = texts("de")
    assert page.get_by_role("group", name="Sprache").is_visible()
    assert page.get_by_role("tab", name=german["guide"]).is_visible()
    page.get_by_label(german["close"]).last.click()
    page.get_by_label(german["mute"]).click()
    page.evaluate("sounds.length = 0")
    phone.tap(1, "lettuce", then=500)
    assert page.is_checked("#mute")
    assert page.evaluate("sounds") == []

    # Also before Python is there to say which language was chosen.
    phone.stored()
    phone.may_fail = True
    for name in ("console.zip", "main.js"):
        phone.context.route(f"**/{name}", lambda route: route.fulfill(status=404))
        page.reload()
        assert phone.message == german["notLoaded"]


def test_a_question_that_has_closed_takes_no_more_digits(device):
    laptop = device(LAPTOP)
    page = laptop.open().page
    page.evaluate(TYPE_IN_ONE_FRAME, ["j", "2"])
    assert page.locator(".pod").count() == 6

    page.click("#options")
    first, second = gate_digits(page)
    page.evaluate(TYPE_IN_ONE_FRAME, [str(first % 9 + 1), str(second)])
    assert not page.is_visible("#gate")
    assert not page.is_visible("#sheet")


def test_an_answer_counts_although_another_message_follows_within_the_frame(device):
    laptop = device(LAPTOP, script=STALLED).open(wait=False)
    laptop.page.evaluate(ANSWER_AND_BE_TOLD, laptop.app)
    assert laptop.page.evaluate("window.answered") == "replace"
    assert laptop.message == TEXTS["notStored"]
