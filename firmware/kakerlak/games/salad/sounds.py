"""Salad's tunes and spoken lines.

No line that can be said while a card awaits its answer names a vegetable.
"""

from kakerlak.games.salad.rules import Rule, Word
from kakerlak.games.salad.views.state import POUNCE_SECONDS
from kakerlak.ui import effects
from kakerlak.ui.buttons import Button
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import tune
from kakerlak.ui.words import WORDS

MISTAKE = tune("G5:160 -:30 F#5:160 -:30 F5:160 -:30 E5:420")
POUNCE = (effects.BOING, effects.later(effects.THUD, POUNCE_SECONDS))


def _line(name: str, *variants: str, talk: Talk = Talk.GUIDE) -> Cue:
    return Cue(f"salad-{name}", words=variants, talk=talk)


def _per_word(name: str, *lines: str) -> dict[Word, Cue]:
    return {word: _line(f"{name}-{word}", line) for word, line in zip(Word, lines, strict=False)}


def word(said: Word) -> Cue:
    return WORDS[Button(said)]


# After a mistake: why it was one, and then what would have been right.
WHY_NOT = {
    Rule.JUST_PLAYED: _per_word(
        "played",
        N_("Tomato was on the last card."),
        N_("Lettuce was on the last card."),
        N_("Pepper was on the last card."),
        N_("Cauliflower was on the last card."),
    ),
    Rule.JUST_SAID: _per_word(
        "said",
        N_("Tomato was just said."),
        N_("Lettuce was just said."),
        N_("Pepper was just said."),
        N_("Cauliflower was just said."),
    ),
    Rule.TABOO: _per_word(
        "taboo",
        N_("The cockroach is guarding the tomato."),
        N_("The cockroach is guarding the lettuce."),
        N_("The cockroach is guarding the pepper."),
        N_("The cockroach is guarding the cauliflower."),
    ),
}
WHY = {
    Rule.TRUTH: _line("truth", N_("That card needed the truth."), N_("Just say what you see.")),
    Rule.COCKROACH: _line("cockroach", N_("There was a cockroach on that card.")),
    Rule.NO_COCKROACH: _line("no-cockroach", N_("There was no cockroach on that card.")),
    Rule.LATE: _line("too-slow", N_("Oh, the time ran out."), N_("A little quicker next time.")),
    Rule.STAMMER: _line("stammer", N_("Just one button at a time.")),
}
DRUMMED = _line("drummed", N_("Keep your hands still until you see the card."))
TRY = _per_word(
    "try",
    N_("Try tomato!"),
    N_("Try lettuce!"),
    N_("Try pepper!"),
    N_("Try cauliflower!"),
    N_("Try the cockroach!"),
)
GO_ON = _line("go-on", N_("Slap the cockroach to play on."))
ROBOT_SLIPPED = _line(
    "robot-slipped", N_("The robot got it wrong!"), N_("Silly robot!"), talk=Talk.CHAT
)

# Lessons.
LESSONS = {
    "name": _line("lesson-name", N_("Watch the hand. It slaps what is on the card.")),
    "same": _line("lesson-same", N_("The same card again! Now we fib, and slap a different one.")),
    "said": _line("lesson-said", N_("That word was just said! So we slap a different one.")),
    "both": _line("lesson-both", N_("Not the card, and not the word. Slap a different one.")),
    "cockroach": _line("lesson-cockroach", N_("A cockroach on the card? Slap the cockroach!")),
    "taboo": _line("lesson-taboo", N_("The cockroach guards that one. Slap a different one.")),
}
GOAL = _line("goal", N_("Get rid of all your cards to win. Let's play!"))

# The end.
STREAK_OVER = _line("streak-over", N_("That's the end of your run."))
HIGH_SCORE = _line("high-score", N_("That's a high score!"))
BEST_BLUNDER = _line("best-blunder", N_("The best blunder!"))
QUICKEST_FIB = _line("quickest-fib", N_("The quickest fib!"))

ESSENTIAL = (*LESSONS.values(), GOAL, GO_ON, *TRY.values())
