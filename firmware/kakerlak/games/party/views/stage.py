"""Draws the scoreboard and the ceremony on the stage."""

from itertools import accumulate, pairwise

from kakerlak.games.party.host import Host
from kakerlak.games.party.rules import ROUNDS, STAKE, leaders
from kakerlak.games.party.views.board import COUNTED_SECONDS, Board, Phase
from kakerlak.kit.covers import picture_of
from kakerlak.kit.stage import animals, art, motion, panels, places, rooms, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.panels import MIDDLE, PLINTH
from kakerlak.kit.stage.places import Place
from kakerlak.ui import characters
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.sprites import Sheet
from kakerlak.ui.translation import _

STAGE = Sheet("kakerlak.games.party", "assets/stage.txt")

_ROW_Y, _FLAT_Y, _PITCH = 60, 90, 57
_FLIGHT_SECONDS = 0.5
_MOODS = {Phase.POINTS: Mood.CLAP, Phase.NEXT: Mood.WAIT, Phase.DRUM_ROLL: Mood.THINK}
_FLOOR = 172
_MOST_HEROES = 2


def draw(canvas: Canvas, board: Board) -> None:
    on_sofa = places.is_sofa(canvas.table)
    canvas.draw(rooms.ROOMS["party"] if on_sofa else STAGE["flat-room"], 0, 0)
    # The game that has just been played, or the one that is next.
    number = len(board.played) - (board.phase is Phase.POINTS)
    middle = (_column(number), _ROW_Y) if on_sofa else (MIDDLE, _FLAT_Y)
    if board.phase is Phase.DRUM_ROLL:
        _draw_trophy(canvas, board.seconds, 70 if on_sofa else _FLAT_Y)
    else:
        if on_sofa:
            _draw_row(canvas, board, number)
        else:
            panels.pips(canvas, len(board.played), ROUNDS, MIDDLE, 24)
        _draw_game(canvas, board, *middle)
    if on_sofa and board.phase is Phase.NEXT:
        panels.title(canvas, _(board.host.next_game.title))
    elif on_sofa:
        panels.title(canvas, _("Who has won?") if board.phase is Phase.DRUM_ROLL else _("Points"))
    free = {seat} - board.points.keys() if (seat := board.host.free_seat) else set()
    stands = places.places(canvas.table, {*board.points, *free}, aside=not on_sofa)
    for seat in free:
        with stands[seat].seen(canvas):
            art.stand(canvas, STAGE["free-seat"], 0, -4)
    for player in board.players:
        with stands[player.seat].seen(canvas):
            _draw_player(canvas, board, player, stands[player.seat])
    for seat, gain in board.gains.items():
        _draw_gain(canvas, board.seconds, gain, middle, stands[seat])


def _column(number: int) -> int:
    return MIDDLE + (number - ROUNDS // 2) * _PITCH


def _draw_row(canvas: Canvas, board: Board, current: int) -> None:
    """Draws the other games: small with a tick once played, and until then wrapped as presents."""
    for number, game in enumerate(board.played[:current]):
        x = _column(number)
        canvas.draw_centred(panels.panel(38, 40), x, _ROW_Y + 1)
        canvas.draw_centred(picture_of(game, "stage_cover").resized(32, 32), x, _ROW_Y)
        canvas.draw_centred(art.ICONS["right-14"], x + 16, _ROW_Y + 14)
    for number in range(current + 1, ROUNDS):
        canvas.draw_centred(STAGE[f"present-{number}"], _column(number), _ROW_Y)
    if board.phase is Phase.NEXT and board.is_last:
        worth = _("The last game is worth {number} points!").format(number=STAKE)
        canvas.draw(panels.panel(218, 20), 26, 83)
        panels.write(canvas, worth, 135, 87, room=208)


def _draw_game(canvas: Canvas, board: Board, x: int, y: int) -> None:
    """Draws the game that has just been played, or the next one bursting from its present."""
    is_next = board.phase is Phase.NEXT
    game, since = (board.host.next_game, board.seconds) if is_next else (board.played[-1], 1.0)
    canvas.draw_centred(motion.popped(panels.panel(56, 56, panels.GOLD), since), x, y)
    canvas.draw_centred(motion.popped(picture_of(game, "stage_cover"), since), x, y)
    if not is_next:
        canvas.draw_centred(motion.popped(art.icon("tick", 24), board.seconds), x + 16, y + 17)
        return
    sparkle.burst(canvas, x, y, since, 44)
    sparkle.twinkle(canvas, x, y, since, 32)
    if board.is_last:
        canvas.draw_centred(panels.panel(48, 24, panels.NIGHT), x, y + 36)
        canvas.draw_centred(art.number(f"+{STAKE}", 20), x, y + 37)


def _draw_trophy(canvas: Canvas, seconds: float, y: int) -> None:
    x = MIDDLE + motion.sway(seconds, 2, 0.4)
    canvas.draw_centred(motion.popped(art.icon("trophy", 56), seconds), x, y)
    sparkle.twinkle(canvas, MIDDLE, y, seconds, 40)


def _draw_player(canvas: Canvas, board: Board, player: Player, place: Place) -> None:
    """Draws an animal on its points, which the drum roll keeps secret."""
    seat, mood = player.seat, _MOODS[board.phase]
    if seat in board.winners or seat in board.newcomers:
        mood = Mood.CHEER if seat in board.winners else Mood.WAVE
    away = seat in board.host.match.away
    animals.draw(canvas, player, 0, -PLINTH, mood, board.seconds, away=away, small=place.small)
    if board.phase is Phase.DRUM_ROLL:
        panels.plinth(canvas, "?", place.room)
        return
    panels.plinth(canvas, board.points[seat], place.room, gold=seat in board.leaders)
    if seat in board.leaders and board.phase is Phase.NEXT and not place.small:
        art.stand(canvas, art.icon("crown", 16), 0, -PLINTH - 36)


def _draw_gain(
    canvas: Canvas, seconds: float, gain: int, source: motion.Point, place: Place
) -> None:
    """Draws a gain that flies from its game to above its player, and drops into their points."""
    # Round a flat screen, the room above one player is another's too.
    above, plinth = place.point(up=70 if places.is_sofa(canvas.table) else 26), place.point(up=8)
    if seconds < COUNTED_SECONDS:
        flown = motion.ease_out(motion.progress(seconds, _FLIGHT_SECONDS))
        dropped = motion.progress(seconds, 0.2, COUNTED_SECONDS - 0.2)
        x, y = motion.between(motion.between(source, above, flown, arc=16), plinth, dropped**2)
        with canvas.turned(place.side.quarters, x, y):
            canvas.draw_centred(art.number(f"+{gain}", 20), x, y)
    sparkle.burst(canvas, *plinth, seconds - COUNTED_SECONDS, 18)


def draw_ceremony(canvas: Canvas, host: Host, seconds: float) -> None:
    """Draws the winners on a podium in the middle, and the others on steps to either side."""
    rooms.draw(canvas, "party")
    points, away = host.points, host.match.away
    winners = leaders(points)
    ranked = sorted(host.players, key=lambda player: -points[player.seat])
    row = [*ranked[1::2][::-1], *ranked[::2]]
    heroes = winners if len(winners) <= _MOST_HEROES else ()
    best_other = max((points[seat] for seat in points if seat not in heroes), default=0)
    steps = {seat: "high-step" if points[seat] == best_other else "step" for seat in points}
    blocks = [STAGE["podium" if player.seat in heroes else steps[player.seat]] for player in row]
    edges = list(accumulate((block.width - 2 for block in blocks), initial=0))
    xs = [MIDDLE + (left + right - edges[-1]) // 2 for left, right in pairwise(edges)]
    for player, x in zip(row, xs, strict=True):
        if player.seat in heroes:
            art.stand(canvas, STAGE["beam"], x, _FLOOR - 28)
    for player, block, x in zip(row, blocks, xs, strict=True):
        seat, top = player.seat, _FLOOR - block.height + 6
        art.stand(canvas, block, x, _FLOOR)
        if seat in heroes:
            # Two winners lift their cups away from each other.
            hero, left = host.playing(player), player is not ranked[0]
            animals.draw_hero(canvas, hero, x, top, seconds, champion=True, leftward=left)
        else:
            mood = Mood.WIN if seat in winners else Mood.CLAP
            animals.draw(canvas, player, x, top, mood, seconds, away=seat in away)
    sparkle.confetti(canvas, seconds + 1)
    for player, x in zip(row, xs, strict=True):
        if player.seat in heroes:
            canvas.draw_centred(art.number(points[player.seat], 20), x, _FLOOR - 11)
        else:
            panels.write(canvas, str(points[player.seat]), x, _FLOOR - 13, colour="w")
    if len(winners) == 1:
        name = characters.character(host.playing(ranked[0]))
        panels.title(canvas, _("{name} wins the party!").format(name=_(name.name)))
    else:
        panels.title(canvas, _("Winners of the party!"))
