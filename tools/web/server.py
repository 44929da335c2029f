"""A static host on this computer only."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any


class _Handler(SimpleHTTPRequestHandler):
    """Serves files quietly."""

    # Python takes these from the system, and Windows may call a script plain text.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        # Dates go by the second, so a file that changed twice in one would pass for unchanged.
        del self.headers["If-Modified-Since"]
        super().do_GET()

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    """Serves a folder at `url`, once its `thread` has been started."""

    request_queue_size = 64

    def __init__(self, folder: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.thread = Thread(target=partial(self.serve_forever, 0.05), daemon=True)


@contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[Server]:
    """Serves a folder meanwhile. Port 0 is any free one."""
    with Server(folder, port) as server:
        server.thread.start()
        try:
            yield server
        finally:
            server.shutdown()
