"""Draws the standings on the stage."""

from kakerlak.console.art import STAGE_ART
from kakerlak.console.match.after_game import AfterGame
from kakerlak.console.match.greeter import Figure
from kakerlak.console.views import handicap_stage, keys, pictures, room
from kakerlak.console.views.screen import Screen
from kakerlak.console.views.standings import Page
from kakerlak.kit.stage import animals, art, motion, panels, places, rooms, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.kit.views.facing import facing
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.ending import Award, HandicapChange
from kakerlak.ui.game import Player
from kakerlak.ui.translation import _

_LAYER = 5


def draw(canvas: Canvas, screen: Screen, end: AfterGame, page: Page | None) -> None:
    if not (page or end.score is not None or places.is_sofa(canvas.table)):
        leaders = [seat for seat, (_figure, _wins, share) in _by_seat(end).items() if share == 1]
        # The middle of the table has room for the keys, or for one champion.
        if not end.shows_awards or (len(leaders) == 1 and not end.rematch_waits):
            _draw_table(canvas, screen, end, leaders[0] if end.shows_awards else None)
            return
    with facing(canvas, screen.seat):
        rooms.draw(canvas, "party")
        shown = screen.list_keys()
        keys.draw_bar(canvas, screen, shown[1:])
        if page and isinstance(page.about, Award):
            _draw_award(canvas, screen, end, page.player, page.about)
        elif page and isinstance(page.about, HandicapChange):
            handicap_stage.draw(canvas, end, page.player, page.about, screen.seconds)
        elif end.score is not None:
            _draw_score(canvas, screen, end, end.score)
        else:
            _draw_podium(canvas, screen, end)
        if shown:
            keys.draw_main(canvas, screen, shown[0], MIDDLE - 56, 27, 100)
        elif not page:
            panels.title(canvas, _("Wins") if end.score is None else _(end.lineup.mode.title))


def _by_seat(end: AfterGame) -> dict[int, tuple[Figure, int, float]]:
    """Returns each seat's figure, its wins, and their share of the most that anybody has."""
    rows = end.standings()
    most = max(rows[0][1], 1)
    return {figure.player.seat: (figure, wins, wins / most) for figure, wins in rows}


def _draw_podium(canvas: Canvas, screen: Screen, end: AfterGame) -> None:
    """Draws each player on a drum with their wins on it. More wins add layers to it."""
    rows = _by_seat(end)
    risen = motion.overshoot(motion.progress(screen.seconds, 0.6)) if end.shows_awards else 1
    floor, layers = (164, 6) if end.shows_awards else (keys.BAR_TOP - 1, 3)
    for seat, place in places.row(sorted(rows), floor).items():
        figure, wins, share = rows[seat]
        height, leads = round(layers * _LAYER * risen * share), share == 1
        drum = STAGE_ART["drum-gold" if leads else "drum"]
        with place.seen(canvas):
            for up in (*range(0, height, _LAYER), height):
                canvas.draw(drum, -drum.width // 2, -drum.height - up)
            cup = art.icon("trophy", 16) if wins else None
            panels.badge(canvas, wins, 0, -10 - height // 2, picture=cup)
            with canvas.moved(0, 6 - drum.height - height):
                mood = Mood.WAVE if leads else Mood.CLAP if end.shows_awards else Mood.WAIT
                room.draw_figure(canvas, screen, figure, mood, crowned=leads)
                if leads:
                    sparkle.twinkle(canvas, 0, -30, screen.seconds, 24)


def _draw_table(canvas: Canvas, screen: Screen, end: AfterGame, champion: int | None) -> None:
    """Draws each player at their edge of a flat screen, round the keys or a champion's seat."""
    rows = _by_seat(end)
    leaders = [figure.player for figure, _wins, share in rows.values() if share == 1]
    spots = room.draw_room(canvas, rows)
    for seat, place in spots.items():
        if seat == champion:
            continue
        figure, wins, share = rows[seat]
        leads = share == 1
        with place.seen(canvas):
            mood, crowned = Mood.WAVE if leads else Mood.CLAP, leads and not place.small
            room.draw_figure(canvas, screen, figure, mood, small=place.small, crowned=crowned)
            is_crowded = sum(other.side is place.side for other in spots.values()) > 2
            x, y = (0, -30) if place.small else (14 if is_crowded else room.beside(place, 28), -8)
            # A zero that lies sideways looks like a minus sign.
            if wins:
                panels.badge(canvas, wins, x, y, paint=panels.GOLD if leads else panels.PAPER)
                if not is_crowded:
                    art.stand(canvas, art.icon("trophy", 16), x, y - 7)
    room.draw_choices(canvas, screen, screen.list_keys(), _("Wins"), None)
    with facing(canvas, screen.seat):
        if champion:
            figure, wins, _share = rows[champion]
            animals.draw_hero(canvas, figure.player, MIDDLE, 148, screen.seconds, champion=True)
            panels.badge(canvas, wins, MIDDLE, 160, picture=art.icon("trophy", 16))
            sparkle.twinkle(canvas, MIDDLE, 88, screen.seconds, 56)
        elif leaders and keys.fit_flat(screen, screen.list_keys()[1:]):
            heads, most = art.in_a_row(*map(animals.head, leaders)), rows[leaders[0].seat][1]
            panels.badge(canvas, most, MIDDLE + 14, 58, picture=heads)
            canvas.draw(art.icon("trophy"), MIDDLE - 26 - heads.width // 2, 37)


def _draw_score(canvas: Canvas, screen: Screen, end: AfterGame, score: int) -> None:
    best, seconds = end.result.best, screen.seconds
    if best is not None and score >= best > 0:
        sparkle.confetti(canvas, seconds + 1)
    animals.draw_hero(canvas, end.players[0], 62, 150 if end.shows_awards else 138, seconds)
    canvas.draw_centred(STAGE_ART["scoreboard"], 204, 96)
    canvas.draw_centred(art.icon("star"), 168, 90)
    canvas.draw_centred(motion.popped(art.number(score), seconds + 0.05), 218, 94)
    if best is not None:
        panels.badge(canvas, best, 204, 126, picture=art.icon("crown", 16))


def _draw_award(
    canvas: Canvas, screen: Screen, end: AfterGame, player: Player, award: Award
) -> None:
    seconds = screen.seconds
    sparkle.confetti(canvas, seconds + 1)
    others = {f.player.seat: f for f, _wins in end.standings() if f.player.seat != player.seat}
    for place, seat in enumerate(sorted(others, reverse=True)):
        with canvas.moved(283 - 39 * place, 171):
            room.draw_figure(canvas, screen, others[seat], Mood.CLAP)
    canvas.draw(panels.panel(240, 68), 58, 46)
    animals.draw_hero(canvas, player, 62, 152, seconds)
    canvas.draw_centred(motion.popped(art.ICONS["medal"], seconds + 0.05), 150, 76)
    picture = pictures.for_stage(award.stage_icon, award.picture)
    canvas.draw_centred(motion.popped(picture, seconds + 0.05), 150, 70)
    sparkle.burst(canvas, 150, 70, seconds - 0.2, 40)
    panels.paragraph(canvas, _(award.text), 180, 52, 110, 36 if award.figure else 56)
    if award.figure:
        panels.badge(canvas, award.figure, 235, 99, paint=panels.GOLD)
