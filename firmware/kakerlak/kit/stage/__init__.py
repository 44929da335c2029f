"""What every game draws the 320 × 180 stage with, so that all of them share one look."""
