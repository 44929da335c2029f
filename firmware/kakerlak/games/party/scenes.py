"""The party's own scenes: the scoreboard between its rounds, and the ceremony."""

from functools import partial

from kakerlak.games.party import rules, sounds
from kakerlak.games.party.host import Host, RoundBegan
from kakerlak.games.party.log import Round
from kakerlak.games.party.views import oled
from kakerlak.games.party.views import stage as stage_view
from kakerlak.games.party.views.board import COUNTED_SECONDS, Board, Phase
from kakerlak.kit import awards, records
from kakerlak.kit.art import ART
from kakerlak.kit.rounds.events import Over
from kakerlak.kit.stage.motion import BEAT
from kakerlak.kit.victory import Victory
from kakerlak.kit.views.facing import facing
from kakerlak.ui import effects
from kakerlak.ui.buttons import Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import menu_line
from kakerlak.ui.ending import Award, Result
from kakerlak.ui.scene import STAGE_FRAME, Scene, Stage
from kakerlak.ui.translation import N_

_SECONDS = {Phase.POINTS: 3.5, Phase.NEXT: 4.5, Phase.DRUM_ROLL: 2.5}
_UNWRAP_SECONDS = 0.5
_GREETING_SECONDS = 2.0
_JOINING_SECONDS = 3.5

_MOST_ROUNDS = Award(ART["trophy"], N_("Most games won"), sounds.MOST_ROUNDS, stage_icon="trophy")
_LAST_ROUND = Award(
    ART["award-brave"], N_("Won the last game"), sounds.LAST_ROUND, stage_icon="heart"
)
_A_ROUND = Award(ART["award-right"], N_("Games won"), sounds.A_ROUND, stage_icon="tick")


class Scoreboard(Scene):
    """Counts the last round's points and shows the next game. It waits for nobody."""

    name = "party"
    faces_seat = False

    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage)
        self.host = host
        self.phase = Phase.POINTS if host.rounds and not host.running else Phase.NEXT
        if host.is_over:
            self.phase = Phase.DRUM_ROLL
        self._began = self._ends_at = stage.now
        self._newcomers: set[int] = set()
        self._taught: Round | None = None
        # A round that was interrupted is checked now, while that can still be refused.
        self._resumed = host.running and self._scene_of(host.running)
        if host.replayed_rounds:
            self.idle_seconds = 3600.0

    def enter(self) -> None:
        self._newcomers.clear()
        self.host.tell_points()
        if self._resumed:
            self._play(self._resumed)
        elif self._taught:
            self._begin(self._taught)
        else:
            self._show(self.phase)

    def press(self, press: Press) -> None:
        if self.host.welcome(press):
            self.host.tell_points()
            self._ends_at = max(self._ends_at, self.stage.now + _JOINING_SECONDS)
            self.at(self._ends_at, self._go_on)
            self._newcomers.add(press.seat)
            self.after(_GREETING_SECONDS, self._newcomers.clear, name="greeting")

    def lamps(self) -> frozenset[int]:
        return frozenset(player.seat for player in self.host.players)

    def board(self) -> Board:
        return Board(self.host, self.phase, self.stage.now - self._began, self._newcomers)

    def draw(self, canvas: Canvas) -> None:
        oled.draw(canvas, self.board())

    def next_frame(self) -> float:
        return self.next_tick(self._began, oled.BEAT)

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw(canvas, self.board())

    def next_stage_frame(self) -> float:
        is_still = self.phase is Phase.NEXT and self.stage.now > self._began + _UNWRAP_SECONDS
        return self.next_tick(self._began, BEAT if is_still else STAGE_FRAME)

    def _show(self, phase: Phase) -> None:
        self.phase, self._began = phase, self.stage.now
        if phase is Phase.NEXT:
            cues = {0: sounds.WELCOME, rules.ROUNDS - 1: sounds.LAST_GAME}
            cue = cues.get(len(self.host.rounds), sounds.NEXT_GAME)
            spoken = self.stage.play(effects.POP, cue, menu_line(self.host.next_game.title))
        elif phase is Phase.POINTS:
            counted = effects.later(effects.SPARKLE, COUNTED_SECONDS)
            spoken = self.stage.play(effects.SWISH, counted, sounds.POINTS)
        else:
            spoken = self.stage.play(sounds.DRUM_ROLL)
        self._ends_at = self._began + max(_SECONDS[phase], spoken + 0.3)
        self.at(self._ends_at, self._go_on)

    def _go_on(self) -> None:
        if self.phase is Phase.POINTS:
            self._show(Phase.NEXT)
        elif self.phase is Phase.DRUM_ROLL:
            self.stage.replace(_ceremony(self.stage, self.host))
        elif lesson := self.host.lesson(round := self.host.deal()):
            self._taught = round
            self.stage.open(lesson)
        else:
            self._begin(round)

    def _begin(self, round: Round) -> None:
        # A lesson or a replay may have gone by with no press.
        if self._taught or self.host.replayed_rounds:
            self.stage.stay_awake()
        self.host.begin(round)
        self._play(self._scene_of(round))

    def _scene_of(self, round: Round) -> Scene:
        return self.host.play(round, partial(_show_scoreboard, self.stage, self.host))

    def _play(self, scene: Scene) -> None:
        rounds = self.host.rounds
        self.stage.emit(RoundBegan(len(rounds), rounds[-1].game.key))
        self.stage.replace(scene)


class Ceremony(Victory):
    """Puts the winners on the podium, and everybody else beside it."""

    name = "party-ceremony"
    show_seconds = 6.0

    def __init__(self, stage: Stage, host: Host, result: Result) -> None:
        self._host = host
        players, leaders = {p.seat: p for p in host.players}, rules.leaders(host.points)
        super().__init__(stage, host.match, result, [host.playing(players[s]) for s in leaders])

    def draw_stage(self, canvas: Canvas) -> None:
        seconds = self.stage.now - self.began
        with facing(canvas, self.seat):
            stage_view.draw_ceremony(canvas, self._host, seconds)


def _show_scoreboard(stage: Stage, host: Host) -> None:
    stage.replace(Scoreboard(stage, host))


def _ceremony(stage: Stage, host: Host) -> Ceremony:
    """Ends the party, and returns its last screen."""
    match, points = host.match, host.points
    winners, kept = rules.leaders(points), match.records
    credited = [seat for seat in points if host.is_credited(seat)]
    for player in (player for player in match.record.players if player.seat in credited):
        kept = records.with_best(kept, records.BEST, records.owner(player), points[player.seat])
        kept = records.with_win(kept, records.owner(player)) if player.seat in winners else kept
    own_wins = [set(round.winners) - set(round.stand_ins) for round in host.rounds]
    won = {seat: sum(seat in wins for wins in own_wins) for seat in points}
    given = awards.share_out(
        points,
        awards.best(_MOST_ROUNDS, won),
        awards.each(_LAST_ROUND, dict.fromkeys(own_wins[-1], 1), show=None),
        awards.each(_A_ROUND, won),
    )
    match.finish(kept)
    stage.emit(Over(list(winners)))
    winners = tuple(seat for seat in winners if seat in credited)
    return Ceremony(stage, host, Result(winners=winners, awards=given, scores=points))
