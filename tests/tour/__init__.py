"""A visit to every screen, by its buttons. It feeds the references, the gallery and the proof
that every translation fits.

Each module here has `tour(boot)`, which yields a name and the panel's picture at each stop.
`boot` takes the arguments of a Rig, and makes its folder unless given one.

A module may also have `crowd(boot, people)`, which yields likewise the few stops whose layout
depends on the players. It is walked with two to six people, on a sofa and round a table.
"""

from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from itertools import count
from pathlib import Path
from pkgutil import iter_modules

from tests.rig import Rig

PARTS = sorted(module.name for module in iter_modules(__path__))
# Found without importing, so that a broken part fails only its own tests.
CROWDED_PARTS = [p for p in PARTS if b"def crowd(" in Path(__path__[0], f"{p}.py").read_bytes()]


@contextmanager
def walk(part, folder, language="en", people=None, sofa=False):
    """Gives each stop in turn: its name, the OLED's picture, and the rig, still standing there.

    With a number of `people`, the stops are those of the part's `crowd`.
    """
    settings = [f'console.language = "{language}"']
    if people:
        settings += ['buttons.wiring = "matrix"', f"buttons.seats = {people}"]
    if sofa:
        settings += ['table.sides = "sofa"']
    numbers, last_seen = count(1), []

    class TourRig(Rig):
        def picture(self):
            last_seen[:] = [self]
            return super().picture()

    with ExitStack() as rigs:

        def boot(*arguments, config="", **options):
            config = "\n".join([*settings, config])
            place = options.pop("folder", folder / f"{part}-{next(numbers)}")
            last_seen[:] = [TourRig(place, *arguments, config=config, **options)]
            return rigs.enter_context(closing(last_seen[0]))

        module = import_module(f"{__name__}.{part}")
        stops = module.crowd(boot, people) if people else module.tour(boot)
        yield ((name, picture, last_seen[0]) for name, picture in stops)
