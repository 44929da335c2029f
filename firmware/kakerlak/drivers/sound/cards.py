"""Sound cards: what the speaker's driver needs of one, and how Linux's are found."""

import re
import struct
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from kakerlak.drivers.sound import alsa

_WORD_BITS = 8 * struct.calcsize("l")
# From BTN_JOYSTICK to the last of BTN_GAMEPAD. A speaker's own volume keys lie elsewhere.
_PAD_BUTTONS = (1 << 0x140) - (1 << 0x120)
_EDID_BLOCK = 128
_EDID_TELEVISION_BLOCK = 0x02
_EDID_BASIC_AUDIO = 0x40


@dataclass(frozen=True)
class Card:
    """A place to send sound. An HDMI port is `connected` if what is on it has a speaker."""

    device: str
    name: str
    kind: Literal["usb", "hdmi"]
    connected: bool = True
    number: int = field(default=0, compare=False)

    @property
    def wake_seconds(self) -> float:
        """A television is mute for the first part of a stream. Up to 1.5 s has been reported."""
        return 2.0 if self.kind == "hdmi" else 0.0


class Pcm(Protocol):
    """An open card that takes mono 16-bit samples at 48 kHz."""

    period: int
    """It should be fed once in this many frames."""
    buffer: int
    """How many frames it holds."""
    delay: float
    """Seconds until the last sample of a full buffer is heard."""
    idle_seconds: float
    """How long it may go unfed while all that it gets is silence."""

    def write(self, samples: bytes, /) -> int:
        """Returns at once with the number of frames that fitted. Raises OSError."""

    def close(self) -> None: ...


class Cards(Protocol):
    """The sound cards of a machine, which may come and go."""

    def find(self) -> tuple[Card, ...]: ...

    def open(self, card: Card, /) -> Pcm:
        """It may be slow. Raises OSError."""

    def turn_up(self, card: Card, /) -> None:
        """Sets the card's own level to its highest. It may be slow."""


def usable(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Returns the cards that can be heard, best first. A television delays its sound."""
    heard = (card for card in cards if card.connected)
    return tuple(sorted(heard, key=lambda card: card.kind != "usb"))


class AlsaCards:
    """Linux's cards. Looking for them needs no library.

    The headphone socket is left out, because nothing tells whether anything is in it.
    """

    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root
        self._plugged_in: tuple[str, bytes] | None = None
        self._pads: set[str] = set()

    def find(self) -> tuple[Card, ...]:
        listed = _read(self._root / "proc/asound/cards").decode(errors="replace")
        found = re.findall(r"^ *(\d+) \[(\S+) *\]: (\S+) - (.*)$", listed, re.MULTILINE)
        if not found:
            return ()
        # Telling a gamepad takes a Pi 4 ms, so it is done only when something has come or gone.
        plugged_in = listed, _read(self._root / "proc/bus/input/devices")
        if plugged_in != self._plugged_in:
            self._plugged_in = plugged_in
            self._pads = {number for number, *_ in found if self._is_a_pad(number)}
        streams = _read(self._root / "proc/asound/pcm").decode(errors="replace")
        playing = re.findall(r"^(\d+)-(\d+): .* : playback \d", streams, re.MULTILINE)
        outputs = {int(number): int(device) for number, device in reversed(playing)}
        cards = []
        for number, key, driver, name in found:
            # A webcam has no output, and a gamepad's is a socket for headphones.
            if int(number) not in outputs or "controller" in name.lower() or number in self._pads:
                continue
            if driver == "USB-Audio":
                # `default` would add a mixer with periods of 21 ms.
                device = f"plughw:CARD={key},DEV={outputs[int(number)]}"
                cards.append(Card(device, name.strip(), "usb", number=int(number)))
            elif port := re.fullmatch(r"vc4hdmi(\d?)", key):
                socket = int(port[1] or 0)
                # Unlike `hw`, this packs the samples as HDMI needs them. An owner's asound.conf may
                # have given `default` another meaning.
                device, heard = f"sysdefault:CARD={key}", self._has_speaker(socket)
                cards.append(Card(device, f"HDMI {socket}", "hdmi", heard, int(number)))
        return tuple(cards)

    def open(self, card: Card) -> Pcm:
        return alsa.AlsaPcm(card.device, alsa.PERIODS[card.kind])

    def turn_up(self, card: Card) -> None:
        alsa.turn_up(card.number)

    def _is_a_pad(self, number: str) -> bool:
        """Tells whether the USB device that has this card has a gamepad's buttons too."""
        # The path ends with the device, its interface, "sound" and the card.
        card = (self._root / f"sys/class/sound/card{number}").resolve()
        if ":" not in card.parents[1].name:
            return False
        for keys in card.parents[2].glob("*:*/**/capabilities/key"):
            words = _read(keys).split()
            bits = sum(int(word, 16) << _WORD_BITS * at for at, word in enumerate(reversed(words)))
            if bits & _PAD_BUTTONS:
                return True
        return False

    def _has_speaker(self, socket: int) -> bool:
        """A port can be forced to say "connected", so only a screen's own description counts."""
        for port in self._root.glob(f"sys/class/drm/card*-HDMI-A-{socket + 1}"):
            if _read(port / "status").strip() == b"connected":
                edid = _read(port / "edid")
                return any(
                    edid[at] == _EDID_TELEVISION_BLOCK and edid[at + 3] & _EDID_BASIC_AUDIO
                    for at in range(_EDID_BLOCK, len(edid) - 3, _EDID_BLOCK)
                )
        return False


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
