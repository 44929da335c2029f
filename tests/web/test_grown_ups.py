"""The page for grown-ups in Chromium, with a real directory handle and a modelled microphone."""

import base64
import io
import zipfile
from pathlib import Path

import numpy as np
import pytest
import soundfile

from kakerlak import cli
from kakerlak.ui.words import WORDS
from kakerlak.voice import RATE
from kakerlak_sim.frontends.grown_ups.texts import TEXTS, texts
from tests.firmware.bootfs.cards import CMDLINE_TXT, CONFIG_TXT, IMAGERS_WORDS, contents
from tools.web.browser import LAPTOP, PHONE, open_door, wait_for
from tools.web.grown_ups.props import PICK_THE_CARD, put_card, spoken_word

pytestmark = pytest.mark.web

CARD = {
    "config.txt": f"{CONFIG_TXT}# Æblegrød\r\n".encode("cp1252"),
    "cmdline.txt": f"{CMDLINE_TXT.strip()}{IMAGERS_WORDS}\n".encode(),
    "firstrun.sh": b"imager_custom set_wlan home\n",
    "kernel8.img": bytes(300_000),
    "overlays/vc4-kms-v3d.dtbo": b"\xd0\x0d",
}
READ_CARD = """async () => {
  const found = {};
  async function read(folder, prefix) {
    for await (const entry of folder.values()) {
      if (entry.kind === "directory") await read(entry, `${prefix}${entry.name}/`);
      else found[prefix + entry.name] = (await (await entry.getFile()).bytes()).toBase64();
    }
  }
  await read(await (await navigator.storage.getDirectory()).getDirectoryHandle("bootfs"), "");
  return found;
}"""
# Notes the order of the writes, and lets a test interfere with one.
WATCH_WRITES = """
window.written = [];
const handles = window.FileSystemFileHandle?.prototype ?? {};
const { createWritable } = handles;
handles.createWritable = async function () {
  written.push(this.name);
  return createWritable.call((await window.beforeWrite?.(this)) ?? this);
};"""
PLAYED = "sounds.map((it) => it.seconds)"
WORD_SECONDS = pytest.approx(len(spoken_word()) / RATE, abs=0.1)
# The game has listened for the news for longer, and so has read the list first.
AWAIT_RECORDINGS = """async (app) => {
  const { listRecordings, onRecordingsChanged } = await import(`${app}recordings.js`);
  onRecordingsChanged(async () => { window.news = await listRecordings() });
}"""


def microphone():
    script = Path(__file__).with_name("microphone.js").read_text()
    return f"{script};useMicrophone({(spoken_word() / 32768 / 4).round(5).tolist()}, {RATE})"


def visit(device, screen):
    device.page = device.context.new_page()
    device.page.goto(f"{device.url}grown-ups.html#{screen}")
    return device.page


def choose(page, build, bus, language):
    page.click("#card .main")
    page.click(f"#{build}")
    if bus:
        assert page.is_disabled("#built")
        page.click(f"#{bus}")
    page.click("#built")
    page.click(f"#card-languages [lang={language}]")
    page.click("#language .main")


def told(page, answer=None):
    """Returns all that the message box says, and closes it."""
    words = page.inner_text("#message[open]")
    page.locator("#answers button", has_text=answer).first.click()
    return words


def prepare(page):
    page.click("#pick")
    page.wait_for_selector("#done:visible, #message[open]")


def read_card(page):
    return {name: base64.b64decode(data) for name, data in page.evaluate(READ_CARD).items()}


def by_command(page, folder, *more):
    """Returns the card that the page's own command makes, run where the test is."""
    for name, data in CARD.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    assert cli.main([*page.text_content("#command").split()[1:], str(folder), *map(str, more)]) == 0
    return contents(folder)


def export(page):
    with page.expect_download() as download:
        page.click("#export")
    with zipfile.ZipFile(download.value.path()) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def load(page, files):
    given = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.set_input_files("#files", given)


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


@pytest.fixture
def package(site):
    return next(site.glob("app-*/on-demand/kakerlak.deb"))


def test_a_card_gets_the_commands_bytes_after_every_kind_of_trouble(device, package, tmp_path):
    laptop = device(LAPTOP, script=f"{PICK_THE_CARD};{WATCH_WRITES}")
    page = visit(laptop, "card")
    choose(page, "starter", "spi", "en")

    for wrong in ({"bootfs/config.txt": b""}, {"config.txt": b"[app]"}):
        put_card(page, wrong)
        prepare(page)
        assert TEXTS["notACard"] in told(page)
        assert read_card(page) == wrong

    put_card(page, edited := CARD | {"kakerlak.toml": b'[display]\nbus = "i2c"\n'})
    prepare(page)
    assert 'Set bus = "spi" under [display]' in told(page)
    assert read_card(page) == edited

    put_card(page, CARD)
    session = laptop.context.new_cdp_session(page)
    origin = {"origin": page.evaluate("origin")}
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1_000_000})
    prepare(page)
    assert TEXTS["cardFull"] in told(page)
    assert read_card(page) == CARD
    session.send("Storage.overrideQuotaForOrigin", origin)

    root = "(await navigator.storage.getDirectory())"
    for trouble, mishap in {
        "notAllowed": "throw new DOMException('', 'NotAllowedError')",
        "cardDamaged": f"return {root}.getFileHandle('elsewhere', {{ create: true }})",
        "cardGone": f"await {root}.removeEntry('bootfs', {{ recursive: true }})",
    }.items():
        page.evaluate(f"() => {{ window.beforeWrite = async () => {{ {mishap} }} }}")
        prepare(page)
        assert TEXTS[trouble] in told(page)
        assert trouble == "cardGone" or read_card(page)["cmdline.txt"] == CARD["cmdline.txt"]
    page.evaluate("window.beforeWrite = null")

    put_card(page, CARD)
    page.evaluate("written.length = 0")
    prepare(page)
    assert page.inner_text("#done h1") == TEXTS["readyTitle"]
    assert read_card(page) == by_command(page, tmp_path, "--package", package)
    written = page.evaluate("written")
    assert (written[0], written[-1], len(written)) == ("kakerlak.deb", "cmdline.txt", 5)

    page.go_back()
    put_card(page, CARD | {"firstrun.sh": b""})
    prepare(page)
    assert TEXTS["wifiTitle"] in page.inner_text("#done")
    assert TEXTS["readyStart"] not in page.inner_text("#done")

    page.go_back()
    put_card(
        page,
        CARD
        | {"kakerlak.toml": b'[display]\nbus = "spi"\n[buttons]\nwiring = "direct"\nseets = 2'},
    )
    prepare(page)
    assert all(part in page.inner_text("#message") for part in (TEXTS["cardFaulty"], "seets"))


def test_a_browser_that_cannot_write_or_record_is_told_what_to_do(device):
    phone = device(PHONE, locale="nl", script="delete window.showDirectoryPicker")
    page = visit(phone, "drive")
    page.click("#build:visible >> #usb")
    page.click("#built")
    page.click("#language .main")
    assert page.inner_text("#command:visible") == "kakerlak card --build usb --language nl"
    assert page.is_hidden("#pick")

    page.evaluate("location.hash = 'record/tomato'")
    page.click("#take")
    assert texts("nl")["microphoneRefused"] in told(page)
    missing = "() => Promise.reject(new DOMException('', 'NotFoundError'))"
    page.evaluate(f"() => {{ navigator.mediaDevices.getUserMedia = {missing} }}")
    page.click("#take")
    assert texts("nl")["microphoneMissing"] in told(page)


def test_a_voice_is_recorded_kept_exported_loaded_put_on_a_card_and_heard(
    device, package, tmp_path, monkeypatch
):
    script = f"{PICK_THE_CARD};{microphone()}"
    laptop = device(LAPTOP, script=script, permissions=["microphone"], offline_ready=True)
    page = visit(laptop, "voice")
    page.click("#voice-languages [lang=da]")
    page.click("#words summary")
    page.click("#words a >> nth=0")
    page.wait_for_selector("#record")
    # All at once, before the microphone can have said anything.
    page.evaluate("for (const id of ['take', 'skip', 'skip', 'skip']) document.all[id].click()")
    page.wait_for_selector("#voice")
    played = page.evaluate(PLAYED)
    # A worker that starts in the middle of a reload misses the new page.
    wait_for(page, "navigator.serviceWorker.controller !== null")
    page.reload()
    assert "2 of 5" in page.inner_text("#words")
    recorded = export(page)
    assert sorted(recorded) == ["da/cauliflower.wav", "da/cockroach.wav"]
    assert played == [WORD_SECONDS] * 2
    seconds = soundfile.info(io.BytesIO(recorded["da/cockroach.wav"])).duration
    assert played[-1] == pytest.approx(seconds, abs=0.001)

    load(page, {"voices.zip": zipped(recorded)[:-30]})
    assert TEXTS["loadDamaged"] in told(page)
    soundfile.write(ogg := io.BytesIO(), np.pad(spoken_word(), RATE // 2), RATE, format="OGG")
    phones = {f"{cue.name.title()}.ogg": ogg.getvalue() for cue in WORDS.values()}
    load(page, phones | {"welcome.m4a": b"no sound", "Holiday.ogg": b""})
    told(page, TEXTS["keepMine"])
    assert all(name in page.inner_text("#message[open]") for name in ("welcome.m4a", "Holiday.ogg"))
    told(page)
    every = export(page)
    assert len(every) == 5
    assert every.items() >= recorded.items()
    swapped = {"da/cockroach.wav": every["da/tomato.wav"]}
    for answer, expected in (("Cancel", every), (TEXTS["takeTheirs"], every | swapped)):
        load(page, {"voices.zip": zipped(swapped)})
        told(page, answer)
        if answer != "Cancel":
            told(page)
        assert export(page) == expected

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("kakerlak.voice.render.is_installed", lambda: False)
    zipfile.ZipFile(io.BytesIO(zipped(every | swapped))).extractall("voices")
    assert cli.main(["voice", "check", "voices"]) == 0
    is_kept = f"caches.match('{package.parts[-3]}/on-demand/kakerlak.deb').then(Boolean)"
    assert not page.evaluate(is_kept)
    page.click("#to-card")
    choose(page, "usb", "", "da")
    put_card(page, CARD)
    prepare(page)
    assert page.is_visible("#no-voice")
    assert read_card(page) == by_command(page, tmp_path / "card", "--package", package)
    assert page.evaluate(is_kept)

    page.click("#no-voice a")
    page.click("#hear")
    laptop.ready()
    assert page.get_attribute("html", "lang") == "da"
    page.keyboard.press("1")
    open_door(page)
    # A recording from another tab is used at once.
    page.evaluate(AWAIT_RECORDINGS, laptop.app)
    other = laptop.context.new_page()
    other.goto(page.locator("#sheet footer a").first.evaluate("link => link.href"))
    other.wait_for_selector("#voice")
    lines = ("welcome", "invitation", "how-to-start")
    load(other, {f"{name}.wav": recorded["da/cockroach.wav"] for name in lines})
    told(other)
    wait_for(page, "window.news")
    other.close()
    page.click("#close")
    page.keyboard.press("ArrowDown")
    assert laptop.until("say")["name"] in lines
    wait_for(page, f"sounds.some((it) => Math.abs(it.seconds - {seconds}) < 0.0001)")


def test_what_is_said_while_the_recorder_gets_ready_is_not_recorded(device):
    laptop, held = device(LAPTOP, script=microphone(), permissions=["microphone"]), []
    laptop.context.route("**/numpy.zip", lambda route: held.append(route))
    page = visit(laptop, "record/tomato")
    page.click("#take")
    page.wait_for_selector("[data-state=gettingReady]")
    page.evaluate("say(0.5)")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    assert wait_for(page, "sounds[0]?.seconds", 180) == WORD_SECONDS
