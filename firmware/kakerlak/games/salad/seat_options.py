"""The assists and handicaps that the seats menu offers for each character."""

from kakerlak.ui.options import Option
from kakerlak.ui.translation import N_

TIME = Option(
    key="time", label=N_("Time"), default=100, choices=(100, 150, 200, 50, 75), show="{}%".format
)
CARDS = Option(
    key="cards", label=N_("Cards"), default=0, choices=(0, 3, 5, 10, -5, -3), show="{:+}".format
)
COACH = Option(key="coach", label=N_("Coach"), default=False)
NO_FIBS = Option(key="no_fibs", label=N_("No fibs"), default=False)
SEAT_OPTIONS = (TIME, CARDS, COACH, NO_FIBS)
