"""The line protocol, for the runners of engines in Python."""
import os
import traceback
from typing import Any, Callable, List

from fuzz2048_lines import Meter, debug

Respond = Callable[[List[str]], str]


class Refusal(Exception):
    """Its arguments are a key of the phrases and that key's values."""


def remark(sort: str, key: str, *values: Any) -> str:
    spelt = (" ".join(str(value).split())[:300] for value in values)
    return "\t".join([f"@remark {sort}", key, *spelt])


def spell(*numbers: Any) -> str:
    """Arrays of floats hold whole numbers too."""
    text = "%s " * len(numbers) % numbers
    return text.replace("\n", " ").replace(".0 ", " ")[:-1]


def frames_of(error: BaseException) -> List[traceback.FrameSummary]:
    return [frame for frame in traceback.extract_tb(error.__traceback__)
            if os.path.dirname(frame.filename) != os.path.dirname(__file__)
            and not frame.filename.startswith("<frozen")]


def headline_of(error: BaseException) -> str:
    # The text of a SyntaxError names its place already.
    frames = [] if isinstance(error, SyntaxError) else frames_of(error)
    place = "".join(f", at {os.path.basename(frame.filename)}:{frame.lineno}"
                    for frame in frames[-1:])
    return f"{type(error).__name__}: {error}{place}"


def describe_error(error: BaseException) -> str:
    text = (f"{headline_of(error)}\nTraceback (most recent call last):\n"
            + "".join(traceback.format_list(frames_of(error)[-8:])))
    return "@error " + text.replace("\n", "\\n")


def serve_in_debugger(respond: Respond, path: str) -> None:
    """The last of the requests in the file is the one that fails."""
    with open(path) as requests:
        *earlier, last = (request.split() for request in requests)
    for words in earlier:
        respond(words)
    print(debug(lambda: respond(last)).splitlines()[-1])


def serve(load: Callable[[], Respond]) -> None:
    """The engine is loaded only once it cannot reach the two streams."""
    if "FUZZ2048_DEBUG" in os.environ:
        return serve_in_debugger(load(), os.environ["FUZZ2048_DEBUG"])
    folder = os.environ.get("FUZZ2048_COVERAGE")
    meter = Meter(folder) if folder else None
    requests = os.fdopen(os.dup(0))
    responses = os.fdopen(os.dup(1), "wb")

    def send(response: str) -> None:
        responses.write((response + "\n").encode(errors="replace"))
        responses.flush()

    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    try:
        respond = load()
    except Refusal as refusal:
        return send(remark("refusal", *refusal.args))
    except Exception as error:
        send(remark("refusal", "error.not-loaded", headline_of(error)))
        return
    for request in requests:
        if meter and request == "cover\n":
            meter.flush()
            send("@covered")
            continue
        try:
            response = respond(request.split())
        except Refusal as refusal:
            response = remark("refusal", *refusal.args)
        except Exception as error:
            response = describe_error(error)
        send(response)
