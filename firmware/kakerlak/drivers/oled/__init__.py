"""Drives the OLED."""
