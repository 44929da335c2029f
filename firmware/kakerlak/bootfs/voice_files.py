"""Where voices lie on a card, and what to say when the console's language has none."""

from pathlib import Path

from kakerlak import places
from kakerlak.games import GAMES
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import INSTALL_THE_RENDERER, VoiceError, folder, pack
from kakerlak.voice.cues import all_cues, essential_cues

FOLDER = "voices"
CHOICE = {"speaker.voices": FOLDER}
"""What kakerlak.toml must choose, for the console to use that folder."""
RECORD_IT = "You can record it yourself, on the site's page for grown-ups."


def name_on_card(language: str, file_name: str) -> str:
    return f"{FOLDER}/{language}/{file_name}"


def as_seen_here(configured: Path | None, boot: Path) -> Path | None:
    """Returns the folder that a card's kakerlak.toml names, where this computer finds it."""
    on_a_pi = places.CONFIG_FILE.parent
    if configured and configured.is_relative_to(on_a_pi):
        return boot / configured.relative_to(on_a_pi)
    return configured


def what_is_unsaid(language: str, voices: Path | None) -> VoiceError | None:
    """Returns a cause and its remedy, if lines are missing that a child needs in order to play."""
    cues = essential_cues(GAMES.values())
    said = folder.lines_with_clips(voices, language, all_cues())
    lacking = sum(
        not any(pack.clip_name(cue, variant) in said for variant in range(len(cue.words)))
        for cue in cues
    )
    if not lacking or language == "en":
        return None
    name = LANGUAGES[language]
    if said:
        cause = f"{name} lacks {lacking} of the {len(cues)} lines that a child needs to play."
    else:
        cause = f"There is no voice in {name}, so a speaker plays tunes and says nothing."
    fix = (
        f"{RECORD_IT} Or, with the card in a laptop, render it:\n"
        f"  {INSTALL_THE_RENDERER}\n  kakerlak card --language {language}"
    )
    return VoiceError(cause, fix, message=f"{cause} {fix}")
