"""Makes the samples of each effect in `kakerlak.ui.effects`. The site's build uses it too."""

from collections.abc import Callable
from random import Random

import numpy as np
from numpy.typing import NDArray

from kakerlak.drivers.sound.instruments import Wave, dying, glide, hiss, note, samples_of, shaped
from kakerlak.voice import RATE

PEAK = 0.25


def _together(*parts: tuple[float, Wave]) -> Wave:
    """Adds waves up, each from its own time on."""
    starts = [round(at * RATE) for at, _ in parts]
    whole = np.zeros(max(start + len(wave) for start, (_, wave) in zip(starts, parts, strict=True)))
    for start, (_, wave) in zip(starts, parts, strict=True):
        whole[start : start + len(wave)] += wave
    return whole


def _knock(hertz: float, seconds: float) -> Wave:
    tone = dying(glide(4 * seconds, hertz, hertz * 0.6, hertz / 2), seconds)
    return _together((0, tone), (0, 0.4 * dying(hiss(0.03, 5 * hertz), 0.008)))


def _arpeggio(step: float, *pitches: int) -> Wave:
    return _together(*((n * step, note("bell", hz, step, 0.25)) for n, hz in enumerate(pitches)))


def _applause() -> Wave:
    random = Random(1)
    claps = [dying(hiss(0.04, hertz), 0.008) for hertz in (1100, 1500, 1900, 2400)]
    moments = [random.triangular(0, 1.3, 0.25) for _ in range(70)]
    return _together(*((at, claps[n % 4] * (1 - at / 1.6)) for n, at in enumerate(moments)))


RECIPES: dict[str, tuple[float, Callable[[], Wave]]] = {
    "swish": (0.5, lambda: shaped(hiss(0.2, 2600), 0.12, 0.08)),
    "flip": (
        0.6,
        lambda: _together((0, dying(hiss(0.03, 3000), 0.008)), (0.04, _knock(700, 0.008))),
    ),
    "thud": (0.9, lambda: _knock(220, 0.04)),
    "pop": (0.7, lambda: dying(glide(0.08, 300, 700, 1100), 0.03)),
    "boing": (0.7, lambda: dying(glide(0.4, 180, 420, 300, 480, 370, 520, 440, 540), 0.15)),
    "slide": (
        0.6,
        lambda: _together(
            (0, 0.6 * shaped(hiss(0.25, 700), 0.05, 0.08)), (0.22, _knock(300, 0.02))
        ),
    ),
    "sweep": (
        0.6,
        lambda: _together(
            *((n / 25, dying(hiss(0.08, 3200 - 200 * n, n), 0.03)) for n in range(9))
        ),
    ),
    "step": (0.5, lambda: _knock(380, 0.015)),
    "sparkle": (0.6, lambda: _arpeggio(0.05, 1568, 2093, 2637, 3136)),
    "cheer": (
        0.9,
        lambda: _together((0, _applause()), (0, 0.6 * _arpeggio(0.08, 523, 659, 784, 1047))),
    ),
    "oops": (0.6, lambda: shaped(glide(0.4, 620, 700, 520, 380, 260), 0.02, 0.15)),
    "bang": (1.0, lambda: _together((0, _knock(160, 0.08)), (0, dying(hiss(0.5, 900), 0.12)))),
    "bubble": (
        0.5,
        lambda: _together(
            *(
                (n / 14, dying(glide(0.06, hz, 2 * hz), 0.02))
                for n, hz in enumerate((260, 380, 310))
            )
        ),
    ),
    "scuttle": (
        0.4,
        lambda: _together(*((n / 22, _knock(1300 + 250 * (n % 2), 0.004)) for n in range(8))),
    ),
}
"""For each effect, its share of the peak and how it is made."""


def play_effect(name: str) -> NDArray[np.int16]:
    level, make = RECIPES[name]
    wave = make()
    return samples_of(wave * (level * PEAK / float(abs(wave).max())))
