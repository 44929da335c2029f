"""The garden's drawing. A view changes nothing."""
