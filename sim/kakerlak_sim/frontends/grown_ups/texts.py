"""The texts of the page for grown-ups. They are translated when the site is built."""

from kakerlak.ui.translation import N_, add_catalogue, catalogue

TEXTS = {
    "back": N_("Back"),
    "next": N_("Next"),
    "gettingReady": N_("Getting ready…"),
    "pageBroken": N_("Sorry, something went wrong. Your recordings are safe."),
    "cardAbout": N_("Put the game on a Raspberry Pi, in four steps."),
    "voiceAbout": N_("Let the game speak with your own voice. It takes about ten minutes."),
    # The card's steps
    "step": N_("Step {number} of 4"),
    "imagerTitle": N_("Write the card with Raspberry Pi Imager"),
    "imagerGet": N_("Put a microSD card in your computer, and install this free program:"),
    "imagerSystem": N_("In it, choose your Pi, then Raspberry Pi OS (other), and then Lite."),
    "imagerWifi": N_("Give it a user name and your Wi-Fi. A Zero 2 W or a Pi 3 B needs 2.4 GHz."),
    "imagerWrite": N_("Write the card. That erases all that was on it."),
    "imagerSkip": N_("Is the game on the card already? Then skip this step, and its records stay."),
    "imagerBrowser": N_("For step 4, use Chrome or Edge on a computer. Others need a terminal."),
    "imagerDone": N_("The card is written"),
    "buildTitle": N_("Which console do you have?"),
    "usb": N_("Television"),
    "usbAbout": N_("With USB handsets or gamepads"),
    "starter": N_("Starter"),
    "starterAbout": N_("Up to four boxes, wired straight to the Pi"),
    "boards": N_("Circuit boards"),
    "boardsAbout": N_("Up to six boxes, which plug in"),
    "stripboard": N_("Stripboard"),
    "stripboardAbout": N_("Up to six boxes, soldered by hand"),
    "busTitle": N_("How is its small screen connected?"),
    "spiAbout": N_("As the screen is sold"),
    "i2cAbout": N_("It was soldered for I2C, or has only four pins"),
    "languageTitle": N_("Which language should it use?"),
    "voiceOwn": N_("Your recordings go onto the card too: {number}."),
    "voiceLacking": N_(
        "In this language the console says only what you record. Lines still missing: {number}."
    ),
    "voiceBuiltIn": N_("The game comes with an English voice."),
    "driveTitle": N_("Choose the card's drive"),
    "driveInsert": N_("Take the card out, and put it back in. If asked to format it, say no."),
    "drivePick": N_("Press the green button, and choose the drive called bootfs."),
    "driveAllow": N_("When the browser asks, let this page edit the files."),
    "driveButton": N_("Choose the drive"),
    "commandTitle": N_("This browser cannot write to a card"),
    "commandBrowser": N_("Open this page in Chrome or Edge on a computer. That is the easy way."),
    "commandRun": N_("Or put the card in a computer that has kakerlak installed, and run this:"),
    "commandVoices": N_(
        "Your recordings are only in this browser, so export them first. Load them in the other "
        "browser, or unpack them into a folder named voices for the command."
    ),
    "commandInstead": N_("Use a terminal instead"),
    "copy": N_("Copy"),
    "copied": N_("Copied"),
    "cardReading": N_("Reading the card…"),
    "cardWriting": N_("Writing. Leave the card in…"),
    "cardChecking": N_("Checking the card…"),
    "readyTitle": N_("The card is ready!"),
    "readyEject": N_("Eject the card, and put it in the Pi."),
    "readyStart": N_("Plug the Pi in. The game appears by itself, after a few minutes."),
    "wifiTitle": N_("The card is written, but has no Wi-Fi"),
    "wifiCable": N_("The Pi needs the internet to install the game. A network cable will do."),
    "wifiAgain": N_("Otherwise write the card again with Imager 2, and give it your Wi-Fi."),
    "wifiUsed": N_("If the game already runs from this card, it is ready as it is."),
    "startOver": N_("Back to step 1"),
    "finished": N_("Done"),
    # Trouble with a card
    "noDrive": N_("No drive was opened. Choose bootfs, and let this page edit its files."),
    "notAllowed": N_(
        "The browser did not let this page write to the card. Try again, and allow it when asked."
    ),
    "notACard": N_(
        "That is not a Raspberry Pi's card, so nothing was changed. Choose the drive called "
        "bootfs itself, and no folder inside it. If there is none, go back to step 1."
    ),
    "cardGone": N_("The card is gone, and is not ready. Put it back in, and choose it again."),
    "cardFull": N_(
        "The card is full, and is not ready. Delete files of your own from it, "
        "or write it again with Imager."
    ),
    "cardLocked": N_(
        "The card cannot be written. If it is in an adapter, slide the adapter's lock up. "
        "Then put it back in, and try again."
    ),
    "cardDamaged": N_(
        "The card did not keep what was written, and is not ready. Try again, or try another card."
    ),
    "cardRefused": N_(
        "A file on this card is in the way, so nothing was changed. "
        "Put it right as it says below, or write the card again with Imager."
    ),
    "cardFaulty": N_(
        "The card is written, but the game would not start from it. "
        "Put it right as it says below, or write the card again with Imager."
    ),
    "cardFailed": N_("The card is not ready. Put it back in and try again, or use a terminal."),
    # The voice
    "voiceHow": N_(
        "Find a quiet room. Read each line aloud, as you would to a child. "
        "You hear it played back, and the next one follows by itself."
    ),
    "voicePrivate": N_(
        "Recordings stay in this browser, and are sent nowhere. A browser may forget them, "
        "so export a copy."
    ),
    "words": N_("The five words"),
    "essential": N_("What a child needs to play"),
    "tales": N_("The fairy tales"),
    "rest": N_("Everything else"),
    "soFar": N_("{number} of {all}"),
    "showLines": N_("Show the lines"),
    "recorded": N_("Recorded"),
    "partDone": N_("Thank you! The game now speaks with your voice."),
    "hear": N_("Hear it in the game"),
    "toCard": N_("Put it on a card"),
    "exportVoice": N_("Export a copy"),
    "loadVoice": N_("Load recordings"),
    "record": N_("Record"),
    "recordAgain": N_("Record again"),
    "stop": N_("Stop"),
    "listen": N_("Listen"),
    "previous": N_("Previous"),
    "skip": N_("Skip"),
    "forget": N_("Delete this recording"),
    "askForget": N_("Delete this recording?"),
    "delete": N_("Delete"),
    "pressRecord": N_("Press Record, and read it aloud."),
    "allowMicrophone": N_("If the browser asks, let it use the microphone."),
    "speakNow": N_("Say it now!"),
    "playing": N_("This is how it sounds."),
    "heardNothing": N_("Nothing was heard. Move nearer the microphone, and try again."),
    "tooLong": N_("That was too long. Say only this, somewhere quiet."),
    "microphoneRefused": N_(
        "This page may not use the microphone. Allow it in the browser, "
        "at the small sign beside the address, and try again."
    ),
    "microphoneMissing": N_(
        "No microphone was found. Plug one in, or record on a phone and load its export here."
    ),
    "microphoneFailed": N_(
        "The microphone does not answer. Check that it is plugged in and that no other "
        "program is using it, and try again."
    ),
    "microphoneInsecure": N_(
        "A browser can only record on a page whose address begins with https."
    ),
    "notKept": N_(
        "This browser refuses to store recordings. Free some space, or leave private browsing."
    ),
    # Loading
    "loadBusy": N_("Loading the recordings…"),
    "loadAsk": N_("Some of these lines are recorded here already: {number}. Which should stay?"),
    "keepMine": N_("Keep those that are here"),
    "takeTheirs": N_("Replace them with the loaded ones"),
    "loaded": N_("Recordings loaded: {number}."),
    "loadNothing": N_(
        "No recording was found, so nothing was changed. Choose a zip that this page exported, "
        "or sound files that are named after their lines, such as tomato.m4a."
    ),
    "loadDamaged": N_("That zip is damaged or has a password. Nothing was changed."),
    "loadTooLarge": N_("That is too much to load at once. Nothing was changed."),
    "skippedName": N_("Left out, as no line has this name, or it comes twice:"),
    "skippedSound": N_("Left out, as there is no speech in it, or too much:"),
}


def texts(language: str) -> dict[str, str]:
    add_catalogue(__name__.rpartition(".")[0])
    return {key: catalogue(language).gettext(text) for key, text in TEXTS.items()}
