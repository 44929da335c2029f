"""Starts the child processes, with the modelled GPIO chip beneath them where that can be had."""

import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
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
        self.why_no_chip = self._fit_chip()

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

    def together(self, *programs: tuple[Any, ...]) -> list[Any]:
        with ThreadPoolExecutor(len(programs)) as pool:
            return list(pool.map(lambda program: self.program(*program), programs))

    def _fit_chip(self) -> str | None:
        # Importing lgpio would leave a FIFO here. Its empty namesake has no extension module.
        if sys.platform != "linux" or importlib.util.find_spec("_lgpio") is None:
            return "lgpio is not installed (it is for Linux: pip install lgpio)"
        compiler = shutil.which("cc")
        if compiler is None:
            return "there is no C compiler (cc) to build the modelled GPIO chip"
        library = self.folder / "chip.so"
        command = [
            compiler,
            "-O2",
            "-shared",
            "-fPIC",
            "-pthread",
            "-o",
            library,
            _HERE / "child" / "chip.c",
        ]
        built = subprocess.run([str(word) for word in command], capture_output=True, text=True)
        if built.returncode:
            return f"the modelled GPIO chip does not build:\n{built.stderr.strip()}"
        self._environment |= {"LD_PRELOAD": str(library), "BENCH_CHIP": "1"}
        return None
