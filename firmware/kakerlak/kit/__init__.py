"""What games have in common. A game takes the pieces that it wants."""
