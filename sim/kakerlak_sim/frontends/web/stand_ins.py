"""Empty modules for what luma and the GIF recorder import, but play never calls.

Pyodide's core has no Pillow and no cbor2, and cannot start the threads of luma's pool.
"""

import sys
from types import ModuleType

_PILLOW = ("GifImagePlugin", "Image", "ImageChops", "ImageDraw", "ImageFont")


def install() -> None:
    """Call it before the firmware is imported."""
    for name in ("cbor2", "luma.core.threadpool", "PIL", *(f"PIL.{part}" for part in _PILLOW)):
        sys.modules[name] = ModuleType(name)
    vars(sys.modules["PIL"]).update({part: sys.modules[f"PIL.{part}"] for part in _PILLOW})
    vars(sys.modules["luma.core.threadpool"])["threadpool"] = lambda threads: None
    vars(sys.modules["PIL.ImageFont"])["ImageFont"] = object
