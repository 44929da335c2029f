"""Builds, serves and measures the browser's site."""
