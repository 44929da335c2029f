"""The last screen of a match or a solo streak, and the figures behind it."""

from kakerlak.games.salad import awards, handicap, records, sounds
from kakerlak.games.salad.art import ART
from kakerlak.games.salad.high_scores import draw_streaks
from kakerlak.games.salad.mistake import RULES, rule_picture
from kakerlak.games.salad.referee import Referee
from kakerlak.ui import hand, tunes, widgets
from kakerlak.ui.buttons import DOWN, LEFT, OK, UP, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import called, face
from kakerlak.ui.ending import Celebration, HandicapChange, Result
from kakerlak.ui.game import Json, Match, Player
from kakerlak.ui.options import show_seconds
from kakerlak.ui.scene import Scene, Stage, ticks
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _, ngettext

_TWINKLE_STEPS = 3
_STARS = ((0, 1), (41, 26), (41, 1), (0, 26))


def ending(stage: Stage, match: Match, referee: Referee, winner: int, before: Json) -> Scene:
    """Returns the scene that ends a finished match. `before` has the records as they were."""
    players = match.record.players
    by_seat = {player.seat: player for player in players}
    old, new = handicap.leads(players, before), handicap.leads(players, match.records)
    solo = referee.terms.sudden_death
    result = Result(
        winners=() if solo else (winner,),
        awards=awards.choose(referee.turns, players, before),
        handicaps={
            seat: HandicapChange(ART["extra-cards"], old[seat], new[seat])
            for seat in by_seat
            if old[seat] != new[seat]
        },
        details=lambda seat: Figures(stage, referee, by_seat, seat),
    )
    if not solo:
        return Winner(stage, match, result, by_seat[winner])
    score = records.streak(records.own_turns(referee.turns, winner))
    place = None if by_seat[winner].bot else records.rank(before, score)
    return StreakEnding(stage, match, result, by_seat[winner], score, place)


class _Ending(Celebration):
    """A last screen about one player, which offers the rematch once the slapping has died down."""

    def __init__(self, stage: Stage, match: Match, result: Result, player: Player) -> None:
        super().__init__(stage, match, result)
        people = [each.seat for each in match.record.players if not each.bot]
        self.seat = next(iter(people), None) if player.bot else player.seat
        self.player = player
        self.began = stage.now

    def lamps(self) -> frozenset[int]:
        return frozenset({self.player.seat})

    def next_frame(self) -> float:
        return self.next_tick(self.began, hand.STEP)


class Winner(_Ending):
    """Shows the winner's face beside the trophy."""

    name = "winner"

    def enter(self) -> None:
        spoken = self.stage.play(sounds.WIN, called(self.player), sounds.WINS)
        self.show_seconds = max(Celebration.show_seconds, spoken)
        super().enter()

    def draw(self, canvas: Canvas) -> None:
        beat = ticks(self.stage.now - self.began, hand.STEP) // _TWINKLE_STEPS % 2
        canvas.backdrop("i")
        canvas.draw(ART["trophy"], 9, 4)
        for x, y in _STARS[beat * 2 :][:2]:
            canvas.draw(ICONS["star"], x, y, colour="y")
        canvas.draw(face(self.player).scaled(3), 52, 2 * beat)
        canvas.text(_("wins!"), 25, 41, align="centre", room=50, colour="y")
        if self.listening:
            canvas.text(_("Play again"), 99, 55, align="right", room=99)
            hand.draw(canvas, OK, 102, 38, self.stage.now - self.began, size=hand.SMALL)


class StreakEnding(_Ending):
    """Shows a solo streak's count beside the best streaks. `place` is its rank among them."""

    name = "streak"
    show_seconds = 5.0

    def __init__(
        self,
        stage: Stage,
        match: Match,
        result: Result,
        player: Player,
        score: int,
        place: int | None,
    ) -> None:
        super().__init__(stage, match, result, player)
        self._table = records.high_scores(match.records)
        self._score = score
        self._place = place

    def enter(self) -> None:
        if self._place is None:
            self.stage.play(sounds.STREAK_OVER)
        else:
            self.stage.play(sounds.WIN, called(self.player), sounds.HIGH_SCORE)
        super().enter()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("i")
        canvas.text(str(self._score), 27, 1, align="centre", scale=3, colour="y")
        canvas.text(_("in a row"), 27, 24, align="centre", room=56)
        canvas.draw(face(self.player).scaled(2), 11, 32)
        draw_streaks(canvas, self._table, 56, 1, mark=self._place)
        if self.listening:
            canvas.text(_("Play again"), 100, 55, align="right", room=57)
            hand.draw(canvas, OK, 102, 42, self.stage.now - self.began, size=hand.SMALL)


class Figures(Scene):
    """A page of figures for each player, starting with the one who asked."""

    name = "figures"

    def __init__(
        self, stage: Stage, referee: Referee, players: dict[int, Player], seat: int
    ) -> None:
        super().__init__(stage)
        self.seat = seat
        self._referee = referee
        self._players = players
        self._page = referee.seats.index(seat) if seat in referee.seats else 0

    def press(self, press: Press) -> None:
        if press.seat != self.seat:
            return
        if press.button in (LEFT, OK):
            self.stage.play(tunes.BACK)
            self.stage.close()
        else:
            self.stage.play(tunes.MOVE)
            self._page = (self._page + (-1 if press.button is UP else 1)) % len(self._referee.seats)

    def draw(self, canvas: Canvas) -> None:
        seat = self._referee.seats[self._page]
        tally = records.tally(self._referee.turns, seat)
        canvas.backdrop("n")
        canvas.draw(face(self._players[seat]), 5, 1)
        mistakes = ngettext("{number} mistake", "{number} mistakes", tally.mistakes)
        canvas.draw(ICONS["cross"], 32, 0)
        canvas.text(mistakes.format(number=tally.mistakes), 44, 1, room=84)
        canvas.draw(ICONS["clock"], 32, 10)
        time = (
            "–" if tally.milliseconds is None else show_seconds(round(tally.milliseconds / 1000, 2))
        )
        canvas.text(_("usually {time}").format(time=time), 44, 11, room=84)
        if tally.worst:
            canvas.draw(rule_picture(tally.worst), 0, 20)
            canvas.text(_("Most often:"), 32, 23, room=96)
            canvas.paragraph(_(RULES[tally.worst]), 32, 33, width=96, lines=2, align="left")
        else:
            canvas.draw(ICONS["star"].scaled(2), 4, 27)
            canvas.text(_("Flawless!"), 32, 33, room=96)
        widgets.steering(canvas, LEFT, *((UP, DOWN) if len(self._referee.seats) > 1 else ()))
