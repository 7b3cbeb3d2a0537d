"""Whole games on top of game.py: a start, the dice and the status."""
import random
from typing import List

from game import Game

DIRECTIONS = ["up", "down", "left", "right"]


class Table(Game):
    def start(self, rows: int, columns: int) -> None:
        self.rows = [[0] * columns for _ in range(rows)]
        self.score = 0
        for _ in range(2):
            self.spawn()

    def spawn(self) -> None:
        free = [(row, column) for row in self.rows
                for column, tile in enumerate(row) if not tile]
        row, column = random.choice(free)
        row[column] = 4 if random.random() < 0.1 else 2

    def turn(self, direction: str) -> bool:
        moved = self.play(direction)
        if moved:
            self.spawn()
        return moved

    def has_won(self) -> bool:
        return any(tile >= 2048 for row in self.rows for tile in row)

    def legal(self) -> List[str]:
        return [way for way in DIRECTIONS if Game(self.rows).play(way)]
