"""Reads and edits a Pi's boot partition, on the Pi or on a card in a laptop.

The installer runs this before any library is installed, so it uses only the standard library.
"""
