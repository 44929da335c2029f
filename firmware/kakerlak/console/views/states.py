"""What each of the console's screens shows. The OLED's view and the stage's draw the same state.

Texts are already translated. A field that ends in `_at` is a time on the clock of `now`, and is
-NEVER if the thing has not happened. The constants are what a touch can choose.
"""

from dataclasses import dataclass

from kakerlak.runner import NEVER
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.ending import Award, HandicapChange
from kakerlak.ui.game import Player

YES = "yes"
NO = "no"
BACK = "back"
SHELF = "shelf"
LEARN = "learn"
GROWN_UPS = "grown-ups"
DETAILS = "details"
QUIT = "quit"
MORE = "more"
LESS = "less"
LEAVE = "leave"
ADD_BOT = "add-bot"


@dataclass(frozen=True, kw_only=True)
class State:
    """What every screen knows. With `child_lock` on, a hint says to hold its button."""

    now: float
    began_at: float
    child_lock: bool

    @property
    def seconds(self) -> float:
        """How long the screen has been on top."""
        return self.now - self.began_at


@dataclass(frozen=True, kw_only=True)
class Figure:
    """Somebody at the table. A touch on them chooses their seat's number."""

    player: Player
    joined_at: float = -NEVER
    """When they joined, or last changed their animal."""
    seated_at: float = -NEVER
    waved_at: float = -NEVER
    leads: bool = False
    """They begin the next game, and choose it. In a pause, they are the one who paused."""
    assisted: bool = False
    away: bool = False
    """A bot is playing for them."""
    unplugged: bool = False
    """Their gamepad has gone."""
    wins: int = 0


@dataclass(frozen=True, kw_only=True)
class Box:
    """A thing on the shelf: a game (48 × 48), or a mode, its lesson or its records (24 × 24).

    `kind` is "game", "unfinished", "mode", "learn" or "records".
    """

    kind: str
    title: str
    picture: Bitmap
    stage_picture: Bitmap
    icon: Bitmap | None = None
    """A game's small picture, of 24 × 24."""
    line: str = ""
    most: int = 0
    """How many can play."""


@dataclass(frozen=True, kw_only=True)
class LobbyState(State):
    """The lobby.

    Touches: YES starts, and SHELF, LEARN, ADD_BOT, LEAVE, GROWN_UPS; during the count, BACK.
    """

    game: Box
    mode: Box
    others: tuple[Box, ...]
    """The rest of the shelf, to show that there is more to play."""
    figures: tuple[Figure, ...]
    needs_bots: bool
    offers_lesson: bool
    """An animal at the table has never met this game."""
    count: int
    """3, 2 or 1 while the game is about to start, and otherwise 0."""
    counted_at: float
    turned_away_at: float
    """When a newcomer last found the game full."""
    shelf_tapped_at: float
    """When somebody last tapped left or right, as if that would bring another game."""


@dataclass(frozen=True, kw_only=True)
class ShelfState(State):
    """The games, or the inside of one `game`. Touches: a box's index picks it, and BACK."""

    boxes: tuple[Box, ...]
    index: int
    came_from: int
    moved_at: float
    chooser: Player
    game: Box | None


@dataclass(frozen=True, kw_only=True)
class OfferState(State):
    """A question that the cockroach says yes to. Touches: YES, NO, and a language's key.

    `kind` is "welcome", "lesson", "resume" or "next-group".
    """

    kind: str
    question: str
    yes: str
    no: str
    no_is_held: bool
    """Saying no takes a hold of the cauliflower, where otherwise any vegetable's tap does."""
    game: Box | None = None
    figures: tuple[Figure, ...] = ()
    flags: tuple[tuple[Button, str], ...] = ()
    """Each language's key, with the vegetable that is held to choose it."""
    language: str = ""


@dataclass(frozen=True, kw_only=True)
class GateState(State):
    """The gate for grown-ups. Touches: a button's name answers, and BACK is everywhere else.

    `word` names the button to press. Nothing but the word may give that button away.
    """

    word: str
    done: int
    steps: int


@dataclass(frozen=True, kw_only=True)
class Row:
    """A line of a menu. It leads to another screen if it has no `value`."""

    label: str
    value: str
    locked: bool
    picture: Bitmap | None
    icon: str = ""
    """Names the stage's icon for the line, which is shown in place of the `picture`."""


@dataclass(frozen=True, kw_only=True)
class MenuState(State):
    """A menu. Touches: a row's index chooses it, MORE and LESS move the pointer, and BACK."""

    title: str
    rows: tuple[Row, ...]
    index: int


@dataclass(frozen=True, kw_only=True)
class DialState(State):
    """A value that is being changed: `place` of `places`, from the lowest.

    Touches: MORE, LESS, YES keeps it, and BACK drops it.
    """

    label: str
    value: str
    place: int
    places: int
    picture: Bitmap | None
    line: str
    """Explains the setting, or is empty."""


@dataclass(frozen=True, kw_only=True)
class PauseState(State):
    """The pause. Touches: YES goes on, a seat's number hands it to a bot, QUIT and GROWN_UPS."""

    game: Box
    figures: tuple[Figure, ...]
    offered: tuple[int, ...]
    """The seats that a bot could take."""
    pointed: int | None
    """The one of them that a hold of the tomato hands over."""


@dataclass(frozen=True, kw_only=True)
class StandingsState(State):
    """The evening's wins, with the most first, or a page about one `player`.

    Touches: YES plays again, BACK is the lobby, DETAILS, and MORE plays again before `ready`.
    """

    figures: tuple[Figure, ...]
    viewer: int | None
    """The seat that a flat screen is turned to."""
    player: Player | None
    award: Award | None
    handicap: HandicapChange | None
    ready: bool
    """The pages are over, so the cockroach plays again."""
    queued: bool = False
    """Somebody has slapped the cockroach, so the rematch follows the pages."""
    offers_lesson: bool = False
    """A newcomer has never met this game. LEARN, or a hold of the tomato, starts its lesson."""
    has_details: bool
    score: int | None
    """A game for one player shows this score, and the `best`, in place of wins."""
    best: int | None


@dataclass(frozen=True, kw_only=True)
class NoticeState(State):
    """A message beside a picture. Touches: YES."""

    picture: Bitmap
    text: str
    stuck: Button | None = None
