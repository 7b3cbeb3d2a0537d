"""Serves the functions of a Python adapter over the line protocol."""
import importlib.util
import inspect
import os
import sys
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from numbers import Number
from types import SimpleNamespace
from typing import Any, List, Set, Tuple

from fuzz2048_protocol import Refusal, headline_of, remark, serve, spell

Rows = List[List[int]]
DIRECTIONS = ("up", "down", "left", "right")
# The test for a dict is the quicker one.
MAPPINGS = (dict, Mapping)
STATUSES = {"moved", "game_over", "won"}

# Looking a tile up is quicker than converting it.
tile_of = lru_cache(None)(int)


@lru_cache(None)
def layout_of(shape: str) -> Tuple[Tuple[int, int], List[slice]]:
    """The height and width of "4" or "3x5", and the place of each row."""
    sides = shape.split("x")
    height, width = int(sides[0]), int(sides[-1])
    starts = range(0, height * width, width)
    return (height, width), [slice(at, at + width) for at in starts]


def adapter_for(function: Any, name: str) -> SimpleNamespace:
    """It stands for `merge` or `move`, by the number of its parameters."""
    if not callable(function):
        raise Refusal("error.no-such-function", name)
    count = sum(one.default is one.empty and one.kind < one.VAR_POSITIONAL
                for one in inspect.signature(function).parameters.values())
    if count not in (1, 2):
        raise Refusal("error.parameters", name)
    return SimpleNamespace(**{"merge" if count == 1 else "move": function})


def row_in(result: Any, given: List[int]) -> List[Any]:
    """A row may be changed in place, or be given beside a score."""
    parts = list(result) if hasattr(result, "__iter__") else given
    rows = [part for part in parts if hasattr(part, "__len__")]
    return list(rows[0]) if len(rows) == 1 else parts


class Adapter:
    def __init__(self, path: str, wanted: str = "") -> None:
        sys.path[0] = os.path.dirname(path)
        sys.argv = [path]
        spec = importlib.util.spec_from_file_location("fuzz2048_adapter", path)
        assert spec and spec.loader
        self.module: Any = importlib.util.module_from_spec(spec)
        sys.modules[spec.name] = self.module
        try:
            spec.loader.exec_module(self.module)
        except EOFError:
            # A game may define its functions, and then ask for a key.
            if not hasattr(self.module, wanted):
                raise
        self.merge_name = wanted or "merge"
        if wanted:
            self.module = adapter_for(getattr(self.module, wanted, 0), wanted)
        self.shape: Tuple[int, int] = (0, 0)
        self.known_keys: Set[Any] = {"board", "score", "legal", *STATUSES}

    def defines(self, name: str) -> bool:
        return callable(getattr(self.module, name, None))

    def respond(self, words: List[str]) -> str:
        if words[0] == "play":
            return self.describe(self.module.play(words[1]), True)
        if words[0] == "new":
            for name in ("new_game", "play"):
                if not self.defines(name):
                    raise Refusal("error.no-game-function", name)
            self.shape = int(words[1]), int(words[2])
            seeded = self.seed(int(words[3])) if self.defines("seed") else ""
            return seeded + self.describe(
                self.module.new_game(*self.shape), True)
        self.shape, row_slices = layout_of(words[1])
        cells = [*map(tile_of, words[2:])]
        board = [cells[row] for row in row_slices]
        if self.defines("move"):
            return self.describe(self.module.move(board, words[0]), False)
        if self.defines("merge"):
            return self.merge_lines(board, words[0])
        raise Refusal("error.only-games" if self.defines("new_game")
                      else "error.no-function", "move(board, direction)")

    def seed(self, number: int) -> str:
        """An adapter may have a function of that name for its own ends."""
        try:
            self.module.seed(number)
        except Exception as error:
            return remark("warning", "warning.seed-fails",
                          headline_of(error)) + "\n"
        return "@remark called\tseed\n"

    def merge_lines(self, board: Rows, direction: str) -> str:
        called = "@remark called\tmerge\n"
        is_vertical = direction in ("up", "down")
        step = -1 if direction in ("down", "right") else 1
        lines = []
        for line in zip(*board) if is_vertical else board:
            given = list(line)[::step]
            merged = row_in(self.module.merge(given), given)
            if len(merged) != len(line):
                is_row = all(isinstance(cell, Number) for cell in merged)
                return (f"{called if is_row else ''}@board {self.merge_name}"
                        f"({list(line)[::step]}) gives {ascii(merged)[:200]}")
            lines.append(merged[::step])
        return called + self.describe(
            list(zip(*lines)) if is_vertical else lines, False)

    def describe(self, result: Any, in_game: bool) -> str:
        fields = result if isinstance(result, MAPPINGS) else {"board": result}
        try:
            rows = [*map(tuple, fields["board"])]
        except (KeyError, TypeError):
            rows = []
        height, width = self.shape
        if [*map(len, rows)] != [width] * height and not (
                in_game and is_hidden_at_the_end(fields)):
            if isinstance(result, list) and len(result) == height * width \
                    and all(isinstance(cell, Number) for cell in result):
                raise Refusal("error.flat-board", len(result))
            return "@board " + ascii(result)[:200]
        words = ["@board", spell(*chain(*rows))]
        warnings = ""
        for key, value in fields.items():
            if key not in self.known_keys:
                self.known_keys.add(key)
                warnings += remark("warning", "warning.unknown-key", key)
                warnings += "\n"
            elif value is None:
                continue
            elif key in STATUSES:
                words.append(key + ("=1" if value else "=0"))
            elif key == "score":
                words.append("score=" + spell(value))
            elif key == "legal":
                words.append(legal_moves_in(value))
        return warnings + " ".join(words)


def is_hidden_at_the_end(fields: Any) -> bool:
    return fields.get("board", ()) is None and bool(fields.get("game_over"))


def legal_moves_in(legal: Any) -> str:
    names = list(legal) if hasattr(legal, "__iter__") else [legal]
    if not all(name in DIRECTIONS for name in map(str, names)):
        raise Refusal("error.legal-names", ascii(legal))
    return "legal=" + ",".join(map(str, names))


serve(lambda: Adapter(*sys.argv[1:]).respond)
