"""Gives gamepads their seats, and learns the buttons of unknown ones."""
