"""The shortest adapter: a function that merges one line."""
from typing import List

from game import Game


def merge(line: List[int]) -> List[int]:
    return Game([line]).slide(line)
