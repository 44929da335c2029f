"""Salad on the stage."""
