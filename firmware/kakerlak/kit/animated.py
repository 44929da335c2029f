"""A scene whose picture is a function of the time since it came on top."""

from kakerlak.ui.scene import STAGE_FRAME, Scene


class Animated(Scene):
    """Keeps the time since `enter`, and asks for every frame of the stage."""

    @property
    def began(self) -> float:
        return self.listens_from - self.deaf_seconds

    @property
    def seconds(self) -> float:
        return self.stage.now - self.began

    def next_stage_frame(self) -> float:
        return self.next_tick(self.began, STAGE_FRAME)
