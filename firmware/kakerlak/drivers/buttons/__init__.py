"""Reads the buttons that are wired to the header."""
