"""A visit to every screen, by its buttons. It feeds the references, the gallery and the proof
that every translation fits.

Each module here has `tour(boot)`, which yields a name and the panel's picture at each stop.
`boot` takes the arguments of a Rig, and makes its folder unless given one.
"""

from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from itertools import count
from pkgutil import iter_modules

from tests.rig import Rig

PARTS = sorted(module.name for module in iter_modules(__path__))


def visit(part, folder, language="en"):
    """The OLED's picture at every stop of one part, by name."""
    with walk(part, folder, language) as stops:
        return {name: picture for name, picture, _ in stops}


@contextmanager
def walk(part, folder, language="en"):
    """Gives each stop in turn: its name, the OLED's picture, and the rig, still standing there."""
    numbers, last_seen = count(1), []

    class TourRig(Rig):
        def picture(self):
            last_seen[:] = [self]
            return super().picture()

    with ExitStack() as rigs:

        def boot(*arguments, config="", **options):
            config = f'console.language = "{language}"\n{config}'
            place = options.pop("folder", folder / f"{part}-{next(numbers)}")
            last_seen[:] = [TourRig(place, *arguments, config=config, **options)]
            return rigs.enter_context(closing(last_seen[0]))

        stops = import_module(f"{__name__}.{part}").tour(boot)
        yield ((name, picture, last_seen[0]) for name, picture in stops)
