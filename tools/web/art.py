"""Turns the stage's own sprites into the page's pictures, so that both look like one toy."""

from pathlib import Path

from PIL import Image

from kakerlak.kit.stage import animals, art, cockroach, panels
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import MAX_SEATS, Button
from kakerlak.ui.characters import CHARACTERS, ROBOT
from kakerlak.ui.palette import rgb
from kakerlak_sim.pictures import to_rgba

ICON_SIZES = (192, 512)

_SCALE = 8
"""Large enough that a browser only ever shrinks a picture, which keeps its pixels even."""
_ICONS = ("pause", "play", "speaker", "mute", "gear", "cross", "learn", "heart")
_PAINTS = {"paper": panels.PAPER, "white": panels.WHITE, "gold": panels.GOLD, "green": panels.GREEN}


def write_art(folder: Path) -> None:
    folder.mkdir()
    write_sprites(folder, _sprites())
    for size in ICON_SIZES:
        _icon().resize((size, size), Image.Resampling.LANCZOS).save(folder / f"icon-{size}.png")


def write_sprites(folder: Path, sprites: dict[str, Bitmap]) -> None:
    for name, sprite in sprites.items():
        to_rgba(sprite, _SCALE).save(folder / f"{name}.png")


def _sprites() -> dict[str, Bitmap]:
    sprites = {
        "logo": art.ICONS["logo"],
        "nobody": animals.FIGURES["cat-wait"].silhouette("8"),
        "robot-head": animals.SMALL_FIGURES["robot-head"],
        "shrug": cockroach.POSES["shrug"],
    }
    for button in Button:
        sprites[f"emblem-{button}"] = art.vegetable(button, 48)
        sprites[button] = art.button(button, 44)
        sprites[f"{button}-down"] = art.button(button, 44, down=True)
    sprites |= {key: animals.FIGURES[f"{key}-wait"] for key in (*CHARACTERS, ROBOT.key)}
    sprites |= {name: art.icon(name) for name in _ICONS}
    sprites |= {f"panel-{name}": panels.panel(8, 8, paint) for name, paint in _PAINTS.items()}
    return sprites | {f"digit-{n}": art.number(n, 20) for n in range(1, MAX_SEATS + 1)}


def _icon() -> Image.Image:
    """Draws the cockroach's button, inside the circle that a launcher's mask is sure to leave."""
    icon = Image.new("RGBA", (1024, 1024), rgb("j"))
    button = to_rgba(art.button(Button.COCKROACH, 44), 16)
    icon.alpha_composite(
        button, ((icon.width - button.width) // 2, (icon.height - button.height) // 2)
    )
    return icon.convert("RGB")
