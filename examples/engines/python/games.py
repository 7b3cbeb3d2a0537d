"""An adapter for --games. The engine keeps its own board."""
import random
from typing import Any, Dict

from table import Table

table = Table([])


def state() -> Dict[str, Any]:
    return {"board": table.rows, "game_over": table.is_over(),
            "won": table.has_won(), "legal": table.legal()}


def seed(number: int) -> None:
    random.seed(number)


def new_game(rows: int, columns: int) -> Dict[str, Any]:
    table.start(rows, columns)
    return state()


def play(direction: str) -> Dict[str, Any]:
    before = table.score
    moved = table.turn(direction)
    return {**state(), "score": table.score - before, "moved": moved}
