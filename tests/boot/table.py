"""Two players at the virtual machine. They see only the bus, the lamps and the journal."""

from random import Random

from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.games.salad import table_view
from kakerlak.ui.buttons import Button
from kakerlak.ui.sprites import emblem
from kakerlak_sim.board.controller import Panel
from tests.boot.vm import wait_for

CONFIG_FILE = "/boot/firmware/kakerlak.toml"
# The kernel's simulated lines do not pull on each other, so a matrix cannot be built of them.
WIRING = default_wiring("direct", seats=2, lamps=True)
VEGETABLES = [button for button in Button if button is not Button.COCKROACH]

_CONFIG = """
[buttons]
wiring = "direct"
seats = 2
[lamps]
enabled = true
[gpio]
factory = "{factory}"
[salad]
family_seconds = 30
family_beat = 0.5
"""
_TAP_SECONDS = 0.25
_DATA = 0x40


def card_in(picture):
    face = picture.cropped(40, 8, 48, 48).bits
    return next((name for name in VEGETABLES if emblem(name, 48).bits == face), None)


def timer_in(picture):
    return picture.cropped(table_view.CARD_X - 4, 8, 1, 48).bits.bit_count()


class Glass:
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
    def __init__(self, vm):
        self.vm = vm
        self.glass = Glass(vm)
        self.said = []
        """The card and the word of each turn so far."""
        self._read_up_to = 0

    def configure(self, factory="lgpio", *, more=""):
        """As Notepad would save it."""
        text = (_CONFIG.format(factory=factory) + more).replace("\n", "\r\n")
        self.vm.sh(f"cat >{CONFIG_FILE} && sync", text.encode("utf-8-sig"))

    def start(self, factory="lgpio", *, more=""):
        """A console that has never been played."""
        self.vm.sh("systemctl stop kakerlak && rm -f /var/lib/kakerlak/kakerlak.*")
        self.configure(factory, more=more)
        self.glass.lose_power()
        self._read_up_to = len(self.journal())
        self.vm.sh("systemctl start kakerlak")

    def after_boot(self):
        self.glass = Glass(self.vm)
        self._read_up_to = 0

    def journal(self):
        return self.vm.sh("journalctl --boot --quiet --output=cat --unit=kakerlak")

    def expect(self, text):
        """Waits for `text` in the journal, after whatever was last expected."""
        # Reading the journal is slow work for the guest, and holds its clock back.
        found = wait_for(lambda: self.journal().find(text, self._read_up_to) + 1, text, every=1)
        self._read_up_to = found - 1 + len(text)

    def unit(self, fact):
        return self.vm.sh(f"systemctl show --value --property={fact} kakerlak").strip()

    def pin(self, seat, button):
        return WIRING.buttons.pins[seat - 1][list(Button).index(button)]

    def tap(self, seat, *buttons, seconds=_TAP_SECONDS):
        self.vm.hold(*(self.pin(seat, button) for button in buttons), seconds=seconds)

    def lit_seats(self):
        return [seat for seat, pin in enumerate(WIRING.lamps, 1) if self.vm.level(pin)]

    def begin_game(self):
        """From the welcome screen. The family game has ten cards each, and no taboos."""
        wait_for(lambda: self.glass.picture().bits, "the welcome screen")
        self.tap(1, Button.CAULIFLOWER)
        self.tap(2, Button.TOMATO)
        wait_for(lambda: self.lit_seats() == [1, 2], "both seats to join")
        self.tap(1, Button.COCKROACH)

    def next_card(self, *, timer=1):
        """A returning panel first gets the frame it missed, so ask for a full `timer` then."""
        glass = self.glass
        wait_for(lambda: glass.picture() and glass.cards and glass.longest_timer >= timer, "a card")
        (card,) = set(glass.cards)
        glass.cards.clear()
        return card

    def let_timer_drain(self):
        """Takes about two of the guest's seconds."""
        glass = self.glass
        wait_for(lambda: timer_in(glass.picture()) <= glass.longest_timer - 3, "the timer to drain")

    def answer(self, card):
        barred = self.said[-1] if self.said else ()
        word = next(name for name in (card, *VEGETABLES) if name not in barred)
        # With no mistake made, the turns alternate.
        seat = len(self.said) % 2 + 1
        assert self.lit_seats() == [seat]
        self.tap(seat, word)
        self.said.append((card, word))

    def play(self, cards):
        for _ in range(cards):
            self.answer(self.next_card())

    def accept_resume(self):
        self.expect("resume game=salad")
        self.glass.picture()
        self.glass.cards.clear()
        self.tap(2, Button.COCKROACH)
