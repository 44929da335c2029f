"""The firmware of a tabletop button console."""

import sys

from kakerlak.moved import MovedModules

__version__ = "0.2.0"

sys.meta_path.append(MovedModules())
