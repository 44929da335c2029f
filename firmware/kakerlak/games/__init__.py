"""The games, by key. The first is the one that a new console plays."""

from kakerlak.games.finder import Games

GAMES = Games()
