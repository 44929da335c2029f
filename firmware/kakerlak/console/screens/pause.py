"""The screen that covers a game until somebody goes on with it or quits."""

from functools import partial

from kakerlak.console import sounds
from kakerlak.console.art import hold
from kakerlak.console.match.greeter import Figure, Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.running_match import SavedMatch
from kakerlak.console.routes import Routes
from kakerlak.console.screens.gate import ask_a_grown_up
from kakerlak.console.screens.menu import Confirmation
from kakerlak.console.views import oled, pictures, room
from kakerlak.console.views.screen import Key, Screen
from kakerlak.kit.stage import art
from kakerlak.runner import NEVER
from kakerlak.ui import tunes, widgets
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE, character
from kakerlak.ui.scene import HoldAction, Stage, ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import N_, _

OWNED_SECONDS = 25.0
"""A pause belongs to the seat that made it, until that seat has pressed nothing for this long."""

_HINT_SECONDS = 3.0
_FACES_Y = 4


class Pause(Screen):
    """The seat that paused steers. Every player steers if it has gone, or the console paused.

    A lesson has no `match`. `awaited` is the seat whose turn it was.
    """

    name = "pause"
    deaf_seconds = 0.3
    survives_idle = True

    def __init__(
        self,
        stage: Stage,
        lineup: Lineup,
        greeter: Greeter,
        routes: Routes,
        match: SavedMatch | None,
        *,
        by: int | None,
        awaited: int | None,
    ) -> None:
        super().__init__(stage, by or next(iter(lineup.people), None))
        self._lineup = lineup
        self._greeter = greeter
        self._routes = routes
        self._match = match
        self._owner = by
        unplugged = (seat for seat in lineup.people if not lineup.has_device(seat))
        self._pointed = next(unplugged, by or awaited)

    def enter(self) -> None:
        self.began_at = self.stage.now
        self.stage.play(sounds.PAUSED)

    def interrupt(self) -> None:
        self.deaf_seconds = 0.0

    def press(self, press: Press) -> None:
        if press.button is OK and self._steers(press.seat):
            self._routes.unpause()
        elif press.button is LEFT and self._steers(press.seat) and (seat := self._seat_for_bot()):
            self._pointed = self._after(seat)
            self.began_at = self.stage.now
            self._greeter.wave(self._pointed)
        else:
            self._greeter.wave(press.seat)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        if not self._steers(seat):
            return None
        if button is DOWN:
            return hold("door", partial(self._quit, seat))
        if button is UP and (pointed := self._seat_for_bot()):
            return hold("robot", partial(self._hand_over, pointed))
        if button is RIGHT and self._routes.offers_grown_ups:
            open_settings = partial(self._routes.open_settings, seat)
            return hold("gear", partial(ask_a_grown_up, self.stage, seat, open_settings))
        return None

    def list_keys(self) -> list[Key]:
        shown = [Key(OK, N_("Go on"), "play")]
        if self._routes.offers_grown_ups:
            shown.append(Key(RIGHT, N_("Settings"), "gear", held=True))
        # A touch is over at once, so it cannot stand for the hold that quits.
        ask = partial(self._confirm_quitting, self.seat or 1)
        shown.append(Key(DOWN, N_("Quit"), "door", held=True, on_touch=ask))
        if seat := self._seat_for_bot():
            player, other = (self._lineup.seated[each] for each in (seat, self._after(seat)))
            offer = _("Robot for {name}").format(name=_(character(player).name))
            shown.append(Key(UP, offer, "robot", held=True, about=player))
            if other is not player:
                instead = _("Or {name}?").format(name=_(character(other).name))
                shown.append(Key(LEFT, instead, "robot", about=other))
        return shown

    def touch_number(self, number: int) -> None:
        if number in self._offered():
            self._hand_over(number)

    def draw(self, canvas: Canvas) -> None:
        figures, pointed = self._figures(), self._seat_for_bot()
        canvas.draw(ICONS["pause-24"], 0, 2)
        oled.faces(canvas, self, figures, oled.INDENT, _FACES_Y)
        canvas.draw(emblem(OK, 12), 2, 30)
        oled.go_bar(canvas, _("Go on"), 17, 31)
        if pointed and ticks(self.seconds, _HINT_SECONDS) % 2 == 0:
            place = [figure.player.seat for figure in figures].index(pointed)
            middle = oled.INDENT + place * oled.face_pitch(figures) + FACE_SIZE // 2
            canvas.draw_centred(ICONS["up"], middle, _FACES_Y + FACE_SIZE + 5)
            oled.hold_hint(canvas, self, (UP, _("A bot takes over")), 2, 44)
            widgets.hint(canvas, LEFT, _("Another player"), 2, widgets.FOOTER)
        else:
            oled.hold_hint(canvas, self, (DOWN, _("Quit")), 2, 44)
            if self._routes.offers_grown_ups:
                oled.hold_hint(canvas, self, (RIGHT, _("Settings")), 2, widgets.FOOTER)

    def next_frame(self) -> float:
        turn = self.next_tick(self.began_at, _HINT_SECONDS) if self._offered() else NEVER
        return min(turn, oled.next_hop(self, self._figures()))

    def draw_stage(self, canvas: Canvas) -> None:
        figures = {figure.player.seat: figure for figure in self._figures()}
        pointed = self._seat_for_bot()
        for seat, place in room.draw_room(canvas, figures, dark=True).items():
            with place.seen(canvas):
                if seat == pointed:
                    canvas.draw_centred(art.ICONS["spot"], 0, -3)
                room.draw_figure(canvas, self, figures[seat], small=place.small)
        cover = pictures.cover(self._lineup.game, paused=True)
        room.draw_choices(canvas, self, self.list_keys(), _("Pause"), cover)

    def next_stage_frame(self) -> float:
        return self.next_beat(self._greeter.moved_at)

    def _figures(self) -> list[Figure]:
        return self._greeter.figures(self._match.away if self._match else ())

    def _steers(self, seat: int) -> bool:
        owner = self._owner
        active_at = self.stage.pressed_at.get(owner or 0, -NEVER)
        is_owned = self.stage.now < active_at + OWNED_SECONDS
        return seat == owner or (self._lineup.is_playing(seat) and not is_owned)

    def _offered(self) -> tuple[int, ...]:
        match = self._match
        return tuple(
            seat for seat in sorted(self._lineup.seated) if match and match.can_stand_in(seat)
        )

    def _seat_for_bot(self) -> int | None:
        offered = self._offered()
        return self._pointed if self._pointed in offered else next(iter(offered), None)

    def _after(self, seat: int) -> int:
        offered = self._offered()
        return offered[(offered.index(seat) + 1) % len(offered)]

    def _hand_over(self, seat: int) -> None:
        assert self._match
        self._match.stand_in(seat)
        self._routes.unpause()

    def _quit(self, seat: int) -> None:
        """Quits at once for whoever paused or plays alone. Another child must pass the gate."""
        if not self.stage.child_lock:
            self._confirm_quitting(seat)
        elif seat == self._owner or len(self._lineup.people) <= 1:
            self.stage.play(tunes.BACK)
            self._routes.quit()
        else:
            ask_a_grown_up(self.stage, seat, self._routes.quit)

    def _confirm_quitting(self, seat: int) -> None:
        self.stage.play(tunes.BACK)
        question, leave = N_("Quit this game?"), self._routes.quit
        self.stage.open(Confirmation(self.stage, seat, question, leave, no="play", yes="door"))
