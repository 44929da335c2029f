"""The page's own texts. They are translated when the site is built, as some show before Python."""

from kakerlak.ui.buttons import Button
from kakerlak.ui.translation import N_, add_catalogue, catalogue

TEXTS = {
    "loading": N_("Setting the table…"),
    "picture": N_("The game's picture"),
    "seat": N_("Seat {number}"),
    "pause": N_("Pause the game"),
    "goOn": N_("Go on with the game"),
    "mute": N_("Sound off"),
    "standIn": N_("A bot plays for {name}"),
    "helpKeys": N_("Click the picture, or use the arrows. Space is the cockroach."),
    "helpJoin": N_("Press one of your own keys to join. Space starts."),
    "helpPlay": N_("The arrows and Space play for whoever's turn it is. Esc pauses."),
    "helpPaused": N_("Space or Esc goes on."),
    "helpBot": N_("Has somebody left? Press their robot."),
    # The door for grown-ups
    "options": N_("For grown-ups"),
    "riddle": N_("Press {one}, and then {other}."),
    "one": N_("one"),
    "two": N_("two"),
    "three": N_("three"),
    "four": N_("four"),
    "five": N_("five"),
    "six": N_("six"),
    "seven": N_("seven"),
    "eight": N_("eight"),
    "nine": N_("nine"),
    "close": N_("Back to the game"),
    "players": N_("Players"),
    "pods": N_("How many play?"),
    "count": N_("Players: {number}"),
    "assists": N_("Help for each animal"),
    "noAssists": N_("This game needs none."),
    "settings": N_("Settings"),
    "more": N_("Bots, animals and rules"),
    "oled": N_("Show the small black-and-white picture"),
    "fullScreen": N_("Full screen"),
    "guide": N_("Guide"),
    "guideJoin": N_("Everybody presses one of their own buttons to join. The cockroach starts."),
    "guideLearn": N_("Each game teaches itself, in pictures. Nobody needs to read."),
    "guideHold": N_("Leaving or changing a game takes a long press, so slapping breaks nothing."),
    "guideBot": N_("If a child wanders off, pause and press their robot. A slap brings them back."),
    "guideAssists": N_("Under Players, you can give the youngest more time or easier rules."),
    "cardTitle": N_("Prepare an SD card"),
    "voiceTitle": N_("Record the voice"),
    "licences": N_("Licences"),
    # The save
    "save": N_("Save"),
    "export": N_("Export a backup"),
    "import": N_("Load a save"),
    "here": N_("On this device"),
    "other": N_("The other save"),
    "summary": N_("Games played: {number}. The last was on {date}."),
    "noGames": N_("No games yet."),
    "onlyRecords": N_("Records, but no games."),
    "askReplace": N_("Replace the records on this device?"),
    "staysKept": N_("The present save is kept, and you can bring it back."),
    "replace": N_("Replace"),
    "cancel": N_("Cancel"),
    "earlier": N_("Earlier saves"),
    "bringBack": N_("Bring back"),
    "restored": N_("The save is loaded."),
    "noSaveYet": N_("There is nothing to export yet. Play a game first."),
    "notASave": N_("That file is damaged, or is no save. Nothing was changed."),
    "emptySave": N_("That save is empty: it holds no games and no records. Nothing was changed."),
    "tooNew": N_("That save is from a newer version of the game. Nothing was changed."),
    "tooLarge": N_("That file is too large to be a save. Nothing was changed."),
    "installNow": N_("Install the game"),
    "install": N_(
        "Grown-ups: choose Share, and then Add to Home Screen. "
        "Otherwise Safari forgets the records after a week without play."
    ),
    "installLater": N_(
        "Safari forgets the save after a week without play. To keep it, export it, choose Share "
        "and then Add to Home Screen, and load it there."
    ),
    # Trouble
    "dismiss": N_("OK"),
    "again": N_("Start again"),
    "otherTab": N_("The game is open in another tab. Close that one, and this one starts."),
    "overtaken": N_("Another tab has changed the save. Start again to go on from there."),
    "notStored": N_(
        "This browser refuses to store the save. You can play on, but export it before you leave."
    ),
    "notLoaded": N_("A file of the game did not arrive. Check the connection, and start again."),
    "tooOld": N_(
        "This browser cannot run the game. It needs WebAssembly, and at least Safari 16.4 "
        "(iOS 16.4), Chrome 112 or Firefox 112."
    ),
    "broken": N_("Sorry, the game broke. Your save is safe."),
}


def texts(language: str) -> dict[str, str]:
    """Returns the texts by key, with the names of the buttons."""
    add_catalogue(__name__.rpartition(".")[0])
    names = {button.value: button.value for button in Button}
    return {key: catalogue(language).gettext(text) for key, text in (TEXTS | names).items()}
