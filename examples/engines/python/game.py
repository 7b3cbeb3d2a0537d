"""A small 2048 game of any size, and its faulty twin."""
from typing import List

Rows = List[List[int]]


class Game:
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.score = 0

    def award(self, points: int) -> None:
        self.score += points

    def slide(self, row: List[int]) -> List[int]:
        tiles = [tile for tile in row if tile]
        for at in range(len(row)):
            if at + 1 < len(tiles) and tiles[at] == tiles[at + 1]:
                tiles[at] += tiles.pop(at + 1)
                self.award(tiles[at])
        return tiles + [0] * (len(row) - len(tiles))

    def play(self, direction: str) -> bool:
        """Returns whether anything moved."""
        before = self.rows
        vertical = direction in ("up", "down")
        step = -1 if direction in ("right", "down") else 1
        lines = [list(line) for line in zip(*before)] if vertical else before
        lines = [self.slide(line[::step])[::step] for line in lines]
        self.rows = [list(row) for row in zip(*lines)] if vertical else lines
        return self.rows != before

    def is_over(self) -> bool:
        lines = self.rows + [list(column) for column in zip(*self.rows)]
        return all(all(line) and all(a != b for a, b in zip(line, line[1:]))
                   for line in lines)


class FaultyGame(Game):
    def award(self, points: int) -> None:
        self.score = points

    def is_over(self) -> bool:
        return all(map(all, self.rows))
