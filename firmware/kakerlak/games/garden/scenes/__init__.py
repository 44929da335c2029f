"""The garden's screens: their state, timers and presses."""
