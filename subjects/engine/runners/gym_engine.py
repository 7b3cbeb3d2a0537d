"""Serves a Gymnasium environment over the line protocol.

With ENTRY ACTIONS ENCODING REWARD it prints how the environment is to be read.
With ENTRY READING it serves whole games.
"""
import json
import sys
from typing import Iterator, List

from fuzz2048_encodings import Cells, Encoding, Mask
from fuzz2048_environment import Environment, Seen
from fuzz2048_protocol import Refusal, remark, serve
from fuzz2048_survey import Reading, Survey, slide


def conclusions_from(reading: Reading) -> Iterator[str]:
    encoding = reading.encoding
    yield remark("note.gym-actions", ", ".join(reading.actions))
    yield remark("note.gym-encoding", encoding.place, encoding.rows,
                 encoding.columns, encoding.name)
    yield (remark("note.gym-mask", reading.mask.place) if reading.mask
           else remark("note.gym-no-mask"))
    yield remark("note.gym-score" if reading.scores_up_to
                 else "note.gym-reward")
    if reading.resets_itself:
        yield remark("note.gym-resets")
    if reading.raises_when_idle:
        yield remark("note.gym-raises")


def survey(entry: str, actions: str, encoding: str, reward: str) -> None:
    try:
        reading = Survey(entry, actions, encoding).reading(reward)
    except Refusal as refusal:
        print("", remark(*refusal.args), sep="\n")
        return
    shape = f"{reading.encoding.rows}x{reading.encoding.columns}"
    print("", *conclusions_from(reading),
          f"@reading {shape} {json.dumps(reading)}", sep="\n")


class Game:
    def __init__(self, entry: str, reading: str) -> None:
        encoding, actions, mask, *rest = json.loads(reading)
        self.reading = Reading(Encoding(*encoding), actions,
                               mask and Mask(*mask), *rest)
        self.environment = Environment(entry)
        self.board: Cells = []

    def respond(self, words: List[str]) -> str:
        if words[0] == "new":
            return self.describe(self.environment.reset(), [])
        reading = self.reading
        slid, score = slide(self.board, reading.encoding.columns, words[1])
        is_idle = slid == self.board
        try:
            seen = self.environment.step(reading.actions.index(words[1]))
        except Exception:
            if not is_idle or not reading.raises_when_idle:
                raise
            return " ".join(["@board", *map(str, self.board), "gives_up=1"])
        fields = [f"game_over={int(seen.terminated)}"]
        if seen.truncated and not seen.terminated:
            fields = ["gives_up=1"]
        # Idle moves and last moves often earn a penalty besides the score.
        if seen.terminated or seen.truncated:
            if reading.resets_itself:
                return " ".join(["@board", *fields])
        elif reading.scores_up_to and not is_idle:
            if max(slid) <= reading.scores_up_to or seen.reward == score:
                fields.append(f"score={round(seen.reward or 0)}")
            else:
                warning = remark("warning.gym-reward", reading.scores_up_to)
                return warning + "\n" + self.describe(seen, fields)
        return self.describe(seen, fields)

    def describe(self, seen: Seen, fields: List[str]) -> str:
        encoding, mask = self.reading.encoding, self.reading.mask
        self.board = encoding.board_in(seen) or []
        legal = mask.actions_in(seen) if mask else None
        if legal is not None and not seen.terminated and not seen.truncated:
            fields.append("legal=" + ",".join(
                way for action, way in enumerate(self.reading.actions)
                if action in legal))
        if max(self.board, default=0) >= encoding.largest_tile():
            fields.append("gives_up=1")
        return " ".join(["@board", *map(str, self.board), *fields])


if len(sys.argv) > 3:
    survey(*sys.argv[1:])
else:
    serve(lambda: Game(*sys.argv[1:]).respond)
