"""Runs the scenes: the loop, the outputs and the holds."""
