"""The screen on which people join, and the game starts."""

from functools import partial

from kakerlak.console import sounds
from kakerlak.console.art import hold
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.routes import Routes
from kakerlak.console.screens.gate import ask_a_grown_up
from kakerlak.console.views import lobby as view
from kakerlak.console.views import lobby_stage, room
from kakerlak.console.views.screen import MOVING_SECONDS, Key, Screen
from kakerlak.kit.stage.places import Place
from kakerlak.runner import NEVER
from kakerlak.ui import characters, effects, tunes
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import character_of
from kakerlak.ui.cues import menu_line
from kakerlak.ui.scene import HoldAction, Stage
from kakerlak.ui.table import Table
from kakerlak.ui.translation import N_

COUNTDOWN = 3
NUDGE_SECONDS = 7.0
LEADER_GONE_SECONDS = 20.0
"""When the leader has pressed nothing for this long, anybody may choose the game."""


class Lobby(Screen):
    """Gathers the players. A tap joins or waves, the cockroach starts, and all else is a hold.

    Its `seat` is the leader, who begins the next game and chooses it. With one who chooses, the
    others can slap and hold as they like.
    """

    name = "lobby"

    def __init__(self, stage: Stage, lineup: Lineup, greeter: Greeter, routes: Routes) -> None:
        super().__init__(stage)
        self.count = 0
        self._lineup = lineup
        self._greeter = greeter
        self._routes = routes
        self._counted_at = -NEVER
        self._started_by: int | None = None
        self._turned_away: int | None = None
        self._turned_away_at = -NEVER
        self._shelf_tapped_at = -NEVER
        self._unseated_by_jam: set[int] = set()

    def enter(self) -> None:
        self.began_at = self.stage.now
        self._follow_lineup()
        if self.count:
            self._count_from(self.count)
        elif self.seat is None:
            self.stage.play(menu_line(self._lineup.game.title), sounds.INVITATION)

    def press(self, press: Press) -> None:
        if press.seat not in self._lineup.people:
            self.join(press)
        elif self._greeter.tap(press) and not self.count:
            self._start(press.seat)
        elif press.button in (LEFT, RIGHT) and press.seat == self.seat:
            self._shelf_tapped_at = press.at

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        if not self._greeter.may_steer(seat):
            return None
        if (
            button is RIGHT
            and self._routes.offers_grown_ups
            and (self.stage.child_lock or not self.count)
        ):
            return hold("lock", partial(self._open_gate, seat))
        if self.count:
            # Whoever started may stop it only by a real hold, as their hand is still slapping.
            stops = seat == self.seat or (seat == self._started_by and self.stage.child_lock)
            return hold("back", self._wait) if stops and button is LEFT else None
        if button is LEFT:
            return self._shelf_action(seat)
        if button is DOWN:
            return hold("door", partial(self._leave, seat))
        return self._tomato_action(seat) if button is UP else None

    def list_keys(self) -> list[Key]:
        if self.seat is None:
            return [Key(UP, N_("Join in"), "plus")]
        if self.count:
            wait = Key(LEFT, N_("Wait"), "back", held=True)
            return [wait, Key(None, N_("Pause"), "pause", held=True)]
        if self._lineup.newcomers:
            label, icon = N_("Lesson"), "learn"
        elif self.stage.child_lock:
            label, icon = N_("Other animal"), "swap"
        else:
            label, icon = N_("Add a bot"), "robot"
        # A child who taps left or right expects another game, and is shown the hold.
        tapped = self.stage.now < self._shelf_tapped_at + MOVING_SECONDS
        shown = [
            Key(OK, N_("Start"), "play"),
            Key(LEFT, N_("Games"), "shelf", held=True, calls=tapped),
            Key(UP, label, icon, held=True),
            Key(DOWN, N_("Leave"), "door", held=True),
        ]
        if self._routes.offers_grown_ups:
            shown.append(Key(RIGHT, N_("Grown-ups"), "lock", held=True))
        return shown

    def places(self, table: Table) -> dict[int, Place]:
        return room.places_of(table, self._state().seats)

    def touch_number(self, number: int) -> None:
        if number in self._lineup.people and not self.count:
            self._change_character(number)

    def join(self, press: Press) -> None:
        self._unseated_by_jam.discard(press.seat)
        if not self._greeter.join(press):
            self._turned_away, self._turned_away_at = press.seat, self.stage.now
            return
        self._follow_lineup()
        if self.count:
            self._count_from(COUNTDOWN, quietly=True)

    def count_on_entering(self) -> None:
        self.count = COUNTDOWN if self._lineup.people and self._lineup.can_start else 0

    def stop_count_of(self, seat: int) -> None:
        """Stops a count that this seat began without meaning to, or that nobody is left for."""
        if seat == self._started_by or not self._lineup.people:
            self._stop_counting()

    def on_stuck(self, seat: int) -> None:
        if seat in self._lineup.people:
            self._unseated_by_jam.add(seat)
        self._lineup.leave(seat)
        self.stop_count_of(seat)
        self._follow_lineup()

    def take_back(self, seat: int) -> None:
        """Seats again somebody whose jammed button has come free, since they only leant on it."""
        is_out = seat in self._unseated_by_jam and seat not in self._lineup.people
        if is_out and self._lineup.has_device(seat):
            self.join(Press(seat, OK, self.stage.now))

    def lamps(self) -> frozenset[int]:
        return frozenset(self._lineup.seated)

    def draw(self, canvas: Canvas) -> None:
        view.draw(canvas, self._state())

    def next_frame(self) -> float:
        return view.next_frame(self._state())

    def draw_stage(self, canvas: Canvas) -> None:
        lobby_stage.draw(canvas, self._state())

    def next_stage_frame(self) -> float:
        return self.next_beat(self._counted_at, self._greeter.moved_at)

    def _state(self) -> view.LobbyState:
        return view.LobbyState(
            self,
            self._lineup,
            self._greeter.figures(),
            self.count,
            self._counted_at,
            self._turned_away,
            self._turned_away_at,
        )

    def _shelf_action(self, seat: int) -> HoldAction:
        """Returns a hold that opens the shelf, or that names the leader to anybody else."""
        leader = self._lineup.seated[self.seat or seat]
        active_at = max(self.stage.pressed_at.get(leader.seat, -NEVER), self.began_at)
        has_gone = self.stage.now >= active_at + LEADER_GONE_SECONDS
        if seat == leader.seat or has_gone or not self.stage.child_lock:
            return hold("shelf", partial(self._open_shelf, seat))
        return hold(character_of(leader), partial(self._name_leader, leader.seat))

    def _tomato_action(self, seat: int) -> HoldAction | None:
        lineup = self._lineup
        if lineup.newcomers:
            may_ask = seat in (self.seat, *lineup.newcomers)
            return hold("learn", self._routes.learn) if may_ask else None
        if not self.stage.child_lock:
            return hold("robot", self._add_bot)
        # A child with assists cannot change their animal, and the ring shows a heart instead.
        return hold(lineup.next_character(seat) or "heart", partial(self._change_character, seat))

    def _open_gate(self, seat: int) -> None:
        def enter_menus() -> None:
            self._stop_counting()
            self._routes.open_grown_ups(seat)

        ask_a_grown_up(self.stage, seat, enter_menus)

    def _open_shelf(self, seat: int) -> None:
        self.stage.play(tunes.CONFIRM)
        self._routes.open_shelf(seat)

    def _name_leader(self, leader: int) -> None:
        self._greeter.wave(leader)
        self.stage.play(characters.called(self._lineup.seated[leader]), sounds.LEADER_CHOOSES)

    def _start(self, seat: int) -> None:
        if self._lineup.can_start:
            self._started_by = seat
            self._count_from(COUNTDOWN)
        else:
            self.stage.play(tunes.REFUSE, sounds.INVITATION)

    def _wait(self) -> None:
        self.stage.play(tunes.BACK)
        self._stop_counting()

    def _stop_counting(self) -> None:
        self.count, self._started_by = 0, None
        self.cancel_timers()

    def _leave(self, seat: int) -> None:
        self.stage.play(sounds.GOODBYE)
        self._lineup.leave(seat)
        self._follow_lineup()

    def _add_bot(self) -> None:
        self.stage.play(characters.ROBOT.call if self._lineup.add_bot() else tunes.REFUSE)
        self._follow_lineup()

    def _change_character(self, seat: int) -> None:
        if character := self._lineup.next_character(seat):
            self._lineup.set_character(seat, character)
        self._greeter.introduce(seat)

    def _follow_lineup(self) -> None:
        self.seat = self._lineup.leader
        if not self.count:
            self.after(NUDGE_SECONDS, self._nudge)

    def _nudge(self) -> None:
        if self.seat is None or not self._lineup.can_start:
            self.stage.play(sounds.INVITATION)
        else:
            more = sounds.HOW_TO_LEARN if self._lineup.newcomers else sounds.HOW_TO_CHOOSE
            self.stage.play(sounds.HOW_TO_START, more)

    def _count_from(self, count: int, *, quietly: bool = False, at: float | None = None) -> None:
        """Counts down to the start. `at` is when `count` was due, so that no delays add up."""
        self.count, self._counted_at = count, self.stage.now if at is None else at
        if not count:
            self._routes.begin_match()
            return
        if not quietly:
            self.stage.play(effects.POP, sounds.HERE_WE_GO if count == COUNTDOWN else tunes.TICK)
        due = self._counted_at + 1
        self.at(due, partial(self._count_from, count - 1, at=due))
