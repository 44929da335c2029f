"""The service menu's check of the speaker."""

from collections.abc import Callable, Sequence

from kakerlak.console.devices import SpeakerStatus
from kakerlak.console.service.check import Check
from kakerlak.console.sounds import SPEAKER_TEST
from kakerlak.console.views.stage import service as stage_view
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.scene import Stage
from kakerlak.ui.translation import _

_REFRESH_SECONDS = 0.5


class SpeakerCheck(Check):
    """Says a line, and names the speaker. Each press but left goes on to an unusable file, if any.

    `play` goes straight to the outputs, so that the check works with the sound off.
    """

    name = "service-speaker"

    def __init__(
        self,
        stage: Stage,
        status: Callable[[], SpeakerStatus | None],
        play: Callable[[Sequence[Cue]], object],
    ) -> None:
        super().__init__(stage)
        self._status = status
        self._play = play
        self._began = stage.now
        self._page = 0

    def enter(self) -> None:
        status = self._status()
        if status and status.name:
            self._play([SPEAKER_TEST])

    def press(self, press: Press) -> None:
        if press.button is LEFT:
            self.leave()
            return
        status = self._status()
        self._page = (self._page + 1) % (1 + len(status.problems if status else ()))
        if not self._page:
            self.enter()

    def next_frame(self) -> float:
        return self.next_tick(self._began, _REFRESH_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        page, text = self._report()
        widgets.title(canvas, _("Speaker"), page)
        canvas.paragraph(text, 0, 13, width=WIDTH, lines=4)
        widgets.footer(canvas, (LEFT, _("Back")), (OK, _("Next")))

    def draw_stage(self, canvas: Canvas) -> None:
        page, text = self._report()
        stage_view.draw_message(canvas, f"{_('Speaker')} {page}".strip(), "speaker", text)
        stage_view.draw_keys(canvas, _("Next"))

    def _report(self) -> tuple[str, str]:
        """Returns the number of the page, if it is about a bad file, and the page's text."""
        status = self._status()
        if status is None:
            return "", _("None found. Plug in a USB speaker or a television.")
        problems = status.problems
        if 0 < self._page <= len(problems):
            return f"{self._page}/{len(problems)}", problems[self._page - 1]
        if not status.name:
            return "", _("Found, but it does not play.")
        counts = _("Lines: {lines}\nYour own: {own}\nBad files: {bad}")
        figures = {"lines": status.clips, "own": status.recordings, "bad": len(problems)}
        return "", f"{status.name[:20]}\n{counts.format(**figures)}"
