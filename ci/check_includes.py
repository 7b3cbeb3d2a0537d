"""Holds the code to the layout of docs/architecture.md."""
import re
import sys
from pathlib import Path
from typing import Iterator, Optional

# A folder may include itself and the rows above it.
ROWS = [["board"], ["oracle", "impls"]] + [
    [f"harness/{name}"] for name in """faults problems generate run compare
    shrink diagnose hunt games report library""".split()] + [
    [f"tool/{name}"] for name in """os web languages read store subjects watch
    jobs cli""".split()] + [["fuzz", "property_tests", "tests", "bench"]]
ROW_OF = {folder: row for row, names in enumerate(ROWS) for folder in names}
PURE = ("board", "oracle", "impls", "harness")
# Every other C header, such as <unistd.h>, is a door to the system.
PURE_C_HEADERS = re.compile(r"fuzz2048/|fmt/|hwy/|cxxabi\.h")
SYSTEM_USE = re.compile(
    r"#include <(csignal|cstdio|filesystem|fstream|iostream)>"
    r"|\b(getenv|system|fopen|popen|fmt::print)\(")
ROOT = Path(__file__).resolve().parent.parent


def folder_of(path: Path) -> Optional[str]:
    return next((folder for folder in ROW_OF
                 if Path(folder) in path.parents), None)


def is_allowed(source: Path, header: Path) -> bool:
    own, other = folder_of(source), folder_of(header)
    if own == "impls":
        return header.parent == source.parent or str(header) == "board/board.h"
    if own is None or other is None:
        return header.parts[0] == "embedded"
    return other == own or ROW_OF[other] < ROW_OF[own]


def violations_in(source: Path, text: str) -> Iterator[str]:
    for header in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
        if not is_allowed(source, Path(header)):
            yield f"{source} must not include {header}"
    uses = [header for header in re.findall(r"#include <(.+\.h(?:pp)?)>", text)
            if not PURE_C_HEADERS.match(header)]
    uses += [match.group() for match in SYSTEM_USE.finditer(text)]
    if source.parts[0] in PURE:
        yield from (f"{source} must not use {use}" for use in uses)


def violations() -> Iterator[str]:
    for top in sorted({Path(folder).parts[0] for folder in ROW_OF}):
        for path in sorted((ROOT / top).rglob("*")):
            if path.suffix in (".h", ".cpp"):
                yield from violations_in(path.relative_to(ROOT),
                                         path.read_text("utf-8"))


sys.exit("\n".join(violations()) or 0)
