"""Starts Python once, and runs a solution in a fresh fork for each board.

Whatever this cannot mimic ends in a failed run, and the harness falls back to
plain ones.
"""
import ast
import atexit
import builtins
import gc
import importlib
import os
import select
import sys
import types

REQUESTS, REPORTS = 3, 4
OUTPUT = os.dup(1)  # outlives the solution's closing its own
# Slow to import, and without state that a fork would share.
PRELOADED = {
    "array", "bisect", "collections", "copy", "dataclasses", "enum",
    "functools", "heapq", "itertools", "math", "operator", "pprint", "queue",
    "re", "typing",
}
# They act at teardown, or start processes whose memory would go uncounted.
UNSUITED = {"concurrent", "ctypes", "multiprocessing", "subprocess", "weakref"}


def imports_in(tree: ast.AST) -> "set[str]":
    names: "set[str]" = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module or "")
    return {name.partition(".")[0] for name in names}


def shadows_a_module(folder: str) -> bool:
    """A plain run would import the solution's file, not the one loaded."""
    return any(name.partition(".")[0] in sys.modules
               for name in os.listdir(folder))


def discount_own_frames() -> None:
    """Raises the recursion limit by the frames that lie below a solution."""
    probe = {"depth": 1}
    try:
        exec("def f():\n global depth\n depth += 1\n f()\nf()", probe)
    except RecursionError:
        pass
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    own = max(0, get_limit() - probe["depth"]) + 1  # `run` is one deeper
    set_limit(get_limit() + own)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - own,
        setrecursionlimit=lambda limit: set_limit(
            limit + own if 0 < limit < 1 << 30 else limit))


def finalize(item: object) -> None:
    # Files are only flushed: closing one might hide what another still holds.
    name = "flush" if type(item).__module__ == "_io" else "__del__"
    try:
        getattr(item, name)()
    except (ValueError, OSError):  # closed, detached or not for writing
        pass


def teardown_prints() -> bool:
    """What it prints depends on the collector's order, which differs here."""
    size = os.fstat(OUTPUT).st_size
    items = gc.get_objects()
    kinds = {kind for kind in set(map(type, items))
             if hasattr(kind, "__del__")}
    doomed = [item for item in items if type(item) in kinds] if kinds else []
    for item in 2 * (doomed + [sys.stdout, sys.__stdout__]):
        finalize(item)
    return os.fstat(OUTPUT).st_size != size


def run(code: types.CodeType) -> bool:
    """Does what the interpreter does, up to its slow teardown."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=builtins)
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        status = 0 if leaving.code is None else leaving.code
        if not isinstance(status, int) or status != 0:
            return False
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", False):
            stream.flush()
    return not teardown_prints()


def run_in_fork(code: types.CodeType, megabytes: int) -> bool:
    ended, alive = os.pipe()
    os.set_inheritable(alive, True)
    child = os.fork()
    if child == 0:
        passed = False
        try:
            os.close(REQUESTS)
            os.close(REPORTS)
            passed = run(code)
        finally:
            os._exit(0 if passed else 1)
    os.close(alive)
    _, status, usage = os.wait4(child, 0)
    if not select.select([ended], [], [], 0)[0]:
        os._exit(1)  # it left a process behind, which only the warden can end
    os.close(ended)
    # The warden watches the memory too, but may miss a short peak.
    return status == 0 and usage.ru_maxrss <= megabytes * 768


def main() -> None:
    path, megabytes = sys.argv[1], int(sys.argv[2])
    with open(path, "rb") as source:
        tree = ast.parse(source.read(), path)
    imports = imports_in(tree)
    for name in imports & PRELOADED:
        importlib.import_module(name)
    code = compile(tree, path, "exec")
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    suits = not imports & UNSUITED and not shadows_a_module(sys.path[0])
    discount_own_frames()
    if hasattr(gc, "freeze"):  # a fork then lists only the solution's objects
        gc.freeze()
    while os.read(REQUESTS, 1):
        passed = suits and run_in_fork(code, megabytes)
        os.write(REPORTS, b"0 0\n" if passed else b"1 0\n")


main()
