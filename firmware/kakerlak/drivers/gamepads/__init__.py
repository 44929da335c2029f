"""Finds and reads gamepads and handsets."""
