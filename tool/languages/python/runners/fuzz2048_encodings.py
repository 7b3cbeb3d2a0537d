"""The ways in which an observation may hold a board, and a mask its moves."""
from typing import Iterator, List, NamedTuple, Optional, Set

from fuzz2048_environment import Array, Seen

Cells = List[int]


class Encoding(NamedTuple):
    place: str
    name: str  # values, exponents or one-hot
    rows: int
    columns: int
    unit: float = 1  # what a 1 is scaled to
    planes: int = 0
    planes_come_first: bool = False
    first_exponent: int = 0  # of the first plane

    def board_in(self, seen: Seen) -> Optional[Cells]:
        array = seen.observed.get(self.place)
        cells = self.rows * self.columns
        if not array or len(array.numbers) != cells * max(self.planes, 1):
            return None
        if self.planes:
            return [self.hot_tile(array.numbers, cell)
                    for cell in range(cells)]
        numbers = [round(number / self.unit) for number in array.numbers]
        if self.name == "values":
            return numbers
        return [1 << number if 0 < number < 62 else number
                for number in numbers]

    def hot_tile(self, numbers: List[float], cell: int) -> int:
        """Two hot planes give a sum that is no tile."""
        planes = (numbers[cell::self.rows * self.columns]
                  if self.planes_come_first else
                  numbers[cell * self.planes:(cell + 1) * self.planes])
        return sum(1 << exponent for exponent, hot
                   in enumerate(planes, self.first_exponent)
                   if hot and exponent)

    def largest_tile(self) -> int:
        top = self.planes - 1 + self.first_exponent
        return 1 << (top if self.planes else 62)


def encodings_of(place: str, arrays: List[Array]) -> Iterator[Encoding]:
    sides = [side for side in arrays[0].sides if side != 1]
    count = len(arrays[0].numbers)
    numbers = {number for array in arrays for number in array.numbers}
    least = min((number for number in numbers if number > 0), default=1)
    shapes = {(size, size) for size in range(2, 17)
              if len(sides) < 3 and count % (size * size) == 0}
    shapes.update(zip(sides, sides[1:]))
    for rows, columns in sorted(shapes):
        planes = count // (rows * columns)
        if max(rows, columns) > 64:
            continue
        if planes == 1 and sides in ([rows, columns], [count]):
            for unit in sorted({1, least / 2}):
                yield Encoding(place, "values", rows, columns, unit)
            for unit in sorted({1, least}):
                yield Encoding(place, "exponents", rows, columns, unit)
        elif 4 < planes < 62 and len(numbers) == 2:
            for come_first in (False, True):
                for first in (0, 1):
                    yield Encoding(place, "one-hot", rows, columns, 1, planes,
                                   come_first, first)


class Mask(NamedTuple):
    place: str
    holds_flags: bool  # a 1 for each valid action; otherwise their numbers
    first_action: int

    def actions_in(self, seen: Seen) -> Optional[Set[int]]:
        array = seen.masks.get(self.place)
        if array is None:
            return None
        if self.holds_flags:
            return {action for action, flag in enumerate(array.numbers)
                    if flag}
        return {int(number) - self.first_action for number in array.numbers}


def mask_of(place: str, arrays: List[Array], first: int) -> Optional[Mask]:
    numbers = {number for array in arrays for number in array.numbers}
    if numbers <= {0, 1} and all(len(array.numbers) == 4 for array in arrays):
        return Mask(place, True, first)
    lists_actions = numbers == set(range(first, first + 4)) and all(
        len(set(array.numbers)) == len(array.numbers) for array in arrays)
    return Mask(place, False, first) if lists_actions else None
