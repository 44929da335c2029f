"""Drives a television or monitor."""
