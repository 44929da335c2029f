"""Lays a board's tracks on a grid, on two layers.

Every net takes its cheapest way. A cell that two nets want grows dearer, and they go again until
none is shared. KiCad's rule check is the judge of the result.
"""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product

from hardware.generate.boards.layout import GRID, Board, Fitted
from hardware.generate.boards.packages import Pad
from hardware.generate.dimensions import Point
from hardware.generate.header import GROUND

TRACK = 0.25
VIA, VIA_DRILL = 0.6, 0.3

Cell = tuple[int, int, int]
"""x and y in grid steps, and the layer: 0 is the top."""

_GAP = 0.2
_EDGE = 1.0
_VIA_COST = 9
_TURN_COST = 1.5
_ROUNDS = 60
_NOBODY = "-"
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass
class Copper:
    """Tracks as net, layer, start and end; vias as net and position."""

    tracks: list[tuple[str, int, Point, Point]] = field(default_factory=list)
    vias: list[tuple[str, Point]] = field(default_factory=list)


def route(board: Board) -> Copper:
    router = _Router(board)
    router.negotiate()
    return router.copper()


class _Router:
    """The grid of one board, and the paths that its nets hold."""

    def __init__(self, board: Board) -> None:
        self._name = board.name
        self._open = _inside(board.outline)
        self._owner: dict[Cell, str] = {}
        self._no_via: set[tuple[int, int]] = set()
        self._pads: dict[str, list[list[Cell]]] = defaultdict(list)
        self._paths: dict[str, list[list[Cell]]] = {}
        self._users: Counter[Cell] = Counter()
        self._history: Counter[Cell] = Counter()
        for fitted in board.fitted():
            for pad in fitted.package.pads:
                self._add_pad(fitted, pad)

    def _add_pad(self, fitted: Fitted, pad: Pad) -> None:
        net = fitted.net(pad) or _NOBODY
        x, y = fitted.place.of(pad.at)
        width, height = pad.size[::-1] if fitted.place.angle % 180 else pad.size
        # A screw's head covers more than its hole, and a bare hole needs a wider margin.
        width = fitted.package.body[2] * 2 if fitted.part is None else width
        width += 0 if pad.is_soldered else 0.3
        layers = (0, 1) if pad.drill else (0,)
        column, row = round(x / GRID), round(y / GRID)
        for cx, cy in product(range(column - 7, column + 8), range(row - 7, row + 8)):
            dx, dy = abs(cx * GRID - x), abs(cy * GRID - y)
            if pad.drill:
                distance = math.hypot(dx, dy) - width / 2
            else:
                distance = math.hypot(max(dx - width / 2, 0), max(dy - height / 2, 0))
            if distance < VIA / 2 + _GAP:
                self._no_via.add((cx, cy))
            if distance < TRACK / 2 + _GAP:
                for layer in layers:
                    if self._owner.setdefault((cx, cy, layer), net) != net:
                        self._owner[cx, cy, layer] = _NOBODY
        if net != _NOBODY:
            self._pads[net].append([(column, row, layer) for layer in layers])

    def negotiate(self) -> None:
        waiting = sorted(self._pads, key=lambda net: (len(self._pads[net]), net))
        nets = waiting
        for attempt in range(_ROUNDS):
            for net in waiting:
                self._users.subtract(self._cells(net))
                self._paths[net] = list(self._tree(net, 2 + 3 * attempt))
                self._users.update(self._cells(net))
            shared = {cell for cell, users in self._users.items() if users > 1}
            if not shared:
                return
            self._history.update(dict.fromkeys(shared, 2))
            waiting = [net for net in nets if self._cells(net) & shared]
        raise ValueError(f"{self._name}: no room for {', '.join(waiting)}. Move their parts apart")

    def _cells(self, net: str) -> set[Cell]:
        return {cell for path in self._paths.get(net, ()) for cell in path}

    def _tree(self, net: str, toll: float) -> Iterator[list[Cell]]:
        first, *rest = self._pads[net]
        joined = set(first)
        while rest:
            pad = min(rest, key=lambda cells: min(_apart(cells[0], cell) for cell in joined))
            rest.remove(pad)
            path = self._search(net, joined, pad, toll)
            joined.update(path, pad)
            yield path

    def _search(self, net: str, starts: set[Cell], goals: list[Cell], toll: float) -> list[Cell]:
        """A* from the tracks laid so far to one more pad."""
        goal = goals[0]
        queue: list[tuple[float, float, Cell, Cell]]
        queue = sorted((_apart(cell, goal), 0, cell, cell) for cell in starts)
        came: dict[Cell, Cell] = {}
        while queue:
            _, spent, cell, before = heapq.heappop(queue)
            if cell in came:
                continue
            came[cell] = before
            if cell in goals:
                path = [cell]
                while came[path[-1]] != path[-1]:
                    path.append(came[path[-1]])
                return path
            for after, cost in self._moves(cell, before):
                if after not in came and self._owner.get(after, net) == net:
                    cost += spent + self._history.get(after, 0) + toll * self._users.get(after, 0)
                    heapq.heappush(queue, (cost + 1.2 * _apart(after, goal), cost, after, cell))
        raise ValueError(f"{self._name}: a pad of {net} is shut in. Move its neighbours")

    def _moves(self, cell: Cell, before: Cell) -> Iterator[tuple[Cell, float]]:
        x, y, layer = cell
        heading = x - before[0], y - before[1]
        for step in _STEPS:
            if (x + step[0], y + step[1]) in self._open:
                # Tracks keep out of each other's way if each layer prefers one direction.
                cost = 1 if bool(step[0]) == bool(layer) else 1.6
                turn = 0 if heading in (step, (0, 0)) else _TURN_COST
                yield (x + step[0], y + step[1], layer), cost + turn
        if self._takes_via(x, y):
            yield (x, y, 1 - layer), _VIA_COST

    def _takes_via(self, x: int, y: int) -> bool:
        # Only every second cell, because two vias side by side would touch.
        return (x + y) % 2 == 0 and (x, y) not in self._no_via

    def copper(self) -> Copper:
        copper = Copper()
        for net, paths in sorted(self._paths.items()):
            ends = {cell for path in paths for cell in (path[0], path[-1])}
            for path in paths:
                run = [path[0]]
                for one, other in pairwise(path):
                    if one[2] != other[2]:
                        copper.vias.append((net, _mm(one)))
                        copper.tracks += self._tracks(net, run, ends)
                        run = []
                    run.append(other)
                copper.tracks += self._tracks(net, run, ends)
        copper.vias += [(GROUND, _mm(cell)) for cell in self._stitches()]
        return copper

    def _tracks(
        self, net: str, run: list[Cell], ends: set[Cell]
    ) -> list[tuple[str, int, Point, Point]]:
        """Straight stretches, with each corner cut at 45 degrees where there is room."""
        points = [_mm(run[0])]
        for before, cell, after in zip(run, run[1:], run[2:], strict=False):
            inner = before[0] + after[0] - cell[0], before[1] + after[1] - cell[1], cell[2]
            if inner != cell and cell not in ends and inner not in self._owner:
                points += [_mm(before, cell), _mm(cell, after)]
            elif inner != cell or cell in ends:
                points.append(_mm(cell))
        points.append(_mm(run[-1]))
        return [(net, run[0][2], one, other) for one, other in pairwise(points) if one != other]

    def _stitches(self) -> Iterator[Cell]:
        """Vias that tie the two ground planes together, where both layers are clear."""
        if GROUND not in self._pads:
            return
        for x, y in sorted(self._open):
            around = list(product(range(x - 2, x + 3), range(y - 2, y + 3), (0, 1)))
            if (x % 6, y % 6) == (0, 0) and not any(
                self._users[cell] or cell in self._owner or cell[:2] not in self._open
                for cell in around
            ):
                yield x, y, 0


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _mm(*cells: Cell) -> Point:
    """The point amid the cells."""
    x, y = (round(sum(cell[axis] for cell in cells) * GRID / len(cells), 4) for axis in (0, 1))
    return x, y


def _inside(outline: list[Point]) -> set[tuple[int, int]]:
    """The cells that are well inside an outline whose edges are level or upright."""
    edges = list(pairwise([*outline, outline[0]]))

    def holds(x: float, y: float) -> bool:
        return sum(a[0] > x and (a[1] > y) != (b[1] > y) for a, b in edges) % 2 == 1

    columns, rows = (
        range(round(min(values) / GRID), round(max(values) / GRID))
        for values in zip(*outline, strict=True)
    )
    return {
        (x, y)
        for x, y in product(columns, rows)
        if all(holds(x * GRID + a, y * GRID + b) for a, b in product((-_EDGE, _EDGE), repeat=2))
    }
