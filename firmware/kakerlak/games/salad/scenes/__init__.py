"""Salad's screens: what they wait for, and what leads to what."""
