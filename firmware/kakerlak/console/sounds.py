"""What the console's own screens play and say."""

import sys
from collections.abc import Iterable

from kakerlak.console.settings import OPTIONS
from kakerlak.kit import awards
from kakerlak.kit import sounds as kit_sounds
from kakerlak.ui import tunes
from kakerlak.ui.characters import CHARACTERS, ROBOT
from kakerlak.ui.cues import Cue, Talk, cues_in, menu_line
from kakerlak.ui.game import FAMILY_MODE, Game
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import tune
from kakerlak.ui.words import WORDS

WELCOME = Cue("welcome", words=(N_("Hello! To learn the game, slap the big cockroach button."),))
RESUME = Cue("resume", words=(N_("Your game is still here. Slap the cockroach to go on."),))
INVITATION = Cue("invitation", words=(N_("Who wants to play? Slap a button!"),))
HOW_TO_START = Cue("how-to-start", words=(N_("Is everyone here? Then slap the cockroach!"),))
HOW_TO_CHOOSE = Cue("how-to-choose", words=(N_("For another game, hold down the cauliflower."),))
HOW_TO_LEARN = Cue("how-to-learn", words=(N_("To learn the game, hold down the tomato."),))
HOW_TO_PICK = Cue(
    "how-to-pick", words=(N_("Slap the lettuce to see more. Slap the cockroach to pick."),)
)
LEADER_CHOOSES = Cue("leader-chooses", words=(N_("You choose the game!"),))
LESSON_OFFER = Cue("lesson-offer", words=(N_("To learn this game, slap the cockroach."),))
NEXT_GROUP = Cue("next-group", words=(N_("Are you the same players? Then slap the cockroach."),))
ONE_AT_A_TIME = Cue("one-at-a-time", tunes.REFUSE, (N_("One at a time. You are next!"),))
THIS_LOUD = Cue("this-loud", tunes.MOVE, (N_("This is how loud I am."),))
HERE_WE_GO = Cue(
    "here-we-go", tunes.TICK, (N_("Here we go!"), N_("Get ready!"), N_("Hands ready!")), Talk.CHAT
)
GOODBYE = Cue("goodbye", tunes.BACK, (N_("See you later!"),), Talk.CHAT)
WELCOME_BACK = Cue("welcome-back", words=(N_("Welcome back!"),), talk=Talk.CHAT)
PAUSED = Cue("paused", words=(N_("Time for a break. Slap the cockroach to go on."),))
STANDINGS = Cue("standings", words=(N_("Here are your wins so far."), N_("Look at all your wins!")))
HANDICAP = Cue(
    "handicap", tune("E6:60 -:30 E6:60 -:30 A6:120"), (N_("Next time, the game evens things out."),)
)
PLAY_AGAIN = Cue(
    "play-again",
    words=(N_("Slap the cockroach to play again."), N_("One more game? Slap the cockroach!")),
)
LEARN_PAD = Cue("learn-pad", words=(N_("Press a button for each picture."),))
ASK_A_GROWN_UP = Cue("ask-a-grown-up", tunes.REFUSE, (N_("Oops! Ask a grown-up to look."),))
SPEAKER_TEST = Cue("speaker-test", tunes.CONFIRM, (N_("Hello! Can you hear me?"),))
OWNERS_CODE = Cue("owners-code", tunes.CONFIRM, (N_("Enter the owner's code."),))
SHUTTING_DOWN = Cue(
    "shutting-down", tune("C7:150 G6:150 E6:150 C6:400"), (N_("Shutting down. Goodbye!"),)
)

ESSENTIAL = (
    *(WELCOME, INVITATION, HOW_TO_START, kit_sounds.YOUR_TURN, kit_sounds.INTRODUCTION),
    *(kit_sounds.FOLLOW_THE_HAND, kit_sounds.NOT_THAT, kit_sounds.HINT, kit_sounds.HANDS_STILL),
    *(kit_sounds.WINS, PLAY_AGAIN, HOW_TO_CHOOSE, HOW_TO_PICK, LESSON_OFFER, PAUSED),
)
"""What a child needs to hear in any game, the most needed first."""

# The labels that are written in the menus' own code. A test finds any that is missing here.
_LABELS = (
    *("Settings", "Unfinished game", "Learn to play", "Records", "Player", "Animal", "No", "Yes"),
    *("Seats and assists", "Games", "New group"),
    *("Shut down", "Service", "Clear a player", "Reset", "Empty seat"),
    *("Buttons", "Display", "Buzzer", "Speaker", "Lamps", "Diodes", "Learn wires"),
)


def spoken_cues(games: Iterable[Game]) -> list[Cue]:
    """Returns every cue with words that the console or these games can play, each once."""
    cues = [*cues_in(sys.modules[__name__]), *(c.called for c in (*CHARACTERS.values(), ROBOT))]
    cues += (*cues_in(kit_sounds), *(award.cue for award in awards.READY_MADE))
    cues += WORDS.values()
    labels = [*_LABELS, FAMILY_MODE.title, *(option.label for option in OPTIONS)]
    for game in games:
        cues += game.cues()
        labels += [game.title, *(mode.title for mode in game.modes)]
        labels += [mode.line for mode in game.modes if mode.line]
        labels += [option.label for option in (*game.options, *game.seat_options)]
    cues += map(menu_line, labels)
    # The first cue of a name counts, so that no game can change one of the console's lines.
    return list({cue.name: cue for cue in reversed(cues) if cue.words}.values())


def own_cues(game: Game) -> list[Cue]:
    """Returns the cues whose clips a game carries: all of its own that the console lacks."""
    consoles = {cue.name for cue in spoken_cues(())}
    return [cue for cue in spoken_cues([game]) if cue.name not in consoles]
