from typing import Any, Dict, Type

from game import Game, Rows


def move(board: Rows, direction: str,
         engine: Type[Game] = Game) -> Dict[str, Any]:
    game = engine(board)
    moved = game.play(direction)
    return {"board": game.rows, "score": game.score, "moved": moved,
            "game_over": game.is_over()}
