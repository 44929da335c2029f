"""`Sounds` alone over the modelled board, and helpers that make and measure sound."""

import math
import struct
from array import array
from itertools import pairwise

from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.drivers.sound.sounds import Sounds
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.tunes import tune
from kakerlak.voice import RATE
from kakerlak_sim.board import Board
from kakerlak_sim.clock import VirtualClock, VirtualRunner

TOMATO = Cue("tomato", tune("A6:100"), ("tomato",), Talk.WORD)
PEPPER = Cue("pepper", tune("A7:100"), ("pepper",), Talk.WORD)
HINT = Cue("test-hint", words=("Try it!",))
PRAISE = Cue("test-praise", words=("Good!", "Fine!"), talk=Talk.CHAT)
OOPS = Cue("test-oops", tune("A5:200"), ("Oops!",))
BEEP = Cue("", tune("A6:300"))
CUES = (TOMATO, PEPPER, HINT, PRAISE, OOPS)


def tone(seconds, hz=440, rate=RATE, level=0.5):
    return [level * math.sin(2 * math.pi * hz * n / rate) for n in range(round(seconds * rate))]


def wav(*channels, rate=RATE, bits=16, floats=False, extensible=False, chunks=b""):
    values = [value for frame in zip(*channels, strict=True) for value in frame]
    if floats:
        data = array("f" if bits == 32 else "d", values).tobytes()
    elif bits == 8:
        data = bytes(round(value * 127) + 128 for value in values)
    else:
        top = 2 ** (bits - 1) - 1
        data = b"".join(round(v * top).to_bytes(bits // 8, "little", signed=True) for v in values)
    tag, size = 3 if floats else 1, len(channels) * bits // 8
    head = 0xFFFE if extensible else tag
    form = struct.pack("<HHIIHH", head, len(channels), rate, rate * size, size, bits)
    if extensible:
        form += struct.pack("<HHIH", 22, bits, 0, tag) + bytes.fromhex(
            "000000001000800000aa00389b71"
        )
    body = b"WAVEfmt " + struct.pack("<I", len(form)) + form + chunks
    body += b"data" + struct.pack("<I", len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


def record(folder, name, seconds=0.3, hz=440):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(wav(tone(seconds, hz, 8000), rate=8000))
    return path


def pitch(samples):
    rises = sum(a < 0 <= b for a, b in pairwise(samples))
    return rises * RATE / len(samples)


def rms(samples):
    return math.hypot(*samples) / math.sqrt(len(samples)) / 32767


class Ear:
    """Keeps what a modelled speaker plays, by the clock."""

    def __init__(self, speaker):
        self.samples = array("h")
        speaker.listeners.append(self._hear)

    def _hear(self, at, samples):
        gap = round(at * RATE) - len(self.samples)
        assert gap >= 0
        self.samples.frombytes(bytes(2 * gap) + samples)

    def between(self, start, end):
        return self.samples[round(start * RATE) : round(end * RATE)]

    def first_after(self, start):
        later = range(round(start * RATE), len(self.samples))
        return next(frame for frame in later if abs(self.samples[frame]) > 100) / RATE

    @property
    def end(self):
        return len(self.samples) / RATE


class Desk:
    def __init__(self, *, plugged=True, skip_idle=True, **options):
        self.clock = VirtualClock()
        self.tones, self.said = [], []
        wiring = default_wiring()
        board = Board(wiring, self.clock, seed=0, on_tone=self.tones.append)
        self.speaker = board.speaker
        self.speaker.skip_idle = skip_idle
        self.ear = Ear(self.speaker)
        runner, ports = VirtualRunner(self.clock), board.ports()
        self.loop = runner.loop("console", lambda now: self.sounds.step(now))
        self.sounds = Sounds(
            wiring.buzzer,
            ports.pins,
            ports.sound_cards,
            runner,
            self.loop,
            all_cues=lambda: CUES,
            on_event=lambda event: self.said.append((self.clock.now, event)),
            **options,
        )
        if plugged:
            self.speaker.plug()
            self.wait(0.5)

    @property
    def names(self):
        return [event.name for _, event in self.said]

    def wait(self, seconds):
        self.clock.run_until(self.clock.now + seconds)

    def play(self, *cues, wait=0):
        seconds = self.sounds.play(cues, self.clock.now)
        self.loop.wake()
        self.wait(wait)
        return seconds
