"""Works out how to read an environment, by playing it.

The move in here only tells readings apart. The harness does the judging.
"""
import random
import signal
from typing import (Callable, Dict, Iterator, List, NamedTuple, Optional,
                    Set, Tuple)

from fuzz2048_encodings import Cells, Encoding, Mask, encodings_of, mask_of
from fuzz2048_environment import Environment, Seen, array_of
from fuzz2048_protocol import Refusal

DIRECTIONS = ("up", "down", "left", "right")
BLIND_STEPS = 240
KNOWING_STEPS = 1200


class Reading(NamedTuple):
    encoding: Encoding
    actions: List[str]
    masks: List[Mask]
    resets_itself: bool
    raises_when_idle: bool
    reward: str  # "score" or "other" if declared, or else "mostly" or "other"


class Step(NamedTuple):
    before: Seen
    action: int
    after: Optional[Seen]  # none if it raised


def slide(board: Cells, columns: int, direction: str) -> Tuple[Cells, int]:
    """Gives the board and the score."""
    cells = range(len(board))
    lines = ([cells[at::columns] for at in range(columns)]
             if direction in ("up", "down") else
             [cells[at:at + columns] for at in cells[::columns]])
    after, score = [0] * len(board), 0
    for line in lines:
        line = line[::-1] if direction in ("down", "right") else line
        tiles = [board[cell] for cell in line if board[cell]]
        for cell in line:
            after[cell] = tiles.pop(0) if tiles else 0
            if tiles and tiles[0] == after[cell]:
                after[cell] += tiles.pop(0)
                score += after[cell]
    return after, score


def legal_actions(board: Cells, columns: int, actions: List[str]) -> Set[int]:
    return {action for action, direction in enumerate(actions)
            if slide(board, columns, direction)[0] != board}


def follows(slid: Cells, after: Cells) -> bool:
    changes = [pair for pair in zip(slid, after) if pair[0] != pair[1]]
    return changes in ([], [(0, 2)], [(0, 4)])


class Hang(BaseException):
    """The environment's own handlers of `Exception` let it through."""


def give_up(*_: object) -> None:
    raise Hang


def play(environment: Environment, count: int, seconds_a_move: float,
         choose: Callable[[Seen], Optional[int]]) -> Iterator[Step]:
    """Raises if no step can be made. It ends at a hang, which games find."""
    signal.signal(signal.SIGALRM, give_up)
    seen, made = environment.reset(), 0
    for left in reversed(range(count)):
        action, after = choose(seen), None
        if action is not None:
            try:
                if made:  # The first step may compile.
                    signal.setitimer(signal.ITIMER_REAL, 3 * seconds_a_move)
                after = environment.step(action)
                made += 1
            except Hang:
                return
            except Exception:
                if not made and not left:
                    raise
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
            yield Step(seen, action, after)
        if after is None or after.terminated or after.truncated:
            after = environment.reset()
        seen = after


class Fit:
    """How well an encoding explains the steps that changed the board."""

    def __init__(self, encoding: Encoding, steps: List[Step]) -> None:
        self.encoding = encoding
        self.boards = [encoding.board_in(step.before) for step in steps]
        self.changes = [0] * 4
        self.votes = [dict.fromkeys(DIRECTIONS, 0) for _ in range(4)]
        for before, step in zip(self.boards, steps):
            after = step.after and encoding.board_in(step.after)
            if not before or not after or before == after:
                continue
            self.changes[step.action] += 1
            for direction in DIRECTIONS:
                slid = slide(before, encoding.columns, direction)[0]
                self.votes[step.action][direction] += (
                    slid != before and follows(slid, after))
        self.explained = sum(max(votes.values()) for votes in self.votes)

    def actions(self) -> Optional[List[str]]:
        """One that is too faulty to tell gets the direction left over."""
        found: Dict[int, str] = {}
        for action, votes in enumerate(self.votes):
            second, best = sorted(votes.values())[-2:]
            if best >= max(8, 2 * second, self.changes[action] / 3):
                found[action] = max(votes, key=votes.__getitem__)
        spare = [way for way in DIRECTIONS if way not in found.values()]
        if len(found) < 3 or len(spare) != 4 - len(found):
            return None
        return [found.get(action) or spare[0] for action in range(4)]


def best_fit(entry: str, steps: List[Step], wanted: str) -> Fit:
    fits = [Fit(encoding, steps)
            for place in steps[0].before.observed
            for encoding in encodings_of(place, [
                step.before.observed[place] for step in steps])
            if wanted in ("", encoding.name)]
    best = max(fits, key=lambda fit: fit.explained, default=None)
    if best is None:
        raise Refusal("error.gym-no-board", entry)
    if not sum(best.changes):
        raise Refusal("error.gym-unchanged", entry)
    rivals = [fit for fit in fits
              if fit.explained == best.explained and fit.boards != best.boards]
    if not wanted and (rivals or best.explained < sum(best.changes) / 3):
        raise Refusal("error.gym-encoding", entry)
    return best


class Survey:
    def __init__(self, entry: str, actions: str, encoding: str,
                 seconds_a_move: float) -> None:
        self.environment = environment = Environment(entry)
        # The environment may seed the module's own generator.
        dice = random.Random(0)
        self.blind = list(play(environment, BLIND_STEPS, seconds_a_move,
                               lambda _: dice.randrange(4)))
        fit = best_fit(entry, self.blind, encoding)
        self.encoding = fit.encoding
        self.actions = (actions.split(",") if actions else fit.actions()) or []
        if not self.actions:
            raise Refusal("error.gym-order", entry)
        self.steps = list(play(
            environment, KNOWING_STEPS, seconds_a_move,
            lambda seen: dice.choice([*self.legal_in(seen)] or [None])))

    def board_in(self, seen: Seen) -> Cells:
        return self.encoding.board_in(seen) or []

    def slid(self, seen: Seen, action: int) -> Tuple[Cells, int]:
        return slide(self.board_in(seen), self.encoding.columns,
                     self.actions[action])

    def legal_in(self, seen: Seen) -> List[Optional[int]]:
        return [*legal_actions(self.board_in(seen), self.encoding.columns,
                               self.actions)]

    def masks(self) -> List[Mask]:
        states = [step.before for step in self.blind + self.steps]
        places = sorted({place for seen in states for place in seen.masks})
        masks = (mask_of(place, [seen.masks[place] for seen in states
                                 if place in seen.masks],
                         self.environment.first_action) for place in places)
        return [mask for mask in masks if mask]

    def resets_itself(self) -> bool:
        ends = [sum(map(bool, self.board_in(step.after))) <= 2
                for step in self.steps
                if sum(map(bool, self.board_in(step.before))) > 3
                and step.after
                and (step.after.terminated or step.after.truncated)]
        return bool(ends) and all(ends)

    def raises_when_idle(self) -> bool:
        idle = [step.after is None for step in self.blind
                if step.action not in self.legal_in(step.before)]
        return bool(idle) and all(idle)

    def rewards_score(self) -> bool:
        """Whether it does so after most merges, and after most slides."""
        merging: List[bool] = []
        sliding: List[bool] = []
        for before, action, after in self.steps:
            slid, score = self.slid(before, action)
            if (after and not after.terminated and not after.truncated
                    and follows(slid, self.board_in(after))):
                (merging if score else sliding).append(after.reward == score)
        return (sum(merging) > len(merging) / 2
                and sum(sliding) >= len(sliding) / 2)

    def ignores_seed(self) -> bool:
        if not self.environment.takes_seed:
            return False
        starts = [self.board_in(self.environment.reset(seed=1))
                  for _ in range(4)]
        return any(start != starts[0] for start in starts)

    def reuses_observation(self) -> bool:
        environment = self.environment
        action = next(iter(self.legal_in(environment.reset())), None)
        handed_out = environment.observation
        parts = (list(handed_out.values()) if isinstance(handed_out, dict)
                 else [handed_out])
        before = list(map(array_of, parts))
        if action is not None and all(step.after for step in self.steps):
            environment.step(action)
        return list(map(array_of, parts)) != before

    def reading(self, reward: str) -> Reading:
        return Reading(
            self.encoding, self.actions, self.masks(), self.resets_itself(),
            self.raises_when_idle(),
            reward or ("mostly" if self.rewards_score() else "other"))
