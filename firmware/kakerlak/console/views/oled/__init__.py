"""Draws the console's screens on the OLED. Each module has `draw` and `next_frame`."""
