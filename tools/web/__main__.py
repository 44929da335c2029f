"""Builds, serves, measures or photographs the browser's site."""

import argparse
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path

from kakerlak.errors import FixableError
from tools.web import shots
from tools.web.build import SITE, BuildError, build
from tools.web.grown_ups import shots as grown_ups_shots
from tools.web.measure import measure
from tools.web.server import serving


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.web", description=__doc__)
    parser.add_argument("action", choices=("build", "serve", "measure", "shots"))
    parser.add_argument("--site", type=Path, default=SITE, help="the site's folder")
    parser.add_argument("--voices", type=Path, help="a folder of packs to build into the site")
    parser.add_argument("--port", type=int, default=8600, help="where to serve")
    parser.add_argument("--out", type=Path, default=Path("build/shots"), help="for screenshots")
    parser.add_argument("--only", default="*", help="which screens to take, such as 'phone*'")
    parser.add_argument("--language", default="en", help="the browser's, in screenshots")
    options = parser.parse_args()
    try:
        if options.action == "build":
            build(options.site, options.voices)
            print(f"The site is in {options.site}.")
        elif not (options.site / "index.html").is_file():
            raise BuildError(f"there is no site in {options.site}", "run: make web")
        elif options.action == "serve":
            _serve(options.site, options.port)
        elif options.action == "shots":
            shots.take(options.site, options.out, options.only, options.language)
            grown_ups_shots.take(options.site, options.out, options.only, options.language)
        else:
            measure(options.site)
    except FixableError as error:
        sys.exit(str(error))


def _serve(site: Path, port: int) -> None:
    # The port is fixed because a browser keeps saves for each address.
    try:
        with serving(site, port) as server, suppress(KeyboardInterrupt):
            print(f"Playing at {server.url} until Ctrl+C.", flush=True)
            webbrowser.open(server.url)
            server.thread.join()
    except (OSError, OverflowError) as error:
        raise BuildError(f"port {port} cannot be used ({error})", "name another --port") from None


if __name__ == "__main__":
    main()
