"""The outputs that need neither hardware/requirements.txt nor an outside program."""

from collections.abc import Iterator

from hardware.generate import board_drawing, costs, illustrations, parts, pod_drawing, tables
from hardware.generate.outputs import Exact


def outputs() -> Iterator[Exact]:
    for module in (tables, parts, costs, illustrations, pod_drawing, board_drawing):
        yield from module.outputs()
