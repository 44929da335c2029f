"""Reads and edits a Pi's boot partition, on the Pi or on a card in a laptop."""
