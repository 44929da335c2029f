"""Draws the console's screens, from the states that their scenes give."""
