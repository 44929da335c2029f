"""Where presses come from."""
