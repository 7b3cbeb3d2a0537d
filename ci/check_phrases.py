"""Every key that the code uses is in every table of phrases."""
import re
import sys
from pathlib import Path
from typing import Iterator, Set

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ["board", "harness", "tool", "fuzz"]
# The code joins these keys from names; a unit test goes through those.
JOINED = ("word.", "kind.", "fault.", "hint.", "deed.", "rule.", "try.",
          "brief.", "learner.", "adapter.lines.")
# Only findings that were stored without their wording use the keys after this.
RETIRED = "# Retired"


def keys_in(table: str) -> Set[str]:
    return set(re.findall(r"^([\w.-]+) = ", table, re.M))


def keys_used(groups: Set[str]) -> Set[str]:
    pattern = re.compile(
        r"""(?:["']|{(?=serve))((?:%s)\.[a-z][a-z0-9-]+)["'}]"""
        % "|".join(groups))
    return {key for folder in FOLDERS
            for path in (ROOT / folder).rglob("*")
            if path.is_file()
            for key in pattern.findall(path.read_text("utf-8"))}


def complaints() -> Iterator[str]:
    texts = {path.name: path.read_text("utf-8")
             for path in (ROOT / "harness/report/phrases").iterdir()}
    tables = {name: keys_in(text) for name, text in texts.items()}
    retired = keys_in(texts["english.txt"].partition(RETIRED)[2])
    known = set().union(*tables.values())
    used = keys_used({key.split(".")[0] for key in known})
    for name, keys in tables.items():
        yield from (f"{name} lacks {key}" for key in (known | used) - keys)
    yield from (f"nothing uses {key}" for key in known - used - retired
                if not key.startswith(JOINED))


sys.exit("\n".join(sorted(complaints())) or 0)
