"""Lists the outputs that need neither hardware/requirements.txt nor an outside program."""

from collections.abc import Iterator

from hardware.generate.drawings import hub_board, illustrations, pod_wiring
from hardware.generate.outputs import Exact
from hardware.generate.tables import costs, parts, pins


def outputs() -> Iterator[Exact]:
    for module in (pins, parts, costs, illustrations, pod_wiring, hub_board):
        yield from module.outputs()
