"""The boxes: their sizes, and the meshes, laser files and pictures that OpenSCAD makes."""
