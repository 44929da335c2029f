"""The drawings in the guides: schematics, harnesses, the header and the stripboard."""
