"""Starts `sim`. Ctrl-C must give no traceback even while the modules load."""

import sys


def main() -> int:
    try:
        from kakerlak_sim import cli
    except KeyboardInterrupt:
        return 130
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
