"""The garden as the 320 × 180 stage shows it."""
