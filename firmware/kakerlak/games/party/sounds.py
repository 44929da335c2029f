"""What a party plays and says."""

from kakerlak.ui.cues import Cue
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import tune

_NEXT = tune("G5:80 C6:80 E6:80 G6:160")

WELCOME = Cue("party-welcome", _NEXT, (N_("Welcome to the party! Here is our first game."),))
POINTS = Cue("party-points", tune("E6:50 -:40 G6:50 -:40 C7:110"), (N_("Here come your points!"),))
NEXT_GAME = Cue("party-next", _NEXT, (N_("Here is the next game."),))
LAST_GAME = Cue(
    "party-last",
    tune("C6:90 -:40 C6:90 -:40 C6:90 -:40 G6:260"),
    (N_("The last game! Anybody can still win."),),
)
DRUM_ROLL = Cue("party-drum-roll", tune("C5:30 -:30 " * 14), (N_("Who has won the party?"),))
MOST_ROUNDS = Cue("party-most-rounds", words=(N_("You won the most games!"),))
LAST_ROUND = Cue("party-last-round", words=(N_("You won the last game!"),))
A_ROUND = Cue("party-a-round", words=(N_("You were a winner too!"),))
