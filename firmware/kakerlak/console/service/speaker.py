"""The service menu's check of the speaker."""

from collections.abc import Callable, Sequence

from kakerlak.console import sounds
from kakerlak.console.service.check import Steps
from kakerlak.console.views import page
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.scene import Stage
from kakerlak.ui.speaker_state import SpeakerState
from kakerlak.ui.translation import _

_REFRESH_SECONDS = 0.5


class SpeakerCheck(Steps):
    """Says a line, and names the speaker. Each press but left goes on to an unusable file, if any.

    `play` goes straight to the outputs, so that the check works with the sound off.
    """

    name = "service-speaker"

    def __init__(
        self,
        stage: Stage,
        status: Callable[[], SpeakerState | None],
        play: Callable[[Sequence[Cue]], object],
    ) -> None:
        super().__init__(stage)
        self._status = status
        self._play = play

    def enter(self) -> None:
        status = self._status()
        self.step %= 1 + len(status.problems if status else ())
        if status and status.name and not self.step:
            self._play([sounds.SPEAKER_TEST])

    def next_frame(self) -> float:
        return self.next_tick(self.began_at, _REFRESH_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        number, text = self._report()
        widgets.title(canvas, _("Speaker"), number)
        canvas.paragraph(text, 0, 13, width=WIDTH, lines=4)
        self.draw_footer(canvas)

    def draw_stage(self, canvas: Canvas) -> None:
        (number, text), status = self._report(), self._status()
        icon = "speaker" if status and status.name else "mute"
        page.draw_message(canvas, self, f"{_('Speaker')} {number}".strip(), icon, text)

    def _report(self) -> tuple[str, str]:
        """Returns the number of the page, if it is about a bad file, and the page's text."""
        status = self._status()
        if status is None:
            return "", _("None found. Plug in a USB speaker or a television.")
        problems = status.problems
        if 0 < self.step <= len(problems):
            return f"{self.step}/{len(problems)}", problems[self.step - 1]
        if not status.name:
            return "", _("Found, but it does not play.")
        counts = _("Lines: {lines}\nYour own: {own}\nBad files: {bad}")
        figures = {"lines": status.clips, "own": status.recordings, "bad": len(problems)}
        return "", f"{status.name[:20]}\n{counts.format(**figures)}"
