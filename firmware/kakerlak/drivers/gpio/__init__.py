"""The header: its pins, what is wired to them, and the lamps."""
