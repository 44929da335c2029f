"""Draws the party's scoreboard and ceremony."""
