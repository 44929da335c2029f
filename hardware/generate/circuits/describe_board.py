"""Prints a KiCad board's outline and parts as JSON. Run it with the Python that has `pcbnew`.

Places are in millimetres from the board's grid origin, seen from above with y downward.
"""

import json
import sys
from typing import Any

import pcbnew  # type: ignore[import-not-found]


def describe(file: str) -> dict[str, Any]:
    board = pcbnew.LoadBoard(file)
    origin = board.GetDesignSettings().GetGridOrigin()
    outlines = pcbnew.SHAPE_POLY_SET()
    board.GetBoardPolygonOutlines(outlines)
    parts = sorted(board.GetFootprints(), key=lambda part: part.GetReference())
    return {
        "outline": [_mm(point - origin) for point in outlines.Outline(0).CPoints()],
        "words": sorted(
            (item.GetText(), _mm(item.GetPosition() - origin))
            for item in board.GetDrawings()
            if item.GetClass() == "PCB_TEXT"
        ),
        "parts": [_part(part, origin) for part in parts],
    }


def _part(part: Any, origin: Any) -> dict[str, Any]:
    drawn = [
        item.GetBoundingBox()
        for item in part.GraphicalItems()
        if item.GetClass() == "PCB_SHAPE" and item.GetLayer() in (pcbnew.F_Fab, pcbnew.B_Fab)
    ]
    ends = [_mm(end - origin) for box in drawn for end in (box.GetOrigin(), box.GetEnd())]
    return {
        "ref": part.GetReference(),
        "footprint": part.GetFPIDAsString(),
        "fields": dict(part.GetFieldsText()),
        "below": part.IsFlipped(),
        "body": [limit(values) for limit in (min, max) for values in zip(*ends, strict=True)],
        "pads": [
            {
                "number": pad.GetNumber(),
                "net": pad.GetNetname(),
                "at": _mm(pad.GetPosition() - origin),
                "drilled": pad.HasHole(),
                "soldered": pad.GetAttribute() != pcbnew.PAD_ATTRIB_NPTH,
            }
            for pad in part.Pads()
        ],
    }


def _mm(point: Any) -> list[float]:
    return [round(pcbnew.ToMM(value), 3) for value in (point.x, point.y)]


if __name__ == "__main__":
    print(json.dumps(describe(sys.argv[1])))
