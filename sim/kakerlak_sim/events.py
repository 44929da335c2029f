"""Writes the console's events as every front end hands them out."""

from dataclasses import asdict

from kakerlak.ui.events import Event
from kakerlak.ui.game import Json


def as_json(at: float, event: Event) -> Json:
    """Returns the event as script mode prints it. `at` is in seconds."""
    return {"t": round(at * 1000), "event": event.kind, **asdict(event)}
