"""What a speaker tells the console about itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SpeakerState:
    """What the service menu shows. With no `name`, `problems` says why no card plays."""

    name: str
    clips: int = 0
    recordings: int = 0
    problems: tuple[str, ...] = ()
    lacks_voice: bool = False
    """The clips have been read, and the console's language has none."""
