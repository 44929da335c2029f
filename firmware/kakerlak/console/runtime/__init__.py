"""Runs the scenes: the loop, the stack, the outputs and the holds."""
