"""Imports the daemon as quickly as can be, as a family is waiting for its first picture.

Most of what gpiozero imports is for devices that we do not have. That is put off until it is used.
"""

import gc
import sys
from functools import partial
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType

_UNUSED = {
    # It finds a pin library by name, and we name none. It brings in all of `email`: 65 ms on a Pi.
    "importlib_metadata": ("importlib.metadata", ["entry_points"]),
    # For smoothing sensors: 18 ms.
    "statistics": ("statistics", ["mean", "median"]),
}
"""For each module that gpiozero asks for: the real one, and the functions that it takes from it."""


def import_daemon(name: str) -> ModuleType:
    _put_off_package("gpiozero")
    stand_ins = [_stand_in(asked) for asked in _UNUSED if asked not in sys.modules]
    sys.modules.update({each.__name__: each for each in stand_ins})
    try:
        import_module("gpiozero.input_devices")
    except ImportError:
        # Another gpiozero may want more than the stand-ins have. It gets the real modules below.
        pass
    finally:
        for each in stand_ins:
            del sys.modules[each.__name__]
    module = import_module(name)
    # A full collection stops every thread, so it must not go through all the modules.
    gc.freeze()
    return module


def _put_off_package(name: str) -> None:
    """Lets its modules be imported one by one. Its `__init__` runs once a name is wanted."""
    spec = None if name in sys.modules else find_spec(name)
    if spec is None or (loader := spec.loader) is None:
        return
    package = sys.modules[name] = module_from_spec(spec)

    def complete(wanted: str) -> object:
        if find_spec(f"{name}.{wanted}"):
            return import_module(f"{name}.{wanted}")
        del vars(package)["__getattr__"]
        loader.exec_module(package)
        return getattr(package, wanted)

    vars(package)["__getattr__"] = complete


def _stand_in(asked: str) -> ModuleType:
    real, functions = _UNUSED[asked]
    module = ModuleType(asked)
    vars(module).update({function: partial(_call, real, function) for function in functions})
    return module


def _call(module: str, function: str, /, *arguments: object, **keywords: object) -> object:
    return getattr(import_module(module), function)(*arguments, **keywords)
