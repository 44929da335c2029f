"""The pieces that KiCad's board and schematic files share."""

import json
import uuid

from hardware.generate.header import GROUND, SUPPLY

LIBRARY = "kakerlak"


def quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)


def numbers(*values: float) -> str:
    return " ".join(f"{round(value, 4) + 0:.4f}".rstrip("0").rstrip(".") for value in values)


def identity(*names: object) -> str:
    """An identifier that is the same in every run, so that a redrawn file does not differ."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, repr((LIBRARY, *names))))


def net_path(net: str) -> str:
    """KiCad's name for a net: only the supplies are known outside the sheet."""
    return net if net in (GROUND, SUPPLY) else f"/{net}"
