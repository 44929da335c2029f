"""What the kit says, and lines that any game may borrow."""

from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import tune


def _line(name: str, *variants: str, talk: Talk = Talk.GUIDE) -> Cue:
    # People's own recordings of these lines are filed under these names.
    return Cue(f"salad-{name}", words=variants, talk=talk)


PASSED = tune("C6:80 E6:80 G6:160")
FANFARE = tune("C6:110 -:20 E6:110 -:20 G6:110 -:20 C7:220 -:40 G6:110 -:20 C7:480")
WINS = _line("wins", N_("You are the winner!"), N_("You win! Hooray!"))
INTRODUCTION = _line("introduction", N_("First the robot, and then you!"))
YOUR_TURN = _line("your-turn", N_("Your turn!"), N_("It's your go!"), N_("Over to you!"))
HINT = _line("hint-other", N_("Pick one that is not crossed out."))
FOLLOW_THE_HAND = _line("follow", N_("Follow the hand!"), N_("Do what the hand does!"))
HANDS_STILL = _line("hands-still", N_("Stop, and look!"), N_("Hands still, then slap!"))
NOT_THAT = _line("not-that", N_("Not that one. Try again!"), N_("Nearly! Have another go."))
WELL_DONE = _line("well-done", N_("Well done!"), N_("That's it!"), N_("Lovely!"), talk=Talk.CHAT)
