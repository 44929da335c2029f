"""Draws the tour's screens, a file of sprites or a sketch, as a sheet of pictures.

python -m tools.gallery                              all the manual's pictures, into docs/images
python -m tools.gallery salad -o a.png               one part, each stage beside the OLED
python -m tools.gallery salad --only flip --strip 9  nine frames, from that stop on
python -m tools.gallery path/art.txt -o a.png        a file of sprites, likewise
python -m tools.gallery path/a.py:draw -o a.png      a function draw(canvas, seconds), on the stage
python -m tools.gallery palette -o a.png             the colours and their letters
"""

import argparse
import runpy
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from kakerlak.ui import font
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.palette import COLOURS
from kakerlak.ui.sprites import Sheet
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak.ui.table import Table, default_sides
from kakerlak.ui.translation import LANGUAGES
from kakerlak_sim.pictures import GLASS, PHOSPHOR, stage_image, to_colour_image, to_image
from tests import tour
from tools import figures

Images = dict[str, Image.Image]

_PAGE_WIDTH, _GAP, _CAPTION = 1000, 8, 14
_PAGE, _INK = (52, 58, 70), (160, 170, 185)


@dataclass(frozen=True)
class Stop:
    """A moment of the tour, on both displays."""

    name: str
    stage: Image.Image
    oled: Image.Image


def sheet(images: Images, scale: int) -> Image.Image:
    """Lays the pictures out in rows, each over its name."""
    places, x, y, bottom = [], _GAP, _GAP, 0
    for name, image in images.items():
        caption = to_image(font.render(name.replace("-", " ")))
        width = max(image.width, min(caption.width, WIDTH))
        if x + width + _GAP > _PAGE_WIDTH:
            x, y = _GAP, bottom + _GAP // 2
        places.append((image, caption, x, y))
        x, bottom = x + width + _GAP, max(bottom, y + image.height + _CAPTION)
    right = max((x + max(image.width, name.width) for image, name, x, _ in places), default=0)
    page = Image.new("RGB", (right + _GAP, bottom + _GAP // 2), _PAGE)
    for image, caption, x, y in places:
        page.paste(image, (x, y))
        page.paste(_INK, (x, y + image.height + 1), caption)
    return page.resize((page.width * scale, page.height * scale), Image.Resampling.NEAREST)


def on_oled(picture: Bitmap) -> Image.Image:
    image = Image.new("RGB", (picture.width, picture.height), GLASS)
    image.paste(PHOSPHOR, mask=to_image(picture))
    return image


def beside(left: Image.Image, right: Image.Image) -> Image.Image:
    both = Image.new("RGB", (left.width + 2 + right.width, max(left.height, right.height)), _PAGE)
    both.paste(left, (0, 0))
    both.paste(right, (left.width + 2, 0))
    return both


def is_wanted(name: str, options: argparse.Namespace) -> bool:
    return any(fnmatch(name, pattern) for pattern in options.only.split(","))


def stops(part: str, options: argparse.Namespace) -> Iterator[Stop]:
    """Yields the wanted stops of a part of the tour, or a strip of frames from the first."""
    still_wanted = set(options.only.split(","))
    with (
        TemporaryDirectory() as folder,
        tour.walk(part, Path(folder), options.language, options.people, options.sofa) as walk,
    ):
        for name, oled, rig in walk:
            if not is_wanted(name, options):
                continue
            yield Stop(name, stage_image(rig.stage(flat=options.flat)), on_oled(oled))
            for frame in range(1, options.strip):
                rig.run_for(options.every)
                stage = stage_image(rig.stage(flat=options.flat))
                yield Stop(f"{frame * options.every:.2f} s", stage, on_oled(rig.picture()))
            still_wanted.discard(name)
            if options.strip > 1 or not still_wanted:
                return


def sprites(path: Path) -> Images:
    art = Sheet("kakerlak", str(path.resolve()))  # An absolute path sets the package aside.
    return {name: beside(on_page(art[name]), on_oled(art[name])) for name in art.names()}


def on_page(sprite: Bitmap) -> Image.Image:
    """Returns a sprite in colour on grey, so that a dark outline shows."""
    canvas = StageCanvas()
    canvas.backdrop("q")
    canvas.draw(sprite, 0, 0)
    return to_colour_image(canvas.picture().cropped(0, 0, sprite.width, sprite.height))


def sketch(path: str, function: str, options: argparse.Namespace) -> Images:
    draw, images = runpy.run_path(path)[function], {}
    for frame in range(options.strip):
        canvas = StageCanvas(Table(default_sides(options.people or 4)), flat=options.flat)
        draw(canvas, frame * options.every)
        images[f"{frame * options.every:.2f} s"] = stage_image(canvas.drawing())
    return images


def swatches() -> Images:
    return {
        f"{letter} {name}": Image.new("RGB", (68, 16), rgb)
        for letter, (name, rgb) in COLOURS.items()
    }


def sheets(part: str, options: argparse.Namespace, visited: dict[str, Stop]) -> dict[str, Images]:
    """Returns the pictures of each sheet that a part makes, and adds its stops to `visited`."""
    path, _, function = part.rpartition(":")
    if part == "palette":
        return {part: swatches()}
    if part.endswith(".txt"):
        art = sprites(Path(part))
        return {Path(part).stem: {name: art[name] for name in art if is_wanted(name, options)}}
    if path.endswith(".py"):
        return {function: sketch(path, function, options)}
    seen = list(stops(part, options))
    visited.update({f"{part}/{stop.name}": stop for stop in seen})
    stages = {stop.name: stop.stage for stop in seen}
    if options.strip > 1:
        return {part: stages}
    if options.output:
        return {part: {stop.name: beside(stop.stage, stop.oled) for stop in seen}}
    return {part: {stop.name: stop.oled for stop in seen}, f"{part}-stage": stages}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--into", type=Path, default=Path("docs/images"))
    parser.add_argument("-o", "--output", type=Path, help="one file, in place of --into")
    parser.add_argument("--only", default="*", help="names to draw, such as 'tale-*,cover'")
    parser.add_argument("--scale", type=int, default=2)
    parser.add_argument("--flat", action="store_true", help="as on a tablet amid the players")
    parser.add_argument("--people", type=int, choices=range(2, 7), help="draw the part's crowd")
    parser.add_argument("--sofa", action="store_true", help="seat that crowd on one side")
    parser.add_argument("--strip", type=int, default=1, metavar="FRAMES")
    parser.add_argument("--every", type=float, default=0.1, metavar="SECONDS")
    options = parser.parse_args()
    visited: dict[str, Stop] = {}
    for part in options.parts or [*tour.PARTS, "palette"]:
        if options.people and part in set(tour.PARTS) - set(tour.CROWDED_PARTS):
            parser.error(f"tests/tour/{part}.py has no crowd")
        for name, images in sheets(part, options, visited).items():
            if not images:
                parser.error(f"nothing in {part} is called {options.only}")
            path = options.output or options.into / f"gallery-{name}.png"
            path.parent.mkdir(parents=True, exist_ok=True)
            sheet(images, 1 if name.endswith("-stage") else options.scale).quantize().save(path)
    if not options.parts and options.only == "*" and options.strip == 1:
        figures.write(options.into, {name: stop.stage for name, stop in visited.items()})


if __name__ == "__main__":
    main()
