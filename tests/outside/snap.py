"""A whole game outside the package, written with the recommended names alone.

A vegetable shows, and the first player to slap it scores. Two points win.
"""

from dataclasses import dataclass

from kakerlak.ui import characters
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.cues import Cue
from kakerlak.ui.ending import Award, Celebration, HandicapChange, Result
from kakerlak.ui.events import Event
from kakerlak.ui.game import Game, Mode, Tap, Until, Wait
from kakerlak.ui.options import Option
from kakerlak.ui.scene import Scene
from kakerlak.ui.sprites import emblem
from kakerlak.ui.tunes import tune

POINTS = Option(key="points", label="Points", default=2, choices=(1, 2, 3))
HELP = Option(key="help", label="Help", default=False)
SCORE = Cue("snap-score", tune("C6:50 G6:50"))
MEDAL = Bitmap.from_rows(["R~~~R", "~R~R~", "~YYY~", "~YoY~", "~YYY~"])


@dataclass(frozen=True)
class Shown(Event):
    kind = "snap"
    button: str


class Play(Scene):
    name = "snap"

    def __init__(self, stage, match):
        super().__init__(stage)
        self.match = match

    @property
    def wanted(self):
        return Button(self.match.record.setup["cards"][len(self.match.record.log)])

    def enter(self):
        self.when_shown(lambda at: self.stage.emit(Shown(self.wanted.value)))

    def press(self, press):
        record = self.match.record
        if press.button is not self.wanted or press.seat not in self.stage.players:
            return
        self.match.append({"seat": press.seat})
        self.stage.play(SCORE)
        if record.log.count({"seat": press.seat}) < record.setup["points"]:
            self.enter()
            return
        winner, wins = characters.character_of(self.stage.players[press.seat]), self.match.records
        before = wins.get(winner, 0)
        self.match.finish(wins | {winner: before + 1})
        result = Result(
            winners=(press.seat,),
            awards={p.seat: Award(MEDAL.scaled(5), "Well played", SCORE) for p in record.players},
            handicaps={press.seat: HandicapChange(MEDAL.scaled(2), before, before + 1)},
            details=lambda seat: Sign(self.stage),
        )
        self.stage.replace(Celebration(self.stage, self.match, result))

    def draw(self, canvas):
        canvas.draw_centred(emblem(self.wanted, 48), 64, 32)


class Sign(Scene):
    name = "snap-sign"

    def press(self, press):
        self.stage.close()

    def draw(self, canvas):
        canvas.text("Slap what you see", 64, 28, align="centre")


class Snap(Game):
    key = "snap"
    title = "Snap"
    modes = (Mode(key="race", title="Race", fewest=1, most=6, bots=False),)
    printed_mode = "race"
    options = (POINTS,)
    seat_options = (HELP,)
    takes_stand_ins = True

    def icon(self):
        return emblem(Button.PEPPER, 24)

    def set_up(self, mode, players, choices, records, random):
        cards = [random.choice(["tomato", "pepper"]) for _ in range(20)]
        helped = [player.seat for player in players if player.choices.get(HELP.key)]
        return {"cards": cards, "points": choices[POINTS.key], "helped": helped}

    def play(self, stage, match):
        return Play(stage, match)

    def tutorial(self, stage, seats):
        return Sign(stage)

    def show_records(self, stage, records, seat):
        return Sign(stage)

    def read_records(self, records):
        return {name: wins for name, wins in records.items() if isinstance(wins, int)}

    def forget(self, records, character):
        return {name: wins for name, wins in records.items() if name != character}

    def replay(self, record, table):
        for card, entry in zip(record.setup["cards"], record.log, strict=False):
            yield from (Wait(500), Tap(entry["seat"], Button(card)))
        yield Until("standings")
