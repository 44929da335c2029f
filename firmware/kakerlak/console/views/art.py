"""The console's own pictures."""

from kakerlak.ui.sprites import Sheet

ART = Sheet("kakerlak.console.views", "art.txt")
