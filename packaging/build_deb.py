"""Builds the Debian package from this checkout, and prints its path. It needs only Python."""

import argparse
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(CHECKOUT / "firmware"))

from kakerlak import __version__  # noqa: E402
from kakerlak.debian import builder  # noqa: E402
from kakerlak.errors import FixableError  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", metavar="DIR")
    parser.add_argument("--wheels", type=Path, default=CHECKOUT / "build/wheels", metavar="DIR")
    parser.add_argument("--digest", action="store_true", help="only print the sources' digest")
    options = parser.parse_args()
    if options.digest:
        print(builder.source_digest())
        return
    try:
        package = builder.package(options.wheels)
        options.out.mkdir(parents=True, exist_ok=True)
        # `apt install ./kakerlak_*.deb` must find only one.
        for older in options.out.glob("kakerlak_*_all.deb"):
            older.unlink()
        path = options.out / f"kakerlak_{__version__}_all.deb"
        path.write_bytes(package)
    except (FixableError, OSError) as error:
        sys.exit(f"The package cannot be built: {error}")
    print(path)


if __name__ == "__main__":
    main()
