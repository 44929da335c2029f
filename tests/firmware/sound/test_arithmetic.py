from array import array
from random import Random

import pytest

from kakerlak.drivers.sound.arithmetic import added, scaled


@pytest.mark.parametrize("gain", [0, 0.0008, 0.33, 0.6, 1])
@pytest.mark.parametrize("count", [0, 1, 192, 193])
def test_each_sample_is_scaled_to_within_a_step(gain, count):
    random = Random(count)
    values = [-32768, 32767, 0, -1, *(random.randint(-32768, 32767) for _ in range(count))][:count]
    result = array("h", scaled(array("h", values), gain))
    assert list(result) == pytest.approx([value * gain for value in values], abs=1)


def test_silence_stays_silent_and_full_gain_changes_nothing():
    samples = array("h", [-32768, 32767, 5])
    assert scaled(samples, 1) == samples.tobytes()
    assert scaled(array("h", [0] * 7), 0.17) == bytes(14)


def test_voices_of_any_length_add_up_and_are_clipped():
    voices = [array("h", [1]), array("h", [10, 20, 30]), array("h", [100, -200])]
    assert list(added(voices)) == [111, -180, 30]
    assert list(added([array("h", [30000, -30000, 1])] * 2)) == [32767, -32767, 2]
