"""A visit to every screen, by its buttons. It feeds the references, the gallery and the proof
that every translation fits.

Each module here has `tour(boot)`, which yields a name and the panel's picture at each stop.
`boot` takes the arguments of a Rig, and makes its folder unless given one.
"""

from contextlib import ExitStack, closing
from importlib import import_module
from itertools import count
from pkgutil import iter_modules

from tests.rig import Rig

PARTS = sorted(module.name for module in iter_modules(__path__))


def visit(part, folder, language="en"):
    """Every stop of one part, in this language."""
    numbers = count(1)
    with ExitStack() as rigs:

        def boot(*arguments, config="", **options):
            config = f'console.language = "{language}"\n{config}'
            place = options.pop("folder", folder / f"{part}-{next(numbers)}")
            rig = Rig(place, *arguments, config=config, **options)
            return rigs.enter_context(closing(rig))

        return dict(import_module(f"{__name__}.{part}").tour(boot))
