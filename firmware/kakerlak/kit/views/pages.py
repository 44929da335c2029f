"""The pictures of paged screens, and of a game's records."""

from collections.abc import Mapping, Sequence

from kakerlak.kit.art import STAGE_ART
from kakerlak.kit.stage import animals, art, panels, prompts, rooms
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import character
from kakerlak.ui.game import Player
from kakerlak.ui.translation import _

Row = tuple[str, str, str]
"""An icon's name, a label and a figure."""

_FOOTER = 160
_MOST_CUPS = 6


def draw_board_stage(canvas: Canvas, number: int, pages: int, *, opens: bool) -> None:
    """Draws the empty board of page `number`, over the buttons that leave, turn and open it."""
    rooms.draw(canvas, "wallpaper")
    canvas.draw(STAGE_ART["board"], 14, 10)
    hints = [(LEFT, "door", 40)]
    if pages > 1:
        hints += [(UP, "up", 114), (DOWN, "down", 206)]
        panels.write(canvas, f"{number + 1}/{pages}", 160, _FOOTER - 5, colour="w")
    if opens:
        hints.append((RIGHT, "book", 280))
    for button, icon, x in hints:
        picture = art.icon(icon, 16)
        prompts.hint(canvas, button, "", x, _FOOTER, touch=button, picture=picture, align="centre")


def draw_wins(canvas: Canvas, wins: Mapping[str, int]) -> None:
    widgets.title(canvas, _("Wins"))
    for place, (key, count) in enumerate(wins.items()):
        x, y = place % 4 * 32, 14 + place // 4 * 20
        canvas.draw(character(Player(1, character=key)).face, x, y)
        if count:
            canvas.text(str(min(count, 999)), x + 17, y + 5, colour="y")


def draw_wins_stage(canvas: Canvas, wins: Mapping[str, int]) -> None:
    """Draws the animals on two shelves, each beside a cup with its wins if it has any."""
    for y in (82, 136):
        canvas.draw(STAGE_ART["shelf"], 24, y - 2)
    for place, (key, count) in enumerate(wins.items()):
        x, y = 46 + place % 4 * 68, 83 + place // 4 * 54
        mood = animals.Mood.WAVE if count else animals.Mood.WAIT
        animals.draw(canvas, Player(1, character=key), x, y, mood)
        if count:
            paint = panels.GOLD if count == max(wins.values()) else panels.WHITE
            canvas.draw_centred(art.icon("trophy", 16), x + 30, y - 24)
            panels.badge(canvas, min(count, 999), x + 30, y - 9, paint=paint)
    panels.title(canvas, _("Wins"), 7)


def draw_character(canvas: Canvas, player: Player, wins: int, rows: Sequence[Row]) -> None:
    widgets.title(canvas, _(character(player).name))
    canvas.draw(character(player).face.scaled(2), 0, 16)
    for row, (_icon, label, figure) in enumerate([("", _("Wins"), str(wins)), *rows]):
        taken = canvas.text(figure, WIDTH, 13 + row * 10, align="right", colour="y")
        canvas.text(label, 36, 13 + row * 10, room=90 - taken)


def draw_character_stage(canvas: Canvas, player: Player, wins: int, rows: Sequence[Row]) -> None:
    """Draws a portrait beside a shelf with a cup for each win, and the other rows under that."""
    draw_portrait(canvas, player)
    top = 105 - 10 * len(rows)
    canvas.draw(STAGE_ART["shelf"].resized(172, 7), 122, top - 9)
    cups = min(wins or 1, _MOST_CUPS)
    cup = art.icon("trophy") if wins else art.icon("trophy").silhouette("8")
    lefts = [122 + place * min(30, 120 // cups) for place in range(cups)]
    for left in lefts:
        canvas.draw(cup, left, top - 39)
    panels.badge(canvas, wins, lefts[-1] + 48, top - 18, paint=panels.GOLD)
    for index, row in enumerate(rows):
        draw_row(canvas, row, top + 21 * index)


def draw_portrait(canvas: Canvas, player: Player) -> None:
    """Draws a player's name and framed picture, and leaves the board free from x 122 on."""
    canvas.draw(STAGE_ART["portrait"], 25, 32)
    with canvas.clipped(29, 36, 84, 96):
        animals.draw_hero(canvas, player, 71, 140, 0)
    panels.title(canvas, _(character(player).name), 7)


def draw_row(canvas: Canvas, row: Row, y: int) -> None:
    """Draws a line of figures, 20 pixels tall, beside a portrait."""
    icon, label, figure = row
    canvas.draw(panels.panel(172, 20, panels.WHITE), 122, y)
    canvas.draw(art.icon(icon, 16), 125, y + 1)
    taken = panels.write(canvas, figure, 289, y + 5, align="right")
    panels.write(canvas, label, 144, y + 5, align="left", room=142 - taken)
