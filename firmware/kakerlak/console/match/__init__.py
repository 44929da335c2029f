"""Sets a match up, runs it and keeps the evening's wins."""
