"""What shows the picture."""

from kakerlak import moved

__getattr__ = moved.old_names(__name__)
