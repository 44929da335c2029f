"""Two players at the virtual machine. They see only the bus, the lamps and the journal."""

import re
from random import Random
from uuid import uuid4

from kakerlak import cli
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.games.salad.views.oled import table as table_view
from kakerlak.ui.buttons import Button
from kakerlak.ui.sprites import emblem
from kakerlak_sim.board.controller import Panel
from tests.boot.vm import wait_for
from tests.firmware.bootfs.cards import flash

CONFIG_FILE = "/boot/firmware/kakerlak.toml"
FIRST_BOOT_LOG = "/boot/firmware/kakerlak-first-boot.log"
MATRIX, DIRECT = default_wiring("matrix"), default_wiring("direct", seats=2, lamps=True)
CARDS_TO_WIN = 19
VEGETABLES = [button for button in Button if button is not Button.COCKROACH]

_WIRINGS = {
    "matrix": '[buttons]\nwiring = "matrix"\n',
    "direct": '[buttons]\nwiring = "direct"\nseats = 2\n[lamps]\nenabled = true\n',
    "pads": '[buttons]\nwiring = "none"\n',
}
# The players answer only as fast as the host runs.
# Music would hide the word that the tests look for in the speaker's samples.
_PATIENT = "[console]\nmusic = false\n[salad]\nfamily_seconds = 30\nfamily_beat = 0.5\n"
_PAD = dict(zip(Button, ("BTN_NORTH", "BTN_EAST", "BTN_SOUTH", "BTN_WEST", "BTN_TR"), strict=True))
_TAP_SECONDS = 0.25
_DATA = 0x40
_PLAYING = "name=(countdown|reminder|salad)"


def card_in(picture):
    face = picture.cropped(40, 8, 48, 48).bits
    return next((name for name in VEGETABLES if emblem(name, 48).bits == face), None)


def prepare_card(folder, package, cmdline):
    """Flashes a card, and runs `kakerlak card` on it."""
    flash(folder, cmdline)
    assert cli.main(["card", str(folder), "--package", str(package)]) == 0
    return folder


def wait_for_first_install(vm):
    assert "That failed" not in wait_for_a_try(vm)


def wait_for_a_try(vm, after=""):
    """Returns the first boot's log from `after` on, once an install has worked or failed there."""
    vm.sh(f"until test -e {FIRST_BOOT_LOG}; do sleep 1; done")

    def log_at_its_end():
        log = vm.read(FIRST_BOOT_LOG).removeprefix(after)
        return log if ": installed" in log or "That failed" in log else None

    return wait_for(log_at_its_end, "the first boot's install", seconds=1800, every=2)


def timer_in(picture):
    return picture.cropped(table_view.CARD_X - 4, 8, 1, 48).bits.bit_count()


class Oled:
    """Follows the bus message by message, so that no card is missed however late it looks."""

    def __init__(self, vm):
        self._vm = vm
        self._panel = Panel("ssd1306", Random(0))
        self._live = False
        self.cards = []
        """Each card that has come up with a timer beside it."""
        self.longest_timer = 0
        """That of the latest card."""

    def picture(self):
        for message in self._vm.bus_messages():
            (self._panel.data if message[0] & _DATA else self._panel.command)(message[1:])
            self._follow(self._panel.picture())
        return self._panel.picture()

    def lose_power(self):
        self.picture()
        self._panel.power_on()
        self._live = False

    def _follow(self, picture):
        card, timer = card_in(picture), timer_in(picture)
        live = card is not None and timer > 0
        if live and not self._live:
            self.cards.append(card)
            self.longest_timer = 0
        if live:
            self.longest_timer = max(self.longest_timer, timer)
        self._live = live


class Table:
    """The players. `wiring` is what they press: "matrix", "direct" or "pads"."""

    def __init__(self, vm):
        self.vm = vm
        self.oled = Oled(vm)
        self.wiring = "matrix"
        self.said = []
        """The card and the word of each turn so far."""
        self._read_up_to = 0

    def configure(self, wiring="matrix", *, more=""):
        """Writes the file as Notepad would."""
        self.wiring = wiring
        text = (_WIRINGS[wiring] + _PATIENT + more).replace("\n", "\r\n")
        self.vm.sh(f"cat >{CONFIG_FILE} && sync", text.encode("utf-8-sig"))

    def start(self, wiring="matrix", *, more=""):
        """Starts a console that has never been played."""
        self.configure(wiring, more=more)
        self.start_afresh()

    def start_afresh(self):
        self.vm.sh("systemctl stop kakerlak && find /var/lib/kakerlak -type f -delete")
        self.oled.lose_power()
        self.oled.cards.clear()
        self.skip_journal()
        self.vm.sh("systemctl start kakerlak")

    def skip_journal(self):
        """Makes `expect` look only at what is logged from here on."""
        mark = f"mark {uuid4()}"
        self.vm.mark_journal(mark)
        self.expect(mark)

    def after_boot(self):
        self.oled = Oled(self.vm)
        self._read_up_to = 0

    def expect(self, text):
        """Waits for `text` in the journal, after whatever was last expected."""
        found = wait_for(
            lambda: self.vm.journal().find(text, self._read_up_to) + 1, text, every=0.5
        )
        self._read_up_to = found - 1 + len(text)

    def logged(self):
        return self.vm.journal()[self._read_up_to :]

    def has_logged(self, text):
        return text in self.logged()

    def unit(self, fact):
        return self.vm.sh(f"systemctl show --value --property={fact} kakerlak").strip()

    def switch(self, seat, button):
        place = list(Button).index(button)
        if self.wiring == "direct":
            return str(DIRECT.buttons.pins[seat - 1][place])
        return f"{MATRIX.buttons.columns[place]}>{MATRIX.buttons.rows[seat - 1]}"

    def tap(self, seat, *buttons, seconds=_TAP_SECONDS):
        if self.wiring == "pads":
            self.vm.press_pad(seat, _PAD[buttons[0]], seconds=seconds)
        else:
            self.vm.hold(*(self.switch(seat, button) for button in buttons), seconds=seconds)

    def tap_until(self, seat, button, condition, what):
        """A screen may be deaf for its first moments, so a person tries again."""

        def tried():
            self.tap(seat, button)
            # This lets the guest's own time pass, however slow the host is.
            return any(condition() or self.vm.hold(seconds=0.2) for _ in range(8))

        wait_for(tried, what)

    def lit_seats(self):
        high = self.vm.high_pins()
        lamps = (DIRECT if self.wiring == "direct" else MATRIX).lamps
        return [seat for seat, pin in enumerate(lamps, 1) if pin in high]

    def begin_game(self):
        """From the welcome screen. The family game has ten cards each, and no taboos."""
        self.expect("screen name=welcome")
        wait_for(lambda: self.oled.picture().bits, "the welcome screen")
        self.tap_until(1, Button.CAULIFLOWER, lambda: self.has_logged("name=lobby"), "the lobby")
        self.vm.hold(seconds=1)
        self.tap(2, Button.TOMATO)
        if self.wiring != "pads":
            wait_for(lambda: self.lit_seats() == [1, 2], "both seats to join")
        self.tap_until(1, Button.COCKROACH, lambda: self.has_logged("name=countdown"), "the start")

    def next_card(self, *, timer=1):
        """A returning panel first gets the frame it missed, so ask for a full `timer` then."""
        oled = self.oled
        wait_for(lambda: oled.picture() and oled.cards and oled.longest_timer >= timer, "a card")
        (card,) = set(oled.cards)
        oled.cards.clear()
        return card

    def let_timer_drain(self):
        """Takes about two of the guest's seconds."""
        oled = self.oled
        wait_for(lambda: timer_in(oled.picture()) <= oled.longest_timer - 3, "the timer to drain")

    def answer(self, card):
        barred = self.said[-1] if self.said else ()
        word = next(name for name in (card, *VEGETABLES) if name not in barred)
        # With no mistake made, the turns alternate.
        seat = len(self.said) % 2 + 1
        assert self.wiring == "pads" or self.lit_seats() == [seat]
        # A slap that comes before the card can have been seen is no answer.
        self.vm.hold(seconds=0.2)
        self.tap(seat, word)
        self.said.append((card, word))

    def buzzes_at(self, card):
        """Answers, and returns whether the buzzer's pin carried a tone."""
        with self.vm.watching(MATRIX.buzzer.pin) as levels:
            self.answer(card)
        return levels.count(1) > 5

    def play(self, cards):
        for _ in range(cards):
            self.answer(self.next_card())

    def accept_resume(self):
        self.expect("resume game=salad")
        self.go_on()

    def go_on(self):
        self.oled.picture()
        self.oled.cards.clear()
        self.tap_until(2, Button.COCKROACH, lambda: re.search(_PLAYING, self.logged()), "the game")
