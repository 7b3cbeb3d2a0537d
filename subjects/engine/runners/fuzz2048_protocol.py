"""The line protocol, for the runners of engines in Python."""
import os
import traceback
from typing import Any, Callable, List

Respond = Callable[[List[str]], str]


class Refusal(Exception):
    """Its arguments are a key of the phrases and that key's values."""


def remark(key: str, *values: Any) -> str:
    spelt = (" ".join(str(value).split())[:300] for value in values)
    return "\t".join([f"@remark {key}", *spelt])


def spell(number: Any) -> str:
    """Arrays of floats hold whole numbers too."""
    text = str(number).replace("\n", " ")
    return text[:-2] if text.endswith(".0") else text


def describe_error(error: BaseException) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if os.path.dirname(frame.filename) != os.path.dirname(__file__)]
    place = "".join(f", at {os.path.basename(frame.filename)}:{frame.lineno}"
                    for frame in frames[-1:])
    text = (f"{type(error).__name__}: {error}{place}\n"
            "Traceback (most recent call last):\n"
            + "".join(traceback.format_list(frames[-8:])))
    return "@error " + text.replace("\n", "\\n")


def serve(load: Callable[[], Respond]) -> None:
    """The engine is loaded only once it cannot reach the two streams."""
    requests = os.fdopen(os.dup(0))
    responses = os.fdopen(os.dup(1), "w", buffering=1, errors="replace")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    respond = load()
    for request in requests:
        try:
            response = respond(request.split())
        except Refusal as refusal:
            response = remark(*refusal.args)
        except Exception as error:
            response = describe_error(error)
        responses.write(response + "\n")
