"""The console's own sprites, for the OLED and for the stage."""

from kakerlak.ui.sprites import Sheet

ART = Sheet("kakerlak.console", "assets/art.txt")
STAGE_ART = Sheet("kakerlak.console", "assets/stage.txt")
