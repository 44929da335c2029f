"""Finds games through the entry point group `kakerlak.games`, and in the owner's folder."""

import logging
import sys
import traceback
from collections import UserDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import partial
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path

from kakerlak import places
from kakerlak.errors import FixableError
from kakerlak.games.checks import NotAGameError, check_game
from kakerlak.ui.game import Game

log = logging.getLogger(__name__)

GROUP = "kakerlak.games"
_SHELF_ORDER = ("salad", "garden", "party", "harvest", "missing", "recipe", "hot-pot")
"""Installers sort entry points by name, so the order of the built-in games is given here."""
_LEFT_BY_PIP = ("build", "dist")


@dataclass(frozen=True)
class Failure:
    """A game that was left out. `name` is that of its entry point, folder or file."""

    name: str
    cause: str
    taken_key: str | None = None
    """Its key, if the cause is that another game has it."""

    def __str__(self) -> str:
        return f"The game {self.name} is left out: {self.cause}"


class _KeyTakenError(NotAGameError):
    """A game has the key of one that was found before it."""

    def __init__(self, key: str, taken: Iterable[str]) -> None:
        super().__init__(f"another game has the key {key!r}; these are taken: {', '.join(taken)}")
        self.key = key


class Games(UserDict[str, Game]):
    """A dictionary of games that fills itself when it is first read.

    It waits until then so that a game's own modules can import it, and add to it.
    """

    def __init__(self, assigned: dict[str, Game] | None = None) -> None:
        self._games = dict(assigned or {})
        self._failures: list[Failure] = []
        self._searched = assigned is not None

    @property
    def data(self) -> dict[str, Game]:
        self._search()
        return self._games

    @data.setter
    def data(self, games: dict[str, Game]) -> None:
        self._games = games

    @property
    def failures(self) -> list[Failure]:
        self._search()
        return self._failures

    def __setitem__(self, key: str, game: Game) -> None:
        self._games[key] = game

    def copy(self) -> "Games":
        return Games(self.data)

    def _search(self) -> None:
        if self._searched:
            return
        self._searched = True
        search = _Search()
        # Script mode's output is JSON, which a game's stray `print` must not spoil.
        with redirect_stdout(sys.stderr):
            search.run(places.games_folder())
        self._games, self._failures = search.games | self._games, search.failures
        if not self._games:
            raise FixableError("no game is installed", "install kakerlak again, with pip or apt")


class _Search:
    """One search for games, which notes each failure and goes on."""

    def __init__(self) -> None:
        self.games: dict[str, Game] = {}
        self.failures: list[Failure] = []

    def run(self, folder: Path) -> None:
        copied: list[Path] = []
        with self._noting(folder.name):
            copied = _copied_games(folder)
        if folder.is_dir() and str(folder) not in sys.path:
            sys.path.append(str(folder))  # Last, so that it can replace no library.
        for entry in sorted(self._entry_points(), key=_shelf_place):
            self._add(entry.name, entry.load)
        for path in copied:
            self._add(path.stem, partial(_game_class_in, path))

    def _entry_points(self) -> set[metadata.EntryPoint]:
        found: set[metadata.EntryPoint] = set()
        for package in metadata.distributions():
            # Reading them one by one keeps a damaged package from hiding the others.
            if GROUP in (package.read_text("entry_points.txt") or ""):
                with self._noting(package.name):
                    found.update(package.entry_points.select(group=GROUP))
        return found

    def _add(self, name: str, load: Callable[[], object]) -> None:
        with self._noting(name):
            game_class = load()
            if not (isinstance(game_class, type) and issubclass(game_class, Game)):
                raise NotAGameError("its entry point must name a subclass of Game")
            if game_class in map(type, self.games.values()):
                return
            game = game_class()
            check_game(game)
            if game.key in self.games:
                raise _KeyTakenError(game.key, self.games)
            self.games[game.key] = game

    @contextmanager
    def _noting(self, name: str) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A game's code may raise anything, or call `sys.exit`.
            key = error.key if isinstance(error, _KeyTakenError) else None
            self.failures.append(Failure(name, _describe(error), key))
            log.warning("%s", self.failures[-1])


def _shelf_place(entry: metadata.EntryPoint) -> tuple[int, str, str]:
    built_in = entry.value.startswith("kakerlak.games.") and entry.name in _SHELF_ORDER
    place = _SHELF_ORDER.index(entry.name) if built_in else len(_SHELF_ORDER)
    return place, entry.name, entry.value


def _copied_games(folder: Path) -> list[Path]:
    """Returns what was copied into the folder. What pip put there has entry points instead."""
    if not folder.is_dir():
        if folder != places.GAMES_FOLDER.absolute():
            raise NotAGameError(f"KAKERLAK_GAMES names {folder}, which is no folder")
        return []
    installed = {
        file.parts[0]
        for package in metadata.distributions(path=[str(folder)])
        for file in package.files or ()
    }
    return [
        path
        for path in sorted(folder.iterdir())
        if not path.name.startswith((".", "_"))
        and path.name not in _LEFT_BY_PIP
        and path.name not in installed
        and (path.suffix in (".py", ".zip", ".whl") or any(path.glob("**/*.py")))
    ]


def _game_class_in(path: Path) -> type[Game]:
    """Imports a file, or a folder's `game.py`, and returns the game that it defines."""
    if path.suffix in (".zip", ".whl"):
        raise NotAGameError(f"{path.name} is an archive; unpack it there")
    if "." in path.stem:
        raise NotAGameError("its name has a full stop; rename it")
    spec = find_spec(path.stem)
    if spec and str(path) not in (spec.origin, *(spec.submodule_search_locations or ())):
        raise NotAGameError("Python has another module of this name; rename it, or uninstall that")
    if (path / "game.py").is_file():
        module = import_module(f"{path.stem}.game")
    elif path.is_file() or (path / "__init__.py").is_file():
        module = import_module(path.stem)
    else:
        raise NotAGameError("its folder has no game.py; copy the folder that has one")
    if not Path(module.__file__ or path).resolve().is_relative_to(path.resolve()):
        raise NotAGameError(f"the installed {module.__file__} hides it; uninstall that")
    classes = [
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Game) and "key" in vars(value)
        if value.__module__.partition(".")[0] == path.stem
    ]
    if len(classes) != 1:
        raise NotAGameError(f"it must define one Game that has a key, and defines {len(classes)}")
    return classes[0]


def _describe(error: BaseException) -> str:
    """Returns one line that says what went wrong, and in which line of the game's modules."""
    if isinstance(error, NotAGameError):
        return str(error)
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.name == "<module>"]
    where = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return " ".join(f"{type(error).__name__}: {error}{where}".split())
