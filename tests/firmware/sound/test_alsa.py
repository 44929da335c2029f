import struct
import sys
from types import SimpleNamespace

import pytest

from kakerlak.drivers.sound.alsa import SpeakerError
from kakerlak.drivers.sound.cards import AlsaCards, Card, usable

CARDS = """\
 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 2 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1
                      vc4-hdmi-1
 3 [Camera         ]: USB-Audio - USB Camera
                      Some USB Camera at usb-1.1, high speed
 4 [Controller     ]: USB-Audio - Wireless Controller
                      Some Wireless Controller at usb-1.2, full speed
10 [UACDemoV10     ]: USB-Audio - UACDemoV1.0
                      Some UACDemoV1.0 at usb-1.3, full speed
"""
STREAMS = """\
00-00: bcm2835 Headphones : bcm2835 Headphones : playback 8
01-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1
02-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1
03-00: USB Audio : USB Audio : capture 1
04-00: USB Audio : USB Audio : playback 1 : capture 1
10-00: USB Audio : USB Audio : playback 1
"""
TELEVISION = bytes(128) + b"\x02\x03\x20\x70" + bytes(124)
MONITOR = bytes(128) + b"\x02\x03\x20\x30" + bytes(124)
USB = Card("plughw:CARD=UACDemoV10,DEV=0", "UACDemoV1.0", "usb")


@pytest.mark.parametrize(
    ("status", "edid", "heard"),
    [
        ("connected", TELEVISION, True),
        ("connected", MONITOR, False),
        ("connected", bytes(128), False),
        ("connected", b"", False),
        ("disconnected", TELEVISION, False),
    ],
    ids=["television", "mute monitor", "DVI", "forced on", "empty"],
)
def test_only_cards_that_can_be_heard_are_used(tmp_path, status, edid, heard):
    for name, data in {
        "proc/asound/cards": CARDS.encode(),
        "proc/asound/pcm": STREAMS.encode(),
        "sys/class/drm/card1-HDMI-A-2/status": f"{status}\n".encode(),
        "sys/class/drm/card1-HDMI-A-2/edid": edid,
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    hdmi = Card("sysdefault:CARD=vc4hdmi1", "HDMI 1", "hdmi")
    assert usable(AlsaCards(tmp_path).find()) == ((USB, hdmi) if heard else (USB,))


@pytest.mark.parametrize(("keys", "is_used"), [((0x130, 0x131), False), ((114, 115, 0x100), True)])
def test_a_card_that_is_part_of_a_gamepad_is_not_used(tmp_path, keys, is_used):
    device, bits, word = (
        tmp_path / "sys/devices/usb1/1-1.3",
        sum(1 << key for key in keys),
        8 * struct.calcsize("l"),
    )
    words = " ".join(f"{bits >> at & (1 << word) - 1:x}" for at in reversed(range(0, 320, word)))
    files = {
        tmp_path / "proc/asound/cards": CARDS,
        tmp_path / "proc/asound/pcm": STREAMS,
        device / "1-1.3:1.0/sound/card10/id": "",
        tmp_path / "sys/class/sound/timer": "",
    }
    buttons = {
        device / "1-1.3:1.3/hid/input/input7/capabilities/key": words,
        tmp_path / "proc/bus/input/devices": "input7",
    }

    def appear(files):
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)

    appear(files)
    (tmp_path / "sys/class/sound/card10").symlink_to(device / "1-1.3:1.0/sound/card10")
    cards = AlsaCards(tmp_path)
    assert USB in cards.find()
    # Linux sets up one interface of a device after another.
    appear(buttons)
    assert (USB in cards.find()) == is_used


def test_a_machine_without_alsa_has_no_cards(tmp_path):
    assert AlsaCards(tmp_path).find() == ()


class AlsaError(Exception):
    pass


class OldPcm:
    """Version 0.8.4: it opens as stereo, and is changed through setters."""

    def __init__(self, type, mode, device):
        self.mode, self.rate, self.channels, self.period = mode, 44100, 2, 32

    def setchannels(self, channels):
        self.channels = channels
        return channels

    def setrate(self, rate):
        self.rate = rate
        return rate

    def setperiodsize(self, period):
        self.period = period
        return period


class NewPcm:
    def __init__(self, type, mode, device, rate, channels, periodsize, periods):
        self.mode, self.rate, self.channels, self.period = mode, rate, channels, periodsize
        self.periods = periods

    def info(self):
        sizes = {"period_size": self.period, "buffer_size": self.period * self.periods}
        return {"rate": self.rate, "channels": self.channels, **sizes}


def open_with(monkeypatch, make, card=USB):
    alsa = SimpleNamespace(PCM=make, PCM_PLAYBACK=0, PCM_NONBLOCK=1, ALSAAudioError=AlsaError)
    monkeypatch.setitem(sys.modules, "alsaaudio", alsa if make else None)
    return AlsaCards().open(card)


@pytest.mark.parametrize("version", [OldPcm, NewPcm])
def test_both_versions_open_a_buffer_of_16_ms_that_never_blocks(monkeypatch, version):
    pcm = open_with(monkeypatch, version)
    assert (pcm.period, pcm.buffer, pcm.delay) == (192, 768, pytest.approx(0.020))
    assert (pcm._pcm.mode, pcm._pcm.rate, pcm._pcm.channels) == (1, 48_000, 1)


def test_a_television_gets_a_longer_buffer(monkeypatch):
    assert open_with(monkeypatch, NewPcm, Card("tv", "HDMI 0", "hdmi")).buffer == 40 * 48


def test_playback_controls_are_turned_up_and_a_microphone_is_left_alone(monkeypatch):
    state = {"PCM": [[38, 38], [1, 1]], "Speaker": [[50], None], "Mic": [[0], [1]]}

    def mixer(name, cardindex):
        def getmute():
            if state[name][1] is None:
                raise AlsaError("no mute switch")
            return state[name][1]

        return SimpleNamespace(
            getvolume=lambda: state[name][0],
            setvolume=lambda level: state[name].__setitem__(0, [level]),
            getmute=getmute,
            setmute=lambda mute: state[name].__setitem__(1, [mute]),
            close=lambda: None,
        )

    alsa = SimpleNamespace(mixers=lambda cardindex: state, Mixer=mixer, ALSAAudioError=AlsaError)
    monkeypatch.setitem(sys.modules, "alsaaudio", alsa)
    AlsaCards().turn_up(USB)
    assert state == {"PCM": [[100], [0]], "Speaker": [[100], None], "Mic": [[0], [1]]}


def test_an_underrun_is_played_through_and_an_unplug_is_raised(monkeypatch):
    results = [AlsaError("Broken pipe [x]"), 5, AlsaError("No such device [x]")]

    def write(samples):
        if isinstance(result := results.pop(0), Exception):
            raise result
        return result

    pcm = open_with(monkeypatch, NewPcm)
    pcm._pcm.write = write
    assert pcm.write(bytes(10)) == 5
    with pytest.raises(OSError, match="No such device"):
        pcm.write(bytes(10))


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("Device or resource busy", "other program"),
        ("Permission denied", "audio group"),
        (None, "python3-alsaaudio"),
    ],
)
def test_a_card_that_does_not_open_says_what_to_do(monkeypatch, text, fix):
    def refuse(**options):
        raise AlsaError(f"{text} [{options['device']}]")

    with pytest.raises(SpeakerError) as caught:
        open_with(monkeypatch, text and refuse)
    assert fix in caught.value.fix
