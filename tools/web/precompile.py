"""Runs under Pyodide: boots the console once, and writes the page's two archives as bytecode.

Of the standard library, only what that boot imported is compiled, since bytecode is larger.
Each line that it prints moves the build's progress bar.
"""

import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCE = Path("/python")
OUT = Path("/out")

_NEVER_NEEDED = ("pydoc_data/", "_pyrepl/", "unittest/", "xmlrpc/", "wsgiref/", "dbm/")


class _NoHost:
    """Takes whatever the page's JavaScript would, and does nothing."""

    def __getattr__(self, name: str) -> object:
        return lambda *arguments: None


def main() -> None:
    print("Pyodide has started", flush=True)
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(SOURCE))
    from kakerlak_sim.frontends.web.page import Page

    page = Page(_NoHost(), "/tmp/data", "0123", "da", 0, "")  # type: ignore[arg-type]
    page.frame(0)
    page.close()
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    print("The console has booted", flush=True)

    with zipfile.ZipFile(OUT / "console.zip", "w") as archive:
        for path in sorted(SOURCE.rglob("*")):
            if path.is_file():
                _add(archive, path.relative_to(SOURCE).as_posix(), path.read_bytes(), compiled=True)
    print("The console is compiled", flush=True)

    library = next(place for place in sys.path if place.endswith(".zip"))
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(OUT / "python_stdlib.zip", "w") as new:
        for name in old.namelist():
            if not name.startswith(_NEVER_NEEDED) or f"{library}/{name}" in used:
                _add(new, name, old.read(name), compiled=f"{library}/{name}" in used)
    print("The library is compiled", flush=True)


def _add(archive: zipfile.ZipFile, name: str, content: bytes, *, compiled: bool) -> None:
    if compiled and name.endswith(".py"):
        code = compile(content, name, "exec", dont_inherit=True)
        # The header of PEP 552, for bytecode that is never checked against its source.
        name, content = f"{name}c", MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)
    archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main()
