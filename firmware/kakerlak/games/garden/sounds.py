"""The garden's tunes and spoken lines.

Each tune has a rhythm of its own, for buzzers with one pitch. No line says where a half lies.
"""

from kakerlak.games.garden.tales import TALES
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import Tune, tune

COVER = tune("G6:40 -:60 E6:40 -:60 D6:40 -:60 C6:40 -:60 G5:40")
SLIDE = tune("C6:30 D6:30 E6:30 F6:30")
UNCOVER = tune("G6:40 -:20 C7:80")
FIND = tune("C6:90 -:20 E6:90 -:20 G6:90 -:20 C7:200 -:60 G6:80 -:20 C7:320")
FLIP = tune("E6:30 -:20 G6:30 -:20 B6:30 -:20 E7:90")
STEP = tune("E6:35 -:90 G6:35")
LEAVE = tune("G6:60 -:20 A6:60 -:20 B6:60 -:20 D7:160")
TURN_CHIME = tune("A6:50 -:40 A6:50")
KING = tune("G5:140 -:120 D5:200")
KING_IS_CLOSE = tune("G5:110 -:50 G5:110 -:50 G5:110 -:50 D#5:320")
ESCAPE = tune(
    "G6:110 -:20 G6:110 -:20 C7:240 -:30 G6:110 -:20 C7:110 -:20 E7:240 -:30"
    " D7:110 -:20 C7:110 -:20 D7:110 -:20 C7:480"
)
CAUGHT = tune("G5:300 -:60 F#5:300 -:60 F5:300 -:60 E5:650")
LEAF = tune("D7:15 G6:25")


def _line(name: str, *words: str, first: Tune = (), talk: Talk = Talk.GUIDE) -> Cue:
    return Cue(f"garden-{name}", first, words, talk)


REMEMBER = _line("remember", N_("Remember where the pictures lie!"))
READY = _line("ready", N_("When you are ready, press the cockroach."))
HIDE = _line("hide", N_("Now they hide!"), first=COVER, talk=Talk.CHAT)
TURN = _line("turn", N_("It's your turn."), N_("Off you go!"))
# A find by a bot or with help, a person's own find, and one that took memory.
SAVED = _line("saved", N_("A page for our book!"), first=FIND)
FOUND = _line("found", N_("You found it!"), first=FIND)
REMEMBERED = _line("remembered", N_("Well remembered!"), N_("You found it!"), first=FIND)
KING_WALKS = _line("king", N_("The king takes a step."), N_("Here comes the king."), first=KING)
KING_IS_NEAR = _line("king-near", N_("The king is nearly back!"), first=KING_IS_CLOSE)
OUT = _line("out", N_("Out through the gate!"), first=LEAVE, talk=Talk.CHAT)
WON = _line("won", N_("Everyone is out, and the book is ours!"), first=ESCAPE)
LOST = _line("lost", N_("Oh, the king is back! Next time we will be quicker."), first=CAUGHT)
CONTENTS = _line("contents", N_("Look at all the tales that we saved!"))

# The guided mode.
PEEK = _line(
    "peek", N_("Pick any vegetable, and have a look."), N_("What is hiding here? Pick one!")
)
PICK = _line(
    "pick",
    N_("Press one of the vegetables that you see."),
    N_("It's fine to guess. Press a vegetable!"),
)
RUN_OR_STAY = _line(
    "run-or-stay", N_("The king is close! Tomato for one more page, or pepper to run for the gate.")
)
STAY = _line("stay", N_("One more page. How brave!"))
RUN = _line("run", N_("Run for the gate!"), first=LEAVE)
RIDE = _line("ride", N_("Where shall we ride? Press the vegetable nearest the gate."))
PUSH = _line("push", N_("Slap a vegetable to push!"))
PUSH_AGAIN = _line("push-again", N_("Quick, push!"))

# For a player who is stuck at the cursor.
HOW_TO = {
    task: _line(f"how-to-{task}", words)
    for task, words in (
        ("slide", N_("Point at a tile, and press the cockroach to push it.")),
        ("flip", N_("Point at a grey tile, and press the cockroach to turn it over.")),
        ("step", N_("Point at a friend, and press the cockroach to take a step.")),
    )
}
GO_ON = _line("go-on", N_("Press the cockroach to go on."))
FOLLOW = _line("follow", N_("Let me help. Press the button that you see."))

# The lessons.
TWO_THE_SAME = _line("two-the-same", N_("Look, two the same! Remember where they are."))
WATCH = _line("watch", N_("Watch. I press the vegetable that lies on top of it."))
NOW_YOU = _line("now-you", N_("Now you! Remember these two."))
HIDING_HERE = _line("hiding-here", N_("Look, it is hiding here. Which vegetable lies on top?"))
COPY = _line("copy", N_("Do as the hand does."))
ABOUT_THE_GLASS = _line(
    "about-the-glass", N_("The magnifying glass means: peek! Press any vegetable.")
)
ABOUT_THE_KING = _line(
    "about-the-king", N_("If we find nothing, the king takes a step."), first=KING
)
ABOUT_THE_GATE = _line("about-the-gate", N_("We must all be out before he is back."))
ABOUT_THE_RUN = _line("about-the-run", N_("He is close! Press the pepper to run."))
WELL_DONE = _line("well-done", N_("Well done! Now save all twelve tales."), first=ESCAPE)
RULES = {
    "slide": _line("rule-slide", N_("Push a tile into a gap. Press what is shown.")),
    "find": _line("rule-find", N_("Two slides a turn. Find the other apple!")),
    "flip": _line("rule-flip", N_("A page is saved! Turn a tile, and peek.")),
    "step": _line("rule-step", N_("Figures step on bright tiles only.")),
    "ride": _line("rule-ride", N_("They can ride to the gate, too.")),
    "king": _line("rule-king", N_("After a turn with no find, the king walks.")),
    "run": _line("rule-gate", N_("Get everyone out before he is back.")),
}

ESSENTIAL = (
    *(TWO_THE_SAME, WATCH, NOW_YOU, HIDING_HERE, ABOUT_THE_GLASS, ABOUT_THE_KING, ABOUT_THE_GATE),
    *(ABOUT_THE_RUN, REMEMBER, READY, PICK, PEEK, RUN_OR_STAY, RIDE, PUSH),
)

AWARDS = {
    "most": _line("award-most", N_("Found the most pages")),
    "streak": _line("award-streak", N_("Found pages in a row")),
    "first": _line("award-first", N_("Found the first page")),
    "explorer": _line("award-explorer", N_("Uncovered the most pictures")),
    "ride": _line("award-ride", N_("Pushed friends the furthest")),
    "out": _line("award-out", N_("First out of the gate")),
    "saver": _line("award-saver", N_("Saved a tale")),
    "heart": _line("award-heart", N_("Stayed with the team")),
}

# By page number.
NAMES = {page: _line(tale.emblem, tale.name) for page, tale in TALES.items()}
WANTED = {page: _line(f"where-{tale.emblem}", tale.question) for page, tale in TALES.items()}
TITLES = {page: _line(f"title-{tale.key}", tale.title) for page, tale in TALES.items()}
SENTENCES = {
    page: tuple(
        _line(f"tale-{tale.key}-part{number}", sentence)
        for number, sentence in enumerate(tale.sentences, 1)
    )
    for page, tale in TALES.items()
}
