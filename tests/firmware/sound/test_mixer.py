"""The mixer works ahead, which must change no sample."""

from random import Random

import numpy as np

from kakerlak.drivers.sound import mixer
from kakerlak.drivers.sound.mixer import Mixer, Track


def played(seed):
    random, mix, heard = Random(seed), Mixer(), b""
    for number in range(400):
        samples = np.random.default_rng(number).integers(-900, 900, 5000, np.int16)
        earlier = random.randint(max(0, number - 30), number)
        match random.randrange(24):
            case 0 | 1:
                wait = random.choice((0, 500))
                kind = random.choice(({}, {"loops": True}, {"is_speech": True}))
                mix.play(number, Track(samples, wait, 0.5, **kind))
            case 2 | 3 | 4 | 5:
                mix.fade(earlier, random.random(), 0.02)
            case 6 | 7 | 8:
                mix.stop(earlier)
        offered = mix.peek(random.randint(150, 250))
        taken = random.randint(0, len(offered) // 2)
        mix.advance(taken)
        heard += offered[: 2 * taken]
    return np.frombuffer(heard, "<i2")


def test_mixing_ahead_sounds_like_mixing_each_piece_when_it_is_due(monkeypatch):
    ahead = [played(seed) for seed in range(3)]
    monkeypatch.setattr(mixer, "_AHEAD_FRAMES", 0)
    for seed, sound in enumerate(ahead):
        assert sound.any()
        assert abs(sound - played(seed)).max() <= 1
