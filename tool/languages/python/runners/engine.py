"""Serves the functions of a Python adapter over the line protocol."""
import importlib.util
import os
import sys
from collections.abc import Mapping
from typing import Any, List, Set, Tuple

from fuzz2048_protocol import Refusal, headline_of, remark, serve, spell

Rows = List[List[int]]
DIRECTIONS = ("up", "down", "left", "right")
KEYS = ("board", "score", "moved", "game_over", "won", "legal")


class Adapter:
    def __init__(self, path: str) -> None:
        sys.path[0] = os.path.dirname(path)
        sys.argv = [path]
        spec = importlib.util.spec_from_file_location("fuzz2048_adapter", path)
        assert spec and spec.loader
        self.module = importlib.util.module_from_spec(spec)
        sys.modules[spec.name] = self.module
        spec.loader.exec_module(self.module)
        self.shape: Tuple[int, int] = (0, 0)
        self.known_keys: Set[Any] = set(KEYS)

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
        sides = words[1].split("x")
        self.shape = _, width = int(sides[0]), int(sides[-1])
        cells = list(map(int, words[2:]))
        board = [cells[at:at + width] for at in range(0, len(cells), width)]
        if self.defines("move"):
            return self.describe(self.module.move(board, words[0]), False)
        if self.defines("merge"):
            return "@remark called\tmerge\n" + self.describe(
                self.merge_lines(board, words[0]), False)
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

    def merge_lines(self, board: Rows, direction: str) -> Any:
        is_vertical = direction in ("up", "down")
        step = -1 if direction in ("down", "right") else 1
        lines = []
        for line in zip(*board) if is_vertical else board:
            given = list(line)[::step]
            result = self.module.merge(given)
            merged = list(given if result is None else result)
            if len(merged) != len(line):
                return f"merge({list(line)[::step]}) gives {merged}"
            lines.append(merged[::step])
        return list(zip(*lines)) if is_vertical else lines

    def describe(self, result: Any, in_game: bool) -> str:
        fields = result if isinstance(result, Mapping) else {"board": result}
        try:
            rows = [list(row) for row in fields["board"]]
        except (KeyError, TypeError):
            rows = []
        height, width = self.shape
        is_hidden = in_game and fields.get("board", rows) is None
        if [len(row) for row in rows] != [width] * height and not (
                is_hidden and fields.get("game_over")):
            return "@board " + ascii(result)[:200]
        words = ["@board"] + [spell(cell) for row in rows for cell in row]
        if fields.get("score") is not None:
            words.append("score=" + spell(fields["score"]))
        for name in ("moved", "game_over", "won"):
            if fields.get(name) is not None:
                words.append(f"{name}={int(bool(fields[name]))}")
        if fields.get("legal") is not None:
            words.append(legal_moves_in(fields["legal"]))
        warnings = [remark("warning", "warning.unknown-key", key)
                    for key in fields if key not in self.known_keys]
        self.known_keys.update(fields)
        return "\n".join([*warnings, " ".join(words)])


def legal_moves_in(legal: Any) -> str:
    names = list(legal) if hasattr(legal, "__iter__") else [legal]
    if not all(name in DIRECTIONS for name in map(str, names)):
        raise Refusal("error.legal-names", ascii(legal))
    return "legal=" + ",".join(map(str, names))


serve(lambda: Adapter(sys.argv[1]).respond)
