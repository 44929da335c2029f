from kakerlak.ui.buttons import LEFT, OK


def gather(rig, *seats):
    """Joins, and chooses Snap."""
    rig.join(*seats)
    rig.long(seats[0], LEFT)
    rig.choose("Snap", "Race")


def begin(rig, seat):
    """Returns the seats and characters, starter first."""
    rig.tap(seat, OK)
    return {each["seat"]: each["character"] for each in rig.until("match")["players"]}


def win(rig, seat):
    """Returns the evening's wins by character."""
    rig.wait(100)
    while rig.screen == "snap":
        rig.press(seat, rig.scene.wanted)
    return {each["character"]: each["wins"] for each in rig.until("standings")["players"]}
