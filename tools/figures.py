"""Makes the manual's pictures from stops of the tour. `python -m tools.gallery` writes them."""

import os
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from kakerlak_sim.frontends.window.loop import Window
from tests.sim.sitting import TWO_PEOPLE, Overheard, pass_time, until

STAGES = {
    "games": [
        ["garden/guided-ride", "small_games/harvest-up", "small_games/missing-which"],
        ["small_games/recipe-told", "small_games/hot-pot-blows", "party/ceremony"],
    ],
    "play-start": [["console/lobby-empty", "console/joined"]],
    "play-shelf": [["console/shelf", "console/modes"]],
    "play-settings": [["console/gate", "console/grown-ups"]],
    "salad": [["salad/card-for-the-side", "salad/mistake-just-played"]],
    "garden": [["garden/guided-offer", "garden/tale-apple"]],
    "small-games": [
        ["small_games/harvest-up", "small_games/missing-which"],
        ["small_games/recipe-told", "small_games/hot-pot-held"],
    ],
    "party": [["party/next-game", "party/ceremony"]],
}
"""Each picture's rows of stops."""

BROWSER_SHOT = Path("build/shots/tablet-4-game.png")
"""`python -m tools.web shots` takes it. Without it, the browser's picture stays as it is."""

_GAP, _SCALE = 4, 2


def grid(rows: list[list[Image.Image]]) -> Image.Image:
    """Lays pictures of one size out in rows, with clear gaps between them."""
    across, down = (length + _GAP for length in rows[0][0].size)
    page = Image.new("RGBA", (across * len(rows[0]) - _GAP, down * len(rows) - _GAP))
    for y, row in enumerate(rows):
        for x, image in enumerate(row):
            page.paste(image, (x * across, y * down))
    return page.resize((page.width * _SCALE, page.height * _SCALE), Image.Resampling.NEAREST)


def window() -> Image.Image:
    """Returns the simulator's view of the table, with a card of Salad showing."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with (
        TemporaryDirectory() as folder,
        closing(Overheard(Path(folder), TWO_PEOPLE)) as session,
        closing(Window(session, table=True)) as shown,
    ):
        until(shown.live, "card")
        pass_time(shown.live, 0.5)
        shown.draw()
        surface = pygame.display.get_surface()
        assert surface is not None
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def write(folder: Path, stages: Mapping[str, Image.Image]) -> None:
    """Writes every picture. `stages` has each stop's stage, under the name PART/STOP."""
    for name, rows in STAGES.items():
        grid([[stages[stop] for stop in row] for row in rows]).save(folder / f"{name}.png")
    window().quantize().save(folder / "window.png")
    if BROWSER_SHOT.exists():
        with Image.open(BROWSER_SHOT) as shot:
            shot.convert("RGB").quantize().save(folder / "browser-tablet.png")
