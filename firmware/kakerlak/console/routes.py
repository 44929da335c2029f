"""Where a screen can lead. `Navigation` does the leading."""

from typing import Protocol

from kakerlak.ui.buttons import Press


class Routes(Protocol):
    """The ways from one of the console's screens to another. A `seat` steers what it opens."""

    offers_grown_ups: bool
    """The lobby and the pause lead to the grown-ups' menus. A web page has a door of its own."""

    def to_lobby(self) -> None: ...

    def open_shelf(self, seat: int, back: str = "home") -> None: ...

    def learn(self) -> None:
        """Starts the chosen game's lesson, which ends in a lobby that is counting down."""

    def begin_match(self) -> None: ...

    def rematch(self) -> None: ...

    def show_standings(self) -> None: ...

    def unpause(self) -> None: ...

    def quit(self) -> None:
        """Returns to the lobby. A match is put aside, so that it can be taken up again."""

    def open_grown_ups(self, seat: int) -> None: ...

    def open_settings(self, seat: int) -> None: ...

    def begin_group(self, press: Press | None = None) -> None:
        """Empties the table for other people, of whom the first joins with `press`."""
