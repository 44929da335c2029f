"""The tables that compare the builds."""

from collections.abc import Iterator

from hardware.generate import effort, markdown, parts
from hardware.generate.boards.circuit import boards
from hardware.generate.builds import Build, starter, table
from hardware.generate.outputs import Exact, page


def outputs() -> Iterator[Exact]:
    yield page("README.md", builds=_builds())
    yield page("effort.md", steps=_steps(), fitting=_fitting(), seats=_by_seats())


def _compared() -> dict[str, Build]:
    """Each with all its seats. Only the starter needs I2C for that."""
    return {"Circuit boards": boards("spi"), "Starter": starter("i2c"), "Stripboard": table("spi")}


def _euros(listed: list[parts.Item], seats: int) -> str:
    return f"€{round(parts.cost(listed, seats), -1):.0f}"


def _builds() -> str:
    def row(name: str, folder: str, seats: int, euros: str, work: effort.Effort) -> list[object]:
        price = f"[{euros}]({folder}/parts.csv)"
        figures = work.joints, work.crimps, f"{work.hours:.1f}"
        return [f"[{name}]({folder}/README.md)", seats, price, *figures]

    euros = _euros(parts.usb_items(), parts.USB_SEATS)
    rows = [row("USB handsets and a television", "usb", parts.USB_SEATS, euros, effort.usb())]
    for name, build in _compared().items():
        seats = len(build.seats)
        euros = _euros(parts.items(build), seats)
        rows.append(row(name, build.name, seats, euros, effort.of(build, seats)))
    return markdown.table(("Build", "Seats", "Cost", "Solder joints", "Crimps", "Hours"), rows)


def _steps() -> str:
    efforts = {"USB": effort.usb()}
    efforts |= {name: effort.of(build, len(build.seats)) for name, build in _compared().items()}
    rows = (
        (step, f"{minutes:g}", *(work.steps[step] or "–" for work in efforts.values()))
        for step, minutes in effort.MINUTES.items()
    )
    return markdown.table(("Step", "Minutes each", *efforts), rows)


def _fitting() -> str:
    build = boards("spi")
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
    counts = range(2, len(boards("spi").seats) + 1)
    rows = (
        (name, *(_euros(parts.items(build), n) if n <= len(build.seats) else "–" for n in counts))
        for name, build in _compared().items()
    )
    return markdown.table(("Build", *(f"{n} seats" for n in counts)), rows)
