"""Carries out a script."""

import io
import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from kakerlak.app import Start
from kakerlak.console.match.start import find_game
from kakerlak.games import GAMES
from kakerlak.ui.buttons import Button
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH
from kakerlak.ui.events import Event
from kakerlak.ui.game import BadMatchError, Json, Player
from kakerlak_sim.errors import SimError, quoted
from kakerlak_sim.events import as_json
from kakerlak_sim.frontends.script import arguments as read
from kakerlak_sim.frontends.script import pads
from kakerlak_sim.frontends.script.lines import read_lines
from kakerlak_sim.frontends.script.setup import check_setup
from kakerlak_sim.frontends.script.watch import Watch
from kakerlak_sim.pictures import require_plugged, save_png, screenshot, to_image
from kakerlak_sim.session import Session


@dataclass(frozen=True)
class Echo(Event):
    """What the script asked to have printed."""

    kind = "echo"
    text: str


def run_script(session: Session, source: io.BufferedReader, name: str) -> None:
    interpreter = Interpreter(session)
    number = 1
    try:
        for line in read_lines(source):
            interpreter.carry_out(line)
            number += 1
    except (SimError, BadMatchError) as error:
        raise type(error)(f"{name}, line {number}: {error}") from None
    interpreter.finish()


class Interpreter:
    """Carries out one line at a time."""

    def __init__(self, session: Session) -> None:
        self._machine = session.machine
        self._watch = Watch(session, _print)
        self._setup: Json = {}
        self.commands: dict[str, Callable[[str], None]] = {
            "tap": self._tap,
            "down": self._down,
            "up": self._up,
            "touch": self._touch,
            "wait": self._wait,
            "until": self._until,
            "shot": self._shot,
            "screenshot": self._screenshot,
            "echo": self._echo,
            "unplug": self._unplug,
            "plug": self._plug,
            "powercut": self._powercut,
            "stall": self._stall,
            "pad": self._pad,
            "set": self._set,
            "start": self._start,
        }

    def carry_out(self, line: str) -> None:
        name, arguments = re.split(r"\s+|(?=#)|\Z", line, maxsplit=1)
        if not name:
            return
        if name.lower() not in self.commands:
            known = ", ".join(self.commands)
            raise SimError(f"there is no command {quoted(name)}; the commands are {known}")
        self.commands[name.lower()](arguments)

    def finish(self) -> None:
        self._watch.catch_up()

    def _tap(self, arguments: str) -> None:
        self._machine.tap(*self._switch("tap", arguments))
        self._watch.note_press()

    def _touch(self, arguments: str) -> None:
        x, y = read.expect("touch X Y", arguments)
        place = read.pixel(x, STAGE_WIDTH), read.pixel(y, STAGE_HEIGHT)
        require_plugged(self._machine.board.screen)
        switch = self._machine.touch_at(*place)
        if switch and switch[0] <= self._machine.config.wiring.buttons.seats:
            self._machine.tap(*switch)
        self._watch.note_press()

    def _down(self, arguments: str) -> None:
        self._machine.board.down(*self._switch("down", arguments))
        self._watch.note_press()

    def _up(self, arguments: str) -> None:
        self._machine.board.up(*self._switch("up", arguments))

    def _wait(self, arguments: str) -> None:
        (milliseconds,) = read.expect("wait MS", arguments)
        self._watch.wait(read.seconds(milliseconds))

    def _until(self, arguments: str) -> None:
        kinds = read.event_names(arguments)
        if kinds == {Echo.kind}:
            raise SimError("echo events come only from the script, so this would wait for ever")
        self._watch.until(kinds)

    def _shot(self, arguments: str) -> None:
        save_png(to_image(self._machine.board.picture()), read.png_path(arguments))

    def _screenshot(self, arguments: str) -> None:
        path = read.png_path(arguments)
        save_png(screenshot(self._machine.board.screen), path)

    def _echo(self, arguments: str) -> None:
        _print(as_json(self._machine.clock.now, Echo(read.text(arguments))))

    def _plug(self, arguments: str) -> None:
        board = self._machine.board
        match read.words(arguments):
            case ["display"]:
                board.plug_display()
            case ["screen"]:
                board.screen.plug()
            case ["speaker"]:
                board.speaker.plug()
            case ["pad", *_]:
                pads.plug(board.pads, arguments)
            case _:
                raise SimError("write it as: plug pad N, or plug display, screen or speaker")

    def _unplug(self, arguments: str) -> None:
        board = self._machine.board
        match read.words(arguments):
            case ["display"]:
                board.unplug_display()
            case ["screen"]:
                board.screen.unplug()
            case ["speaker"]:
                board.speaker.unplug()
            case ["pad", number]:
                board.pads.unplug(pads.number_of(number))
            case _:
                raise SimError("write it as: unplug pad N, or unplug display, screen or speaker")

    def _powercut(self, arguments: str) -> None:
        read.expect("powercut", arguments)
        self._watch.forget()
        self._machine.powercut()

    def _stall(self, arguments: str) -> None:
        (milliseconds,) = read.expect("stall MS", arguments)
        self._machine.stall(read.seconds(milliseconds))

    def _pad(self, arguments: str) -> None:
        pads.report(self._machine.board.pads, arguments)
        self._watch.note_press()

    def _set(self, arguments: str) -> None:
        key, value = read.key_and_value(arguments)
        self._setup[key] = value

    def _start(self, arguments: str) -> None:
        words = read.words(arguments)
        if len(words) < 3:
            raise SimError("write it as: start GAME MODE SEAT...")
        game, mode, *seats = words
        if self._machine.halted:
            raise SimError("the console has been shut down; powercut boots it again")
        players = tuple(Player(self._seat(seat)) for seat in seats)
        setup, self._setup = self._setup, {}
        self._watch.forget()
        check_setup(setup, find_game(GAMES, game), mode, players, self._machine.config.table)
        self._machine.app.start(Start(game, players, mode, setup))

    def _switch(self, command: str, arguments: str) -> tuple[int, Button]:
        seat, button = read.expect(f"{command} SEAT BUTTON", arguments)
        if not self._machine.config.wiring.buttons.seats:
            raise SimError('with wiring = "none" there are no switches; use plug pad and pad')
        return self._seat(seat), read.button(button)

    def _seat(self, word: str) -> int:
        return read.seat(word, self._machine.config.wiring.seats)


def _print(event: Json) -> None:
    # A program may be waiting for the line on a pipe.
    print(json.dumps(event), flush=True)
