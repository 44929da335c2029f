"""Measures whether Whisper still understands the shipped clips over music and effects."""

import argparse
from itertools import cycle
from random import Random

import numpy as np

from kakerlak.drivers.sound import instruments, noises
from kakerlak.drivers.sound.programme import DUCKED, Kind
from kakerlak.voice import RATE
from kakerlak.voice.cues import all_cues
from kakerlak.voice.library import read_whole
from tools.voices_listener import Listener, is_right
from tools.web.clips import loops as all_loops

_CLIPS = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=0, help="default: one for each core")
    parser.add_argument("--rounds", type=int, help="loops for each clip; default: all of them")
    options = parser.parse_args()
    listener, random = Listener(options.threads), Random(1)
    every = read_whole("en", None, all_cues()).clips.values()
    words = [clip for clip in every if clip.line.is_word]
    others = [clip for clip in every if not clip.line.is_word]
    clips = [*words, *random.sample(others, _CLIPS - len(words))]
    loops = [instruments.play_music(loop) for loop in all_loops()]
    rounds = {"In silence": (Kind.MUSIC, [np.zeros(1, np.int16)])}
    rounds["Over one effect each"] = Kind.EFFECT, list(map(noises.play_effect, noises.RECIPES))
    for turn in range(options.rounds or len(loops)):
        rounds[f"Over music, round {turn + 1}"] = Kind.MUSIC, loops[turn:] + loops[:turn]
    for name, (kind, backgrounds) in rounds.items():
        wrong = []
        for clip, loop in zip(clips, cycle(backgrounds)):
            speech = np.pad(clip.load(), RATE // 4)
            # An effect is shorter than most clips, and sounds only once.
            loop = np.pad(loop, (0, max(0, len(speech) - len(loop))))
            under = loop.take(random.randrange(len(loop)) + np.arange(len(speech)), mode="wrap")
            mixed = (speech + DUCKED[kind] * under).astype(np.int16)
            if not is_right(clip.line.text, listener.listen(mixed)):
                wrong.append(clip.line.name)
        print(f"{name}: {len(clips) - len(wrong)} of {len(clips)} right", *wrong, flush=True)


if __name__ == "__main__":
    main()
