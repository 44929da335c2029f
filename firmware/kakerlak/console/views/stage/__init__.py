"""Draws the console's screens on the stage. A screen's module has `draw` and `next_frame`."""
