"""Salad on the OLED."""
