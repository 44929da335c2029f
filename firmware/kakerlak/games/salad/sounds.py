"""Salad's tunes and spoken lines.

No line that can be said while a card awaits its answer names a vegetable.
"""

from kakerlak.games.salad.rules import Rule, Word
from kakerlak.ui import words
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import tune

WORDS = {Word(button): cue for button, cue in words.WORDS.items()}
MOTIFS = {word: cue.tune for word, cue in WORDS.items()}
MISTAKE = tune("G5:160 -:30 F#5:160 -:30 F5:160 -:30 E5:420")
WIN = tune("C6:110 -:20 E6:110 -:20 G6:110 -:20 C7:220 -:40 G6:110 -:20 C7:480")
PASSED = tune("C6:80 E6:80 G6:160")


def _line(name: str, *variants: str, talk: Talk = Talk.GUIDE) -> Cue:
    return Cue(f"salad-{name}", words=variants, talk=talk)


def _per_word(name: str, *lines: str) -> dict[Word, Cue]:
    return {word: _line(f"{name}-{word}", line) for word, line in zip(Word, lines, strict=False)}


# During a turn.
YOUR_TURN = _line("your-turn", N_("Your turn!"), N_("It's your go!"), N_("Over to you!"))
FOLLOW_THE_HAND = _line("follow", N_("Follow the hand!"), N_("Do what the hand does!"))
HANDS_STILL = _line("hands-still", N_("Stop, and look!"), N_("Hands still, then slap!"))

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
INTRODUCTION = _line("introduction", N_("First the robot, and then you!"))
LESSONS = {
    "name": _line("lesson-name", N_("Watch the hand. It slaps what is on the card.")),
    "same": _line("lesson-same", N_("The same card again! Now we fib, and slap a different one.")),
    "said": _line("lesson-said", N_("That word was just said! So we slap a different one.")),
    "both": _line("lesson-both", N_("Not the card, and not the word. Slap a different one.")),
    "cockroach": _line("lesson-cockroach", N_("A cockroach on the card? Slap the cockroach!")),
    "taboo": _line("lesson-taboo", N_("The cockroach guards that one. Slap a different one.")),
}
HINT_SAME = _line("hint-same", N_("Find the same picture on your buttons."))
HINT_OTHER = _line("hint-other", N_("Pick one that is not crossed out."))
NOT_THAT = _line("not-that", N_("Not that one. Try again!"), N_("Nearly! Have another go."))
WELL_DONE = _line("well-done", N_("Well done!"), N_("That's it!"), N_("Lovely!"), talk=Talk.CHAT)
GOAL = _line("goal", N_("Get rid of all your cards to win. Let's play!"))

# The end.
WINS = _line("wins", N_("You are the winner!"), N_("You win! Hooray!"))
STREAK_OVER = _line("streak-over", N_("That's the end of your run."))
HIGH_SCORE = _line("high-score", N_("That's a high score!"))
AWARDS = {
    "record": _line("award-record", N_("Your quickest answer ever!")),
    "quickest": _line("award-quickest", N_("You gave the quickest answer!")),
    "fib": _line("award-fib", N_("You told the best fib!")),
    "run": _line("award-run", N_("You had the longest run!")),
    "improved": _line("award-improved", N_("You improved the most!")),
    "catcher": _line("award-catcher", N_("You caught the most cockroaches!")),
    "flawless": _line("award-flawless", N_("You made no mistakes at all!")),
    "brave": _line("award-brave", N_("You never gave up!")),
    "right": _line("award-right", N_("Look how many you got right!")),
    "friend": _line("award-friend", N_("Thank you for playing!")),
}
