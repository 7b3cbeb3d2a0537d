"""Serves a Gymnasium environment over the line protocol.

With ENTRY ACTIONS ENCODING REWARD SECONDS it prints how that is to be read.
With ENTRY READING it serves whole games.
"""
import json
import sys
from typing import Dict, Iterator, List

from fuzz2048_encodings import Cells, Encoding, Mask
from fuzz2048_environment import Environment, Seen
from fuzz2048_protocol import Refusal, headline_of, remark, serve, spell
from fuzz2048_survey import Reading, Survey, follows, legal_actions, slide


def conclusions_from(reading: Reading) -> Iterator[str]:
    encoding = reading.encoding
    yield remark("note", "note.gym-actions", ", ".join(reading.actions))
    yield remark("note", "note.gym-encoding", encoding.place, encoding.rows,
                 encoding.columns, encoding.name)
    for mask in reading.masks:
        yield remark("note", "note.gym-mask", mask.place)
    if not reading.masks:
        yield remark("note", "note.gym-no-mask")
    yield remark("note", "note.gym-reward" if reading.reward == "other"
                 else "note.gym-score")
    if reading.resets_itself:
        yield remark("note", "note.gym-resets")
    if reading.raises_when_idle:
        yield remark("note", "note.gym-raises")


def warnings_from(survey: Survey) -> Iterator[str]:
    if survey.reuses_observation():
        yield remark("warning", "warning.gym-reuse")
    if survey.ignores_seed():
        yield remark("warning", "warning.gym-seed")


def print_reading(entry: str, actions: str, encoding: str, reward: str,
                  seconds_a_move: str) -> None:
    try:
        survey = Survey(entry, actions, encoding, float(seconds_a_move))
        reading = survey.reading(reward)
    except Refusal as refusal:
        print("", remark("refusal", *refusal.args), sep="\n")
        return
    except Exception as error:
        print("", remark("refusal", "error.gym-fails", entry,
                         headline_of(error)), sep="\n")
        return
    shape = f"{reading.encoding.rows}x{reading.encoding.columns}"
    print("", *conclusions_from(reading), *warnings_from(survey),
          f"@reading {shape} {json.dumps(reading)}", sep="\n")


def drawn(before: Cells, after: Cells, columns: int) -> str:
    def row(board: Cells, start: int) -> str:
        return "".join(f"{tile or '.':>6}"
                       for tile in board[start:start + columns])
    return "\r".join(row(before, start) + "    ->" + row(after, start)
                     for start in range(0, len(before), columns))


class Game:
    def __init__(self, entry: str, reading: str) -> None:
        encoding, actions, masks, *rest = json.loads(reading)
        self.reading = Reading(Encoding(*encoding), actions,
                               [Mask(*mask) for mask in masks], *rest)
        self.environment = Environment(entry)
        self.board: Cells = []
        self.is_masked = False
        self.largest = 0
        self.remarks: Dict[str, str] = {}  # the first of each sort
        self.told = 0

    def respond(self, words: List[str]) -> str:
        response = (self.start(int(words[3])) if words[0] == "new"
                    else self.play(words[1]))
        news = list(self.remarks.values())[self.told:]
        self.told = len(self.remarks)
        return "\n".join([*news, response])

    def start(self, seed: int) -> str:
        environment = self.environment
        if not environment.takes_seed:
            return self.describe(environment.reset(), [])
        self.remarks["seed"] = remark("called", "seed")
        return self.describe(environment.reset(seed=seed), [])

    def play(self, direction: str) -> str:
        reading, before = self.reading, self.board
        slid, score = slide(before, reading.encoding.columns, direction)
        is_idle = slid == before
        try:
            seen = self.environment.step(reading.actions.index(direction))
        except Exception:
            if not is_idle or not reading.raises_when_idle:
                raise
            return " ".join(["@board", *map(str, before), "gives_up=1"])
        fields = [f"game_over={int(seen.terminated)}"]
        if seen.truncated and not seen.terminated:
            fields = ["gives_up=1"]
        # Idle moves and last moves often earn a penalty besides the score.
        if seen.terminated or seen.truncated:
            # Nothing is promised of the board after a forbidden action.
            if reading.resets_itself or (is_idle and self.is_masked):
                return " ".join(["@board", *fields])
        elif reading.reward != "other" and not is_idle:
            after = reading.encoding.board_in(seen) or []
            if reading.reward == "score" or seen.reward == score:
                fields.append(f"score={round(seen.reward or 0)}")
            elif "reward" not in self.remarks and follows(slid, after):
                self.remarks["reward"] = "\t".join([
                    remark("convention", "convention.reward",
                           spell(seen.reward), direction, score),
                    drawn(before, after, reading.encoding.columns)])
        return self.describe(seen, fields)

    def describe(self, seen: Seen, fields: List[str]) -> str:
        encoding = self.reading.encoding
        self.board = encoding.board_in(seen) or []
        if not seen.terminated and not seen.truncated:
            fields += self.legal_field(seen)
        largest = max(self.board, default=0)
        if largest >= encoding.largest_tile():
            fields.append("gives_up=1")
        if largest > self.largest:
            self.largest = largest
            if not self.environment.fits_its_space():
                self.remarks.setdefault(
                    "space", remark("warning", "warning.gym-space", largest))
        return " ".join(["@board", *map(str, self.board), *fields])

    def legal_field(self, seen: Seen) -> List[str]:
        """Of several masks, one that is wrong if there is any."""
        actions = self.reading.actions
        claims = [mask.actions_in(seen) for mask in self.reading.masks]
        made = [claim for claim in claims if claim is not None]
        self.is_masked = bool(made)
        if any(claim != made[0] for claim in made):
            right = legal_actions(self.board, self.reading.encoding.columns,
                                  actions)
            made = [claim for claim in made if claim != right]
        return ["legal=" + ",".join(way for action, way in enumerate(actions)
                                    if action in claim) for claim in made[:1]]


if len(sys.argv) > 3:
    print_reading(*sys.argv[1:])
else:
    serve(lambda: Game(*sys.argv[1:]).respond)
