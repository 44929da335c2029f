"""What follows when some of a device's buttons have been learnt on its stick."""

from collections.abc import Sequence

from kakerlak.handsets import Layout, Stick
from kakerlak.ui.buttons import DOWN, LEFT, RIGHT, UP, Button


def in_every_mode(layout: Layout, sticks: Sequence[Stick]) -> Layout:
    """Returns the layout with each learnt direction on all the device's sticks.

    An encoder's Mode button moves its stick between the axes and the d-pad.
    """
    others = {
        control: layout[learnt]
        for same_direction in zip(*sticks, strict=True)
        for learnt in same_direction
        if learnt in layout
        for control in same_direction
    }
    return {**others, **layout}


def lacks_a_hold(layout: Layout, sticks: Sequence[Stick]) -> bool:
    """Says whether two buttons of the pause hold, or of the owner's, are only on one stick."""
    directions = {control for stick in sticks for control in stick}
    only_there = set(layout.values()) - {layout[c] for c in layout if c not in directions}
    pairs: list[set[Button]] = [{LEFT, RIGHT}, {UP, DOWN}]
    return any(pair <= only_there for pair in pairs)
