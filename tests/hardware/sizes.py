"""The bought parts' dimensions, and the enclosure's own sizes."""

import csv

from hardware.generate.enclosure.sizes import parameters
from hardware.generate.outputs import HARDWARE

with (HARDWARE / "dimensions.csv").open() as file:
    MM = {row["name"]: float(row["mm"]) for row in csv.DictReader(file)}
SIZES = parameters()
