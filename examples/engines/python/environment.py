"""An environment with Gymnasium's methods, for --gym. It needs no adapter."""
from typing import Any, Dict, Tuple

from game import Rows
from table import Table

ACTIONS = ["up", "right", "down", "left"]
Info = Dict[str, Any]


class Environment:
    def __init__(self) -> None:
        self.table = Table([])

    def observation(self) -> Rows:
        return [[max(tile.bit_length() - 1, 0) for tile in row]
                for row in self.table.rows]

    def info(self) -> Info:
        legal = self.table.legal()
        return {"action_mask": [way in legal for way in ACTIONS]}

    def reset(self) -> Tuple[Rows, Info]:
        self.table.start(4, 4)
        return self.observation(), self.info()

    def step(self, action: int) -> Tuple[Rows, float, bool, bool, Info]:
        before = self.table.score
        self.table.turn(ACTIONS[action])
        reward = self.table.score - before
        is_over = self.table.is_over()
        return self.observation(), reward, is_over, False, self.info()
