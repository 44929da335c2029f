"""Writes the tables that compare the builds, and the table of the boards' sizes."""

from collections.abc import Iterator

from hardware.generate import markdown
from hardware.generate.circuits.boards import hat, on_boards, pod
from hardware.generate.circuits.builds import Build, on_stripboard, starter
from hardware.generate.outputs import Exact, page
from hardware.generate.tables import effort, parts


def outputs() -> Iterator[Exact]:
    yield page("README.md", builds=_builds())
    yield page("effort.md", steps=_steps(), fitting=_fitting(), seats=_by_seats())
    yield page("boards/README.md", sizes=_sizes())


def _compared() -> dict[str, Build]:
    """Returns each wired build with all its seats. Only the starter needs I2C for that."""
    return {
        "Circuit boards": on_boards("spi"),
        "Starter": starter("i2c"),
        "Stripboard": on_stripboard("spi"),
    }


def _euros(listed: list[parts.Item], seats: int) -> str:
    return f"€{round(parts.cost(listed, seats), -1):.0f}"


def _builds() -> str:
    def figures(folder: str, euros: str, work: effort.Effort) -> tuple[object, ...]:
        return f"[{euros}]({folder}/parts.csv)", work.joints, work.crimps, f"{work.hours:.1f}"

    rows = [
        (
            "[USB handsets](usb/README.md)",
            parts.USB_SEATS,
            "The stage in colour, on a television",
            "Speech and music, from the television",
            *figures("usb", _euros(parts.usb_items(), parts.USB_SEATS), effort.usb()),
        )
    ]
    for name, build in _compared().items():
        seats = len(build.seats)
        lamps = ", a lamp at each seat," if build.wiring.lamps else ","
        rows.append(
            (
                f"[{name}]({build.name}/README.md)",
                seats,
                f"The OLED{lamps} and the stage on any television",
                "Speech and music, from the hub's speaker",
                *figures(build.name, _euros(parts.items(build), seats), effort.of(build, seats)),
            )
        )
    heads = ("Build", "Seats", "Shows", "Says", "Cost", "Solder joints", "Crimps", "Hours")
    return markdown.table(heads, rows)


def _sizes() -> str:
    rows = (
        (
            name,
            "{:.1f} × {:.1f} mm".format(*board.size),
            len(board.parts),
            board.joints(through_hole=False),
            board.joints(through_hole=True),
        )
        for name, board in (("HAT", hat()), ("Pod board", pod()))
    )
    heads = ("Board", "Size", "Parts", "Surface-mount joints", "Through-hole joints")
    return markdown.table(heads, rows)


def _steps() -> str:
    efforts = {"USB": effort.usb()}
    efforts |= {name: effort.of(build, len(build.seats)) for name, build in _compared().items()}
    rows = (
        (step, f"{minutes:g}", *(work.steps[step] or "–" for work in efforts.values()))
        for step, minutes in effort.MINUTES.items()
    )
    return markdown.table(("Step", "Minutes each", *efforts), rows)


def _fitting() -> str:
    build = on_boards("spi")
    seats = len(build.seats)
    work = effort.of(build, seats)
    legs, pads = (effort.board_joints(seats, through_hole=kind) for kind in (True, False))
    rows = (
        (fitted, work.joints + more, f"{work.hours + more * effort.MINUTES[effort.JOINT] / 60:.1f}")
        for fitted, more in (
            ("Every part", 0),
            ("Only the surface-mounted parts", legs),
            ("Nothing", legs + pads),
        )
    )
    return markdown.table(("The factory fits", "Your solder joints", "Hours"), rows)


def _by_seats() -> str:
    counts = range(2, len(on_boards("spi").seats) + 1)
    rows = (
        (name, *(_euros(parts.items(build), n) if n <= len(build.seats) else "–" for n in counts))
        for name, build in _compared().items()
    )
    return markdown.table(("Build", *(f"{n} seats" for n in counts)), rows)
