"""The line that says which key to press next, in the console's language.

It names a key only on screens whose buttons it knows. Elsewhere it points to the list of keys.
"""

from kakerlak.app import App
from kakerlak.console.screens.menu import Menu
from kakerlak.ui.translation import N_, _, add_catalogue

add_catalogue("kakerlak_sim")

_SHELF = N_("Left and right point, Space picks, and the down arrow goes back.")
_BY_SCREEN = {
    "welcome": N_("Space starts the lessons. The left arrow skips them."),
    "lesson-offer": N_("Space starts the lessons. Hold the left arrow to skip them."),
    "shelf": _SHELF,
    "modes": _SHELF,
    "gate": N_("Tap the key of each button that is named: see the list."),
    "dial": N_("Up and down change it, Space keeps it, and the left arrow drops it."),
    "attract": N_("This is a demo. Press Space to wake the console."),
    "asleep": N_("The console sleeps. Press Space to wake it."),
}
# With the child lock on, and with it off.
_BY_LOCK = {
    "lobby": (
        N_("Space starts. {key} joins another player. Hold the left arrow for other games."),
        N_("Space starts. {key} joins another player. The left arrow shows the games."),
    ),
    "full lobby": (
        N_("Space starts. Hold the left arrow for other games."),
        N_("Space starts. The left arrow shows the games."),
    ),
    "resume": (
        N_("Space goes on with the unfinished game. Hold the left arrow for a new one."),
        N_("Space goes on with the unfinished game. The left arrow drops it."),
    ),
    "pause": (
        N_("Space or Esc goes on. Hold the down arrow to quit the game."),
        N_("Space or Esc goes on. The down arrow quits the game."),
    ),
}


def what_to_press(app: App, joining_keys: dict[int, str]) -> str:
    """Returns the line of help. `joining_keys` names a key for each seat that has keys."""
    stack = app.console.stack
    scene, screen = stack.top, stack.top.name
    free = [key for seat, key in joining_keys.items() if seat not in stack.players]
    if screen == "lobby" and scene.seat is None:
        return _("To play against a bot: Space joins, and Space again starts the game.")
    if screen == "lobby" and not free:
        screen = "full lobby"
    if screen in _BY_SCREEN:
        return _(_BY_SCREEN[screen])
    if screen in _BY_LOCK:
        return _(_BY_LOCK[screen][not stack.child_lock]).format(key=next(iter(free), ""))
    if isinstance(scene, Menu):
        return _("Up and down move, Space chooses, and the left arrow goes back.")
    if screen == "standings":
        return _("Space plays again.")
    player = stack.players.get(scene.seat or 0)
    if app.in_game and player and not player.bot:
        return _("The arrows and Space play for whoever's turn it is: seat {seat}.").format(
            seat=player.seat
        )
    return _("Each button has a key: see the list. The picture shows what to press.")
