"""`kakerlak doctor --card`: reports on a card's boot partition, and on its voices."""

from pathlib import Path

from kakerlak.bootfs import files, voice_files
from kakerlak.bootfs.boards import FAMILIES
from kakerlak.checks.card import check
from kakerlak.checks.findings import Report, fault, ok
from kakerlak.commands.doctor import voices


def examine_card(folder: Path, family: str, file: Path | None = None) -> int:
    """Returns the exit status: 1 if there is a fault. `file` stands in for the card's own."""
    report = Report()
    if files.is_card(folder):
        report.add("board", [ok(f"The card is checked for a {FAMILIES[family]}.")])
        if config := check(report, folder, family, file):
            clips = voice_files.as_seen_here(config.voices, folder)
            report.add("voices", voices.voice(config.language, clips))
    else:
        fix = "Name the card's boot partition, which a laptop shows as bootfs."
        report.add("card", [fault(f"{folder} has no config.txt.", fix)])
    report.conclude()
    return 1 if report.faults else 0
