"""Which game and mode are chosen, and who sits where."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from kakerlak.console.match.roster import Roster, section_of
from kakerlak.console.settings import CONSOLE, Settings
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.game import BOT_STRENGTHS, Game, MatchRecord, Mode, Player
from kakerlak.ui.options import Option
from kakerlak.ui.scene import Stage

_STRENGTH = Option(key="bot", label="", default=BOT_STRENGTHS[0], choices=BOT_STRENGTHS)


@dataclass(frozen=True)
class Assists:
    """A player's assists in the chosen game, whose values the settings keep in `section`."""

    player: Player
    section: str
    options: tuple[Option, ...]


class Lineup:
    """The next match as far as it is decided: its game, its mode and its players."""

    def __init__(
        self,
        stage: Stage,
        games: Mapping[str, Game],
        settings: Settings,
        roster: Roster,
        has_device: Callable[[int], bool],
    ) -> None:
        self.seated: dict[int, Player] = {}
        """In the order of joining. It is the stage's `players` too, so it changes in place."""
        self.all_games = games
        self.roster = roster
        self.last_starter: int | None = None
        self.has_device = has_device
        self.lesson_answered = False
        """The table has said yes or no to the next match's lesson, so nobody is asked again."""
        self.lesson_put_off = False
        """Only a tap said no, so the players stay newcomers through the next match."""
        self._stage = stage
        self._settings = settings
        self._modes = {
            f"{game.key}.{mode.key}": (game, mode)
            for game in games.values()
            for mode in self.playable(game)
        }
        keys = tuple(self._modes)
        self._last = Option(key="mode", label="", default=keys[0], choices=keys)
        self.reset()

    @property
    def seats(self) -> range:
        return self._stage.table.seats

    @property
    def games(self) -> list[Game]:
        """The games that this table has enough seats for."""
        return [game for game in self.all_games.values() if self.playable(game)]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in self.seated.items() if not player.bot]

    @property
    def has_room(self) -> bool:
        return len(self.seated) < min(self.mode.most, len(self.seats))

    @property
    def has_room_for_a_bot(self) -> bool:
        return self.mode.bots and self.has_room

    @property
    def newcomers(self) -> list[int]:
        """The seats to which the chosen game's lesson is offered."""
        if self.lesson_answered:
            return []
        return [seat for seat, each in self.seated.items() if self.roster.is_new(self.game, each)]

    @property
    def bots_needed(self) -> int:
        return max(self.mode.fewest - len(self.seated), 0) if self.mode.bots else 0

    @property
    def can_start(self) -> bool:
        """There are enough players, or bots will make up the number."""
        return len(self.seated) + self.bots_needed >= self.mode.fewest

    @property
    def starter(self) -> int | None:
        """The first to join, and after a match the next seat clockwise from its starter."""
        if (last := self.last_starter) is None:
            return next(iter(self.people), None)
        return min(self.seated, key=lambda seat: (seat <= last, seat), default=None)

    @property
    def leader(self) -> int | None:
        """The person who chooses the next game: its starter, unless that is a bot."""
        people = self.people
        return self.starter if self.starter in people else next(iter(people), None)

    def is_playing(self, seat: int) -> bool:
        """Returns whether this seat has a say in the game. Every seat has, where only bots play."""
        people = self.people
        return seat in people or not people

    def reset(self) -> None:
        """Empties the table, and goes back to the stored game and mode."""
        self.clear()
        self.roster.read()
        self.game, self.mode = self._modes[str(self._settings.get(CONSOLE, self._last))]

    def clear(self) -> None:
        self.seated.clear()
        self.last_starter = None
        self.lesson_answered = self.lesson_put_off = False

    def playable(self, game: Game) -> list[Mode]:
        return [mode for mode in game.modes if mode.fewest <= len(self.seats)]

    def choose(self, game: Game, mode: Mode, chooser: int | None = None) -> None:
        """Changes the game, and unseats whoever no longer fits.

        Bots go first, and then the last to join, but never `chooser`.
        """
        self.game, self.mode = game, mode
        self.lesson_answered = self.lesson_put_off = False
        bots = [seat for seat, player in self.seated.items() if player.bot and mode.bots]
        staying = sorted([*self.people, *bots], key=lambda seat: seat != chooser)[: mode.most]
        self.seat_all([player for seat, player in self.seated.items() if seat in staying])

    def begin(self, game: Game, record: MatchRecord) -> None:
        """Seats a match's players, and makes its game the one that the console starts with."""
        self.seat_all(record.players)
        self.last_starter = record.players[0].seat
        if not self.lesson_put_off:
            self.roster.note_met(game, record.players)
        self.choose(game, game.mode(record.mode))
        self._settings.set(CONSOLE, self._last, f"{game.key}.{record.mode}")

    def with_characters(self, players: Iterable[Player]) -> tuple[Player, ...]:
        """Gives each person who has none the character that their seat had last."""
        cast = list(players)
        for place, player in enumerate(cast):
            if not (player.bot or player.character):
                usual = self.roster.usual(player.seat, [other.character for other in cast])
                cast[place] = replace(player, character=usual)
        return tuple(cast)

    def sitter(self, seat: int) -> Player:
        """Returns who sits at this seat, or the person who would if they joined."""
        newcomer = Player(seat, character=self.roster.usual(seat, self._characters()))
        return self.seated.get(seat, newcomer)

    def assists(self) -> list[Assists]:
        """Returns the assists of each seat's person, or of whoever would sit there."""
        people = (player for player in map(self.sitter, self.seats) if not player.bot)
        return [Assists(p, section_of(self.game, p), self.game.seat_options) for p in people]

    def is_free(self, character: str) -> bool:
        return character not in self._characters()

    def next_character(self, seat: int) -> str | None:
        """Returns the character that a child's hold changes to.

        Assists belong to characters, so only a grown-up may give or take one that has any.
        """
        keys, own = list(CHARACTERS), self.seated[seat].character
        after = keys.index(own) + 1
        others = (key for key in keys[after:] + keys if self.is_free(key))
        if self._has_assists(own):
            return None
        return next((key for key in others if not self._has_assists(key)), None)

    def set_character(self, seat: int, character: str) -> None:
        player = Player(seat, character=character)
        if seat not in self.people:
            # Their gamepad has gone while a grown-up was choosing.
            return
        # It is the same child, who has not forgotten how to play.
        if not self.roster.is_new(self.game, self.seated[seat]):
            self.roster.note_met(self.game, [player])
        self._sit(player)

    def _has_assists(self, character: str) -> bool:
        player = Player(1, character=character)
        return any(self.roster.is_assisted(game, player) for game in self.all_games.values())

    def _characters(self) -> list[str]:
        return [player.character for player in self.seated.values()]

    def _sit(self, player: Player) -> None:
        self.seated[player.seat] = self.roster.with_assists(self.game, player)
        self.roster.remember(player)

    def seat_all(self, players: Iterable[Player]) -> None:
        self.seated.clear()
        self.seated.update((player.seat, player) for player in players)

    def join(self, seat: int) -> bool:
        """Seats a person, in a bot's place if there is no other. Returns false if it is full."""
        self.seated.pop(seat, None)
        if not self.has_room:
            bots = [other for other, player in self.seated.items() if player.bot]
            if not bots:
                return False
            del self.seated[bots[-1]]
        self._sit(self.sitter(seat))
        return True

    def leave(self, seat: int) -> None:
        self.seated.pop(seat, None)
        if not self.people:
            self.clear()

    def move(self, seat: int, to: int) -> None:
        """Moves a person to another seat. A bot that sits there gives way."""
        self.seated.pop(to, None)
        self.seat_all([replace(p, seat=to) if p.seat == seat else p for p in self.seated.values()])
        self.roster.remember(self.seated[to])

    def add_bot(self) -> bool:
        if not self.has_room_for_a_bot:
            return False
        free = next(seat for seat in self.seats if seat not in self.seated)
        self.seated[free] = Player(free, int(self._settings.get(CONSOLE, _STRENGTH)))
        return True

    def set_bot(self, seat: int, strength: int) -> None:
        """Seats a bot, or with a strength of 0 empties the seat. Later bots are as strong."""
        self.seated.pop(seat, None)
        if strength:
            self.seated[seat] = Player(seat, strength)
            self._settings.set(CONSOLE, _STRENGTH, strength)

    def players(self) -> tuple[Player, ...]:
        """Adds any bots that are needed, and returns all players clockwise from the starter."""
        first = self.starter or 0
        for _ in range(self.bots_needed):
            self.add_bot()
        return clockwise(self.seated.values(), first)


def clockwise(players: Iterable[Player], first: int) -> tuple[Player, ...]:
    """Returns the players in the order of their seats, beginning at seat `first`."""
    return tuple(sorted(players, key=lambda player: (player.seat < first, player.seat)))
