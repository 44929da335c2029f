"""The creatures that people play as. Records and handicaps belong to them, not to chairs."""

from dataclasses import dataclass

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Player
from kakerlak.ui.sprites import Sheet
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import tune

FACES = Sheet("kakerlak.ui", "art/characters.txt")
FACE_SIZE = 16


@dataclass(frozen=True)
class Character:
    """One creature. Its `key` is stored, `colour` is a palette letter, and `tune` is its call."""

    key: str
    name: str
    colour: str
    tune: str

    @property
    def face(self) -> Bitmap:
        return FACES[self.key]

    @property
    def called(self) -> Cue:
        """Its name, to go before a line that is meant for it."""
        return Cue(f"name-{self.key}", words=(self.name,))

    @property
    def call(self) -> Cue:
        return Cue(f"call-{self.key}", tune(self.tune))


# Seat N starts with the Nth, and got format 1's records, so the first six never change places.
# Each call has a rhythm of its own, which is all that an active buzzer keeps.
CHARACTERS = {
    character.key: character
    for character in (
        Character("cat", N_("Cat"), "o", "E6:50 A6:90 F#6:130"),
        Character("frog", N_("Frog"), "g", "C5:40 -:20 G5:40 -:90 C5:40 -:20 G5:40"),
        Character("rabbit", N_("Rabbit"), "w", "G5:35 -:45 D6:35 -:45 G6:35"),
        Character("pig", N_("Pig"), "p", "F5:100 -:60 D5:100"),
        Character("owl", N_("Owl"), "h", "B5:60 -:70 G5:230"),
        Character("elephant", N_("Elephant"), "v", "C5:60 F5:60 C6:280"),
        Character("mouse", N_("Mouse"), "s", "G7:25 -:35 A7:25"),
        Character("fish", N_("Fish"), "y", "C6:20 -:30 E6:20 -:30 G6:20 -:30 C7:20 -:30 E7:20"),
    )
}
ROBOT = Character("robot", N_("Robot"), "z", "A6:110 -:30 A5:30 -:30 A6:30")


def first_character(seat: int) -> str:
    """Returns the character that a seat has until somebody there picks another."""
    return list(CHARACTERS)[(seat - 1) % len(CHARACTERS)]


def character_of(player: Player) -> str:
    """Returns the key of the player's character, which is "robot" for a bot."""
    if player.bot:
        return ROBOT.key
    return player.character if player.character in CHARACTERS else first_character(player.seat)


def character(player: Player) -> Character:
    return CHARACTERS.get(character_of(player), ROBOT)


def face(player: Player) -> Bitmap:
    """Returns the player's face, 16 × 16. A bot's face shows its strength."""
    return FACES[f"robot-{player.bot}"] if player.bot else character(player).face


def smile(player: Player) -> Bitmap:
    """Returns the player's face as it looks after a win, 16 × 16."""
    return FACES[f"{character_of(player)}-smile"]


def called(player: Player) -> Cue:
    return character(player).called
