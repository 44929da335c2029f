"""Lists the public names of a checkout, each with its arguments. Run it on a release:

PYTHONPATH=firmware:sim python path/to/names.py > names.txt
"""

import ast
import inspect
from importlib import import_module
from pkgutil import walk_packages

SCENES = {
    "salad": "endings high_scores mistake openings play table_view turns tutorial",
    "garden": "beats board book closeups cursor ending lessons margins picker play shelf "
    "tabletop tutorial",
}
PRIVATE = (
    "kakerlak.console",
    "kakerlak.doctor.",
    "kakerlak_sim.frontends",
    *(f"kakerlak.games.{game}.{name}" for game, names in SCENES.items() for name in names.split()),
)


def arguments(thing):
    """As `a b= * c`, where `=` marks a default."""
    words = []
    for each in inspect.signature(thing).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            words.append(each.name + "=" * (each.default is not each.empty))
    return words


def defined_in(module):
    for node in ast.parse(inspect.getsource(module)).body:
        targets = getattr(node, "targets", [getattr(node, "target", node)])
        for target in (part for each in targets for part in getattr(each, "elts", [each])):
            yield getattr(target, "name", getattr(target, "id", "_"))
    yield from getattr(module, "__all__", ())


def describe(path, thing):
    called = inspect.isfunction(inspect.unwrap(thing)) or inspect.ismethod(thing)
    yield " ".join([path, *(arguments(thing) if called else [])])
    if inspect.isclass(thing) and thing.__module__.startswith("kakerlak"):
        for name in vars(thing):
            if name[0] != "_" or (name == "__init__" and not getattr(thing, "_is_protocol", False)):
                yield from describe(f"{path}.{name}", getattr(thing, name))


if __name__ == "__main__":
    for package in map(import_module, ("kakerlak", "kakerlak_sim")):
        for found in walk_packages(package.__path__, f"{package.__name__}."):
            if not found.name.startswith(PRIVATE) and not found.name.endswith("__main__"):
                module = import_module(found.name)
                for name in dict.fromkeys(defined_in(module)):
                    if name[0] != "_" and name != "log":
                        print(*describe(f"{found.name}:{name}", getattr(module, name)), sep="\n")
