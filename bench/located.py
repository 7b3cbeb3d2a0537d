"""How often the first listing holds a line that the fix changes.

located.py mutants COUNT FILE...  a seeded sample of each file's wrong mutants
located.py labelled TABLE         rows of a file's name, a tab and its lines
located.py right FILE...          right programs, of which none may be accused
"""
import json
import math
import random
import re
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Dict, Iterator, List, NamedTuple, Set

BIN = Path(__file__).resolve().parent.parent / "build" / "bin"
SAMPLE = "3\n2 2 2\n4 4 4\n8 8 8\n"
LONGEST_LISTING = 40

Json = Dict[str, Any]


class Score(NamedTuple):
    what: str
    length: int
    is_located: bool
    chance: float  # that as many lines, picked at random, would do


def json_lines(*words: Any) -> List[Json]:
    run = subprocess.run(list(map(str, words)), capture_output=True, text=True)
    return [json.loads(line) for line in run.stdout.splitlines()]


def check(program: Path, *flags: Any) -> Json:
    with tempfile.TemporaryDirectory() as out:
        return json_lines(BIN / "fuzz2048", "check", program, "--json",
                          "--seed", 1, "--out", out, *flags)[0]


def score_of(program: Path, findings: List[Json], fixed: Set[int]) -> Score:
    seen = [one for finding in findings for one in finding["seen"]]
    what, ran = (seen[0]["what"], seen[0]["ran"]) if seen else ("", [])
    near = {line + offset for line in fixed for offset in (-1, 0, 1)}
    lines = program.read_bytes().split(b"\n")
    code = {number for number, line in enumerate(lines, 1)
            if line.strip(b"{}; \t\r")}
    is_short = len(ran) <= LONGEST_LISTING
    is_located = is_short and not near.isdisjoint(ran)
    misses = (math.comb(len(code - near), len(ran))
              / math.comb(len(code), len(ran)))
    print("located" if is_located else "missed ", program,
          *(f"{one['what']}:{len(one['ran'])}" for one in seen),
          file=sys.stderr)
    return Score(what, len(ran), is_located, is_short * (1 - misses))


def mutant_scores(original: Path, count: int) -> Iterator[Score]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([BIN / "bench_mutate", original, folder], check=True)
        mutants = sorted(Path(folder).iterdir())
        random.Random(1).shuffle(mutants)
        sample = Path(folder, "sample.txt")
        sample.write_text(SAMPLE)
        for mutant in mutants:
            if count == 0:
                return
            quick = ("--boards", sample, "--no-watch", "--time", 0.5)
            if check(mutant, *quick)["verdict"] != "pass":
                continue
            findings = check(mutant, "--runs", 40)["findings"]
            if findings and findings[0]["kind"] == "wrong-answer":
                count -= 1
                line = int(re.findall(r"\d+", mutant.name)[1])
                yield score_of(mutant, findings, {line})


def labelled_scores(table: Path) -> Iterator[Score]:
    """The lines are as in 12,30-34, and the files lie beside the table."""
    for row in table.read_text().splitlines():
        name, ranges = row.split("\t")[:2]
        fixed = {line for first, last in re.findall(r"(\d+)-?(\d*)", ranges)
                 for line in range(int(first), int(last or first) + 1)}
        program = table.parent / name
        yield score_of(program, check(program)["findings"], fixed)


def print_table(rows: Dict[str, List[Score]]) -> None:
    everything = [score for row in rows.values() for score in row]
    if len(rows) > 1:
        rows["all"] = everything
    rows["those with a wrong move"] = [score for score in everything
                                       if score.what == "wrong-move"]
    print("| | wrong | a listing | median lines | located | at random |")
    print("|---|---|---|---|---|---|")
    for name, scores in rows.items():
        listed = [score.length for score in scores if score.what] or [0]
        print(f"| {name} | {len(scores)} |",
              f"{sum(bool(score.what) for score in scores)} |",
              f"{statistics.median(listed):.0f} |",
              f"{statistics.mean(one.is_located for one in scores):.0%} |",
              f"{statistics.mean(one.chance for one in scores):.0%} |")


def print_right(files: List[str]) -> None:
    results = json_lines(BIN / "bench_watch", "boj-12100", *files)
    for result in results:
        if result["seen"]:
            print("accused", result["subject"], file=sys.stderr)
    followed = {"unseen.right-when-watched", "unseen.unset-variable"}
    endings = Counter("followed" if result["unseen"] in followed
                      else result["unseen"] or "ACCUSED" for result in results)
    for ending, count in endings.most_common():
        print(count, ending)
    for suffix in sorted({Path(file).suffix for file in files}):
        seconds = [result["seconds"] for result in results
                   if result["subject"].endswith(suffix)
                   and "seconds" in result]
        print(f"{suffix}: median {statistics.median(seconds):.1f} s")


def main(mode: str, *words: str) -> None:
    if mode == "right":
        print_right(list(words))
    elif mode == "labelled":
        print_table({"programs": list(labelled_scores(Path(words[0])))})
    else:
        print_table({file.name: list(mutant_scores(file, int(words[0])))
                     for file in map(Path, words[1:])})


if __name__ == "__main__":
    main(*sys.argv[1:])
