"""Rewrites whatever in hardware/ is out of date. `make hardware` runs it."""

import argparse
import sys

from hardware.generate import plain
from hardware.generate.circuits import electrics, kicad
from hardware.generate.drawings import harness, schematics
from hardware.generate.enclosure import openscad, pictures
from hardware.generate.print import rule_cards, stickers
from hardware.generate.programs import ProgramError

# KiCad comes first, because the others read its description of the boards.
_WRITERS = (kicad, plain, schematics, harness, stickers, rule_cards, openscad, pictures, electrics)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m hardware.generate", description=__doc__)
    parser.add_argument("--all", action="store_true", help="also redo what seems up to date")
    redo_all = parser.parse_args().all
    try:
        for module in _WRITERS:
            for output in module.outputs():
                if redo_all or not output.is_current():
                    output.write()
                    print(f"wrote hardware/{output.path}", flush=True)
    except (ProgramError, ValueError) as error:
        print(f"hardware: {error}", file=sys.stderr)
        return 1
    print("hardware/ is up to date")
    return 0


if __name__ == "__main__":
    sys.exit(main())
