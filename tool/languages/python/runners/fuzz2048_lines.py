"""Tells an engine's own lines from the rest, for coverage and for pdb."""
import dis
import os
import sys
from types import CodeType, FrameType
from typing import Any, Callable, Dict, Iterator, Set

OURS = os.path.dirname(os.path.abspath(__file__))
STANDARD = os.path.dirname(os.__file__)


def is_own(path: str) -> bool:
    return (not path.startswith(("<", OURS + os.sep, STANDARD + os.sep))
            and "-packages" + os.sep not in path)


def lines_of(code: CodeType) -> Iterator[int]:
    yield from (line for _, line in dis.findlinestarts(code) if line)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from lines_of(constant)


class Meter:
    """Adds the lines that have run to a file in lcov's format."""

    def __init__(self, folder: str) -> None:
        self.path = os.path.join(folder, f"{os.getpid()}.lcov")
        self.ran: Dict[str, Set[int]] = {}
        self.lines: Dict[str, Set[int]] = {}
        sys.settrace(self.on_call)

    def on_call(self, frame: FrameType, *_: Any) -> Any:
        code = frame.f_code
        if code.co_filename not in self.ran:
            if code.co_name != "<module>" or not is_own(code.co_filename):
                return None
            self.lines[code.co_filename] = set(lines_of(code))
        ran = self.ran.setdefault(code.co_filename, set())
        ran.add(code.co_firstlineno)

        def on_line(frame: FrameType, *_: Any) -> Any:
            ran.add(frame.f_lineno)
            return on_line
        return on_line

    def flush(self) -> None:
        with open(self.path, "a", errors="surrogateescape") as log:
            for path, ran in self.ran.items():
                log.write(f"SF:{os.path.abspath(path)}\n")
                log.writelines(f"DA:{line},{int(line in ran)}\n"
                               for line in self.lines[path])
                ran.clear()


def debug(call: Callable[[], str]) -> str:
    """Stops at the first line of the engine's own that `call` reaches."""
    import pdb

    class Debugger(pdb.Pdb):
        def stop_here(self, frame: FrameType) -> bool:
            return (is_own(frame.f_code.co_filename)
                    and super().stop_here(frame))

        def dispatch_call(self, frame: FrameType, argument: Any) -> Any:
            super().dispatch_call(frame, argument)
            return self.trace_dispatch

    debugger = Debugger()
    try:
        return str(debugger.runcall(call))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")
        debugger.reset()
        debugger.interaction(None, error.__traceback__)
        return "@error"
