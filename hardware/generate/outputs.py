"""What the generator writes, and how to tell that a committed file is out of date."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HARDWARE = Path(__file__).resolve().parents[1]
STAMPS = "generate/stamps.txt"


@dataclass(frozen=True)
class Exact:
    """A file whose bytes are the same on every machine."""

    path: str
    content: bytes

    def is_current(self, root: Path = HARDWARE) -> bool:
        file = root / self.path
        return file.exists() and file.read_bytes() == self.content

    def write(self, root: Path = HARDWARE) -> None:
        _write(root / self.path, self.content)


@dataclass(frozen=True)
class Rendered:
    """A file from a slow program, or from one whose bytes vary with its version.

    Its stamp is a digest of the file together with the `source` that it was made from.
    """

    path: str
    source: bytes
    render: Callable[[], bytes]

    def is_current(self, root: Path = HARDWARE) -> bool:
        file = root / self.path
        return file.exists() and read_stamps(root).get(self.path) == self._stamp(file.read_bytes())

    def write(self, root: Path = HARDWARE) -> None:
        content = self.render()
        _write(root / self.path, content)
        stamps = read_stamps(root) | {self.path: self._stamp(content)}
        lines = (f"{path} {stamp}\n" for path, stamp in sorted(stamps.items()))
        _write(root / STAMPS, "".join(lines).encode())

    def _stamp(self, content: bytes) -> str:
        return hashlib.sha256(self.source + content).hexdigest()[:16]


Output = Exact | Rendered


def text(path: str, content: str) -> Exact:
    return Exact(path, content.encode())


def page(path: str, **blocks: str) -> Exact:
    """Returns a written page with a new block between `<!-- name -->` and `<!-- /name -->`."""
    content = (HARDWARE / path).read_text("utf-8")
    for name, block in blocks.items():
        found = re.search(rf"<!-- {name} -->\n(.*?)<!-- /{name} -->", content, re.DOTALL)
        if not found:
            raise ValueError(f"{path} has lost its <!-- {name} --> or <!-- /{name} --> line")
        content = f"{content[: found.start(1)]}{block}\n{content[found.end(1) :]}"
    return text(path, content)


def read_stamps(root: Path = HARDWARE) -> dict[str, str]:
    file = root / STAMPS
    words = file.read_text("utf-8").split() if file.exists() else []
    return dict(zip(words[::2], words[1::2], strict=True))


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
