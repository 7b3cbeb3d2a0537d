"""Includes point only to a lower row; see docs/architecture.md."""
import re
import sys
from pathlib import Path
from typing import Iterator

ROWS = [
    ["board"],
    ["oracle", "impls"],
    ["faults", "problems"],
    ["harness"],
    ["subjects"],
    ["campaign", "report"],
    ["cli", "fuzz", "property_tests", "tests", "bench"],
]
ROW_OF = {folder: row for row, names in enumerate(ROWS) for folder in names}
ROOT = Path(__file__).resolve().parent.parent


def is_allowed(source: Path, header: Path) -> bool:
    own, other = source.parts[0], header.parts[0]
    if own == "impls":
        return header.parent == source.parent or str(header) == "board/board.h"
    return (other in (own, "embedded")
            or ROW_OF.get(other, len(ROWS)) < ROW_OF[own])


def violations() -> Iterator[str]:
    for folder in ROW_OF:
        for path in sorted((ROOT / folder).rglob("*")):
            if path.suffix not in (".cpp", ".h"):
                continue
            source = path.relative_to(ROOT)
            for header in re.findall(r'^#include "(.+)"', path.read_text(),
                                     re.MULTILINE):
                if not is_allowed(source, Path(header)):
                    yield f"{source} must not include {header}"


sys.exit("\n".join(violations()) or 0)
