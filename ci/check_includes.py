"""Holds the code to the layout of docs/architecture.md."""
import re
import sys
from pathlib import Path
from typing import Iterator

ROWS = [
    ["base"],
    ["board"],
    ["oracle", "impls"],
    ["faults", "problems"],
    ["harness", "os"],
    ["subjects", "store"],
    ["campaign", "report"],
    ["testing"],
    ["cli", "fuzz", "property_tests", "tests", "bench"],
]
ROW_OF = {folder: row for row, names in enumerate(ROWS) for folder in names}
STAGES = ["generate", "run", "compare", "shrink", "diagnose", "watch",
          "hunt"]
CORE = {"base", "board", "oracle", "impls", "faults", "problems", "harness",
        "report", "testing"}
# Every other C header, such as <unistd.h>, is a door to the system.
PURE_C_HEADERS = re.compile(r"fuzz2048/|fmt/|hwy/|iconv\.h|cxxabi\.h")
SYSTEM_USE = re.compile(
    r"#include <(csignal|cstdio|filesystem|fstream|iostream)>"
    r"|\b(getenv|system|fopen|popen|fmt::print)\(")
ROOT = Path(__file__).resolve().parent.parent


def is_allowed(source: Path, header: Path) -> bool:
    own, other = source.parts[0], header.parts[0]
    if own == "impls":
        return header.parent == source.parent or str(header) == "board/board.h"
    if own == other == "harness":
        return STAGES.index(header.parts[1]) <= STAGES.index(source.parts[1])
    if own in CORE and other not in CORE:
        return other == "embedded" or str(header) == "store/json.h"
    return (other in (own, "embedded")
            or ROW_OF.get(other, len(ROWS)) < ROW_OF[own])


def violations_in(source: Path, text: str) -> Iterator[str]:
    for header in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
        if not is_allowed(source, Path(header)):
            yield f"{source} must not include {header}"
    if source.parts[0] not in CORE and source.stem != "json":
        return
    uses = [header for header in re.findall(r"#include <(.+\.h)>", text)
            if not PURE_C_HEADERS.match(header)]
    for use in uses + [match[0] for match in SYSTEM_USE.finditer(text)]:
        yield f"{source} is in the core, which must not use {use}"


def violations() -> Iterator[str]:
    for folder in ROW_OF:
        for path in sorted((ROOT / folder).rglob("*")):
            if path.suffix in (".cpp", ".h"):
                yield from violations_in(path.relative_to(ROOT),
                                         path.read_text())


sys.exit("\n".join(violations()) or 0)
