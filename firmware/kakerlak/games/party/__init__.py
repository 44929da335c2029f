"""A party: five short rounds of other games, with one scoreboard."""
