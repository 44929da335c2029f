"""The tables in the guides: pins, parts, costs and hours."""
