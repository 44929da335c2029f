"""Salad's modes, its settings, and the assists that each character can have."""

from kakerlak.games.salad.rules import DECKS
from kakerlak.games.salad.views.oled.art import ART
from kakerlak.games.salad.views.stage.art import COVERS
from kakerlak.ui.game import Mode
from kakerlak.ui.options import Option, show_seconds
from kakerlak.ui.translation import N_


def _mode(key: str, title: str, line: str, *, solo: bool = False) -> Mode:
    return Mode(
        key=key,
        title=title,
        fewest=1 if solo else 2,
        most=1 if solo else 6,
        bots=not solo,
        picture=ART[f"mode-{key}"],
        stage_picture=COVERS[f"mode-{key}"],
        line=line,
    )


FAMILY = _mode("family", N_("Family game"), N_("Lots of time, and help for small ones."))
FULL = _mode("full", N_("Printed rules"), N_("The whole deck, as in the card game."))
QUICK = _mode("quick", N_("Quick game"), N_("Ten cards each, and three seconds."))
RUSH = _mode("rush", N_("Rush"), N_("Less time for every card."))
DUEL = _mode("duel", N_("Duel"), N_("Your clock runs. The quickest wins."))
STREAK = _mode("streak", N_("Solo streak"), N_("Play alone until your first mistake."), solo=True)
MODES = (FAMILY, FULL, QUICK, RUSH, DUEL, STREAK)

_SECONDS = (1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0)
_BEATS = (0.3, 0.5, 0.75, 1.0, 1.5)


def _time(
    key: str, label: str, default: float, choices: tuple[float, ...], limits: tuple[float, float]
) -> Option:
    return Option(
        key=key, label=label, default=default, choices=choices, limits=limits, show=show_seconds
    )


SECONDS = _time("seconds", N_("Time limit"), 3.0, _SECONDS, (0.5, 30))
BEAT = _time("beat", N_("Beat"), 0.5, _BEATS, (0.2, 5))
DECK = Option(key="deck", label=N_("Deck"), default="112+8", choices=tuple(DECKS))
TABOO = Option(key="taboo", label=N_("Taboo cards"), default=True)
COACH = Option(
    key="coach", label=N_("Coach"), icon="eye", default=False, line=N_("Shows what not to slap.")
)
AUTO_HANDICAP = Option(key="auto_handicap", label=N_("Auto handicap"), default=False)
FAMILY_SECONDS = _time("family_seconds", N_("Family time limit"), 6.0, _SECONDS, (0.5, 30))
FAMILY_BEAT = _time("family_beat", N_("Family beat"), 1.0, _BEATS, (0.2, 5))
BANK = _time("duel_seconds", N_("Duel clock"), 20.0, (10.0, 15.0, 20.0, 30.0, 45.0), (5, 120))
OWN_CARD = Option(key="own_card", label=N_("Turn own card"), default=False)
OPTIONS = (
    *(SECONDS, BEAT, DECK, TABOO, COACH, AUTO_HANDICAP),
    *(FAMILY_SECONDS, FAMILY_BEAT, BANK, OWN_CARD),
)

TIME = Option(
    key="time",
    label=N_("Time"),
    icon="clock",
    default=100,
    choices=(50, 75, 100, 150, 200),
    show="{}%".format,
)
CARDS = Option(
    key="cards",
    label=N_("Cards"),
    icon="cards",
    default=0,
    choices=(-5, -3, 0, 3, 5, 10),
    show="{:+}".format,
)
NO_FIBS = Option(
    key="no_fibs",
    label=N_("No fibs"),
    icon="smile",
    default=False,
    line=N_("The card is always the answer."),
)
SEAT_OPTIONS = (TIME, CARDS, COACH, NO_FIBS)
