"""The pictures of the kit's own screens."""
