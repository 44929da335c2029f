"""What the menus need to know of the garden, without the time it takes to import its rules."""

GUIDED, EASY, NORMAL, HARDER = "guided", "easy", "normal", "harder"
FEWEST_PLAYERS, MOST_PLAYERS = 2, 4

STUDY_TOGETHER = "study_together"
"""The set-up key for a study that ends only when every person is ready."""
