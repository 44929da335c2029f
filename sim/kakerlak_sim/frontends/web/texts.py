"""The page's own texts. They are translated when the site is built, as some show before Python."""

from kakerlak.ui.buttons import Button
from kakerlak.ui.characters import CHARACTERS, ROBOT
from kakerlak.ui.translation import N_, add_catalogue, catalogue

TEXTS = {
    "loading": N_("Setting the table…"),
    "picture": N_("The game's picture"),
    "seat": N_("Seat {number}"),
    "cards": N_("Cards: {number}"),
    "pause": N_("Pause the game"),
    "oled": N_("Show the OLED's own picture"),
    "options": N_("Players and saves"),
    "pods": N_("How many play on this screen?"),
    "keyboard": N_("Keyboard"),
    "export": N_("Export the save"),
    "import": N_("Load a save"),
    "fullScreen": N_("Full screen"),
    "close": N_("Back to the game"),
    "dismiss": N_("OK"),
    "again": N_("Start again"),
    "licences": N_("Licences"),
    "halted": N_("The console is switched off."),
    "noSaveYet": N_("There is nothing to export yet. Play a game first."),
    "notASave": N_("That file is no save that this console can read. Nothing was changed."),
    "restored": N_("The save is loaded."),
    "otherTab": N_("The game is open in another tab. Close that one, and this one starts."),
    "overtaken": N_("Another tab has changed the save. Start again to go on from there."),
    "notStored": N_(
        "This browser refuses to store the save. You can play on, but export it before you leave."
    ),
    "notLoaded": N_("The game could not be loaded. Check the connection, and start again."),
    "tooOld": N_("This browser cannot run the game. Update it, or try another."),
    "broken": N_("Sorry, the game broke. Your save is safe."),
}


def texts(language: str) -> dict[str, str]:
    """Returns the texts by key, with the names of the buttons and the characters."""
    add_catalogue(__name__.rpartition(".")[0])
    names = {button.value: button.value for button in Button}
    names |= {each.key: each.name for each in (*CHARACTERS.values(), ROBOT)}
    return {key: catalogue(language).gettext(text) for key, text in (TEXTS | names).items()}
