"""Turns a program's values into the bounded data that value.ts describes."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

PROGRAM_MODULE = "solution"
LARGEST_EXACT = 2**53 - 1


def attributes_of(value: object) -> dict[str, object] | None:
    """The data of an object whose class the program defines, with that of the class."""
    kind = value if isinstance(value, type) else type(value)
    if kind.__module__ != PROGRAM_MODULE or isinstance(value, (tuple, list, dict, int, str)):
        return None
    slots = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
    every = {**vars(kind), **slots, **getattr(value, "__dict__", {})}
    return {
        name: item
        for name, item in every.items()
        if not name.startswith(("__", "_abc")) and not hasattr(item, "__get__")
    }


class Encoder:
    def __init__(self, settings: dict[str, Any], extent: str) -> None:
        self.extent = settings[extent]
        self.characters_in_a_part = settings["CHARACTERS_IN_A_PART"]
        self.text_length = settings["TEXT_LENGTH"]
        # Looking at a variable must not use up its generator.
        self.drains = extent == "OF_A_RESULT"
        # Holding an object keeps another from being given its address.
        self.known: dict[int, tuple[int, object]] = {}
        self.parts_left = 0

    def id_of(self, value: object) -> int:
        return self.known.setdefault(id(value), (len(self.known), value))[0]

    def encode(self, value: object) -> object:
        self.parts_left = self.extent["parts"]
        return self.part(value, 0)

    def other(self, value: object, text: str, number: float = math.nan) -> dict[str, object]:
        data = {"kind": "other", "type": type(value).__name__, "text": text[: self.text_length]}
        return data | {"number": number} if math.isfinite(number) else data

    def part(self, value: object, depth: int) -> object:
        self.parts_left -= 1
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, str):
            text = value[: self.extent["characters"]]
            self.parts_left -= len(text) // self.characters_in_a_part
            return text
        if isinstance(value, int):
            if abs(value) <= LARGEST_EXACT:
                return int(value)
            if value.bit_length() < 1000:
                return self.other(value, str(value), float(value))
            return self.other(value, f"an int of {value.bit_length()} bits")
        if isinstance(value, float):
            return self.other(value, repr(value), value)
        if depth >= self.extent["depth"]:
            return self.other(value, "…")
        return self.container(value, depth + 1)

    def container(self, value: object, depth: int) -> object:
        mapping = value if isinstance(value, Mapping) else attributes_of(value)
        is_lazy = isinstance(value, Iterator)
        if mapping is None and (not isinstance(value, Iterable) or is_lazy and not self.drains):
            return self.other(value, f"<{type(value).__name__}>")
        most = self.extent["items"]
        items = list(islice(value if mapping is None else mapping.items(), most + 1))
        kept: list[object] = []
        for item in items[:most]:
            if self.parts_left <= 0:
                break
            if mapping is None:
                kept.append(self.part(item, depth))
            else:
                kept.append([self.part(half, depth) for half in item])
        kind, field = ("list", "items") if mapping is None else ("table", "entries")
        data = {"kind": kind, "type": type(value).__name__, "id": self.id_of(value), field: kept}
        return data | {"isCut": True} if len(kept) < len(items) else data
