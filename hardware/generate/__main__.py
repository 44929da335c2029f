"""`make hardware`: rewrites whatever in hardware/ is out of date."""

import argparse
import sys

from hardware.generate import electrics, harness, openscad, plain, printables, schematics
from hardware.generate.boards import files as boards
from hardware.generate.programs import ProgramError


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m hardware.generate", description=__doc__)
    parser.add_argument("--all", action="store_true", help="also redo what seems up to date")
    redo_all = parser.parse_args().all
    try:
        for module in (plain, schematics, harness, printables, boards, openscad, electrics):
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
