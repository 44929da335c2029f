"""Draws the screens that the tour visits, or a file of sprites, as sheets of pictures.

python -m tools.gallery                          every part, into docs/images
python -m tools.gallery salad -o a.png           one part, each screen beside the OLED's
python -m tools.gallery path/art.txt -o a.png    a file of sprites, likewise
python -m tools.gallery palette -o a.png         the colours and their letters
"""

import argparse
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from PIL import Image

from kakerlak.drivers.displays import Displays
from kakerlak.drivers.tv import border
from kakerlak.ui import font
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.palette import COLOURS
from kakerlak.ui.picture import Picture
from kakerlak.ui.sprites import Sheet
from kakerlak.ui.translation import LANGUAGES
from kakerlak_sim.board import Board
from kakerlak_sim.pictures import GLASS, PHOSPHOR, from_inks, to_colour_image, to_image
from tests import tour

Images = dict[str, Image.Image]

_PAGE_WIDTH, _GAP, _CAPTION = 680, 8, 14
_PAGE, _INK = (52, 58, 70), (160, 170, 185)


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


def on_television(picture: Picture) -> Image.Image:
    return from_inks(border.compose(picture))


def visit(part: str, language: str) -> dict[str, tuple[Image.Image, Image.Image]]:
    """Each stop of a part of the tour, on the big screen and on the OLED."""
    sent: dict[int, Picture] = {}
    behind: dict[int, tuple[Bitmap, Picture]] = {}
    show, look = Displays.show, Board.picture

    def note_sent(displays: Displays, picture: Picture, *more: Any) -> None:
        frame = picture.frame.upside_down() if picture.upside_down else picture.frame
        sent[frame.bits] = picture
        show(displays, picture, *more)

    def note_look(board: Board) -> Bitmap:
        # The tour looks only at the OLED, so its frame is traced back to the picture behind it.
        frame = look(board)
        behind[id(frame)] = frame, sent.get(frame.bits, Picture(frame))
        return frame

    with (
        TemporaryDirectory() as folder,
        patch.object(Displays, "show", note_sent),
        patch.object(Board, "picture", note_look),
    ):
        stops = tour.visit(part, Path(folder), language)
    return {
        name: (on_television(behind.get(id(frame), (frame, Picture(frame)))[1]), on_oled(frame))
        for name, frame in stops.items()
    }


def sprites(path: Path) -> Images:
    art = Sheet("kakerlak", str(path.resolve()))  # An absolute path sets the package aside.
    return {name: beside(to_colour_image(art[name]), on_oled(art[name])) for name in art.names()}


def swatches() -> Images:
    return {
        f"{letter} {name}": Image.new("RGB", (68, 16), rgb)
        for letter, (name, rgb) in COLOURS.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=[*tour.PARTS, "palette"])
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--into", type=Path, default=Path("docs/images"))
    parser.add_argument("-o", "--output", type=Path, help="one file, in place of --into")
    parser.add_argument("--only", default="*", help="names to draw, such as 'tale-*,cover'")
    parser.add_argument("--scale", type=int, default=2)
    options = parser.parse_args()

    def save(images: Images, name: str) -> None:
        patterns = options.only.split(",")
        chosen = {n: image for n, image in images.items() if any(fnmatch(n, p) for p in patterns)}
        path = options.output or options.into / f"gallery-{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        sheet(chosen, options.scale).quantize(64).save(path, optimize=True)

    for part in options.parts:
        if part == "palette":
            save(swatches(), part)
        elif part.endswith(".txt"):
            save(sprites(Path(part)), Path(part).stem)
        elif options.output:
            stops = visit(part, options.language)
            save({name: beside(*both) for name, both in stops.items()}, part)
        else:
            stops = visit(part, options.language)
            save({name: oled for name, (_, oled) in stops.items()}, part)
            save({name: colour for name, (colour, _) in stops.items()}, f"{part}-colour")


if __name__ == "__main__":
    main()
