"""Starts the processes that are measured."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

_HERE = Path(__file__).resolve().parent
_UNIT = _HERE.parent / "systemd/kakerlak.service"


def service_tuning() -> dict[str, str]:
    """Returns the variables with which the service tunes its libraries."""
    return dict(re.findall(r"^Environment=(\w+)=(\d+)$", _UNIT.read_text(), re.MULTILINE))


class Children:
    """All that they write lands in `folder`, their bytecode too."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._environment = os.environ | {
            "PYTHONPATH": str(_HERE.parent),
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "PYTHONDONTWRITEBYTECODE": "",
            "TERM": "xterm",
        }

    def output(self, *arguments: object, stdin: str = "", may_fail: bool = False) -> str:
        """Runs Python in a fresh folder, and returns what it printed."""
        with self.start(*arguments) as child:
            output, errors = child.communicate(stdin)
        if child.returncode and not may_fail:
            raise ChildProcessError(f"{' '.join(map(str, arguments))} failed:\n{errors}")
        return output

    def start(self, *arguments: object, terminal: int = subprocess.PIPE) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=mkdtemp(dir=self.folder),
            env=self._environment,
            stdin=terminal,
            stdout=terminal,
            stderr=subprocess.PIPE,
            text=True,
        )

    def program(self, name: str, *arguments: object) -> Any:
        """Runs one of bench/child, and returns the JSON on its last line."""
        return json.loads(self.output("-m", f"bench.child.{name}", *arguments).splitlines()[-1])

    def tune_as_the_service(self) -> None:
        """Applies to every child that is started from now on."""
        self._environment |= service_tuning()
