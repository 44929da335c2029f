"""The firmware of a tabletop button console."""

__version__ = "0.3.0"
