"""The drawing that the console's screens share, and that of its two largest screens."""
