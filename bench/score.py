"""The mutation score of the harness: score.py [SLIPS_A_FILE [FILE...]]

Each slip is built in a copy of the project, and meets the property tests on
one core and a ten-second campaign on another.
"""
import hashlib
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Dict, Iterator, List, NamedTuple, Optional

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "build/score"
FILES = [*sorted(ROOT.glob("impls/*/*.cpp")),
         *sorted(ROOT.glob("oracle/*.cpp"))]
# Slips that show only near a stated limit.
AT_THE_LIMITS = {"impls/two_pointer/two_pointer.cpp": [
    ("target += tile;", "target = std::uint16_t(target + tile);"),
    ("target += tile;", "target = std::uint32_t(target + tile);"),
    ("read < size;", "read < std::min(size, 32);"),
    ("spares(moves);", "spares(std::min(moves, 5));")]}


class Slip(NamedTuple):
    source: str
    name: str  # the file, the line's text, and what that became


class Result(NamedTuple):
    by_properties: bool
    by_campaign: bool


def slip_of(file: str, original: str, source: str) -> Slip:
    old, new = next(pair for pair in zip(original.split("\n"),
                                         source.split("\n"))
                    if pair[0] != pair[1])
    return Slip(source, f"{file}: {old.strip()}  ->  {new.strip()}")


def slips_in(file: str) -> List[Slip]:
    """Their order stays as other lines of the file change."""
    original = (ROOT / file).read_text()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([ROOT / "build/bin/bench_mutate", ROOT / file, folder],
                       check=True)
        slips = [slip_of(file, original, path.read_text())
                 for path in sorted(Path(folder).iterdir())]
    # The tests are built without assertions.
    named = {slip.name: slip for slip in slips if "assert(" not in slip.name}
    return sorted(named.values(),
                  key=lambda slip: hashlib.sha1(slip.name.encode()).digest())


def builds() -> bool:
    return subprocess.run(
        "ninja -C build property_tests fuzz2048 fuzz-move fuzz-solve",
        shell=True, cwd=COPY, capture_output=True).returncode == 0


def make_copy() -> None:
    """Only files that differ are written, so that a second run builds less."""
    names = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True)
    for name in names.splitlines():
        text, path = (ROOT / name).read_bytes(), COPY / name
        if name == "CMakeLists.txt":
            text += (b"set_target_properties(game_usual game_sanitized "
                     b"models_usual PROPERTIES UNITY_BUILD OFF)\n")
        if not path.exists() or path.read_bytes() != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)
    subprocess.run(["cmake", "--preset", "release"], cwd=COPY, check=True,
                   capture_output=True)


def start(command: str) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(command, shell=True, cwd=COPY,
                            stdout=subprocess.DEVNULL,
                            stderr=subprocess.DEVNULL)


def trial(seconds: float) -> Result:
    """Tests that hang, or that run out of memory, have caught the slip. A
    campaign that hangs has not, since it promises a finding."""
    shutil.rmtree(COPY / "out", ignore_errors=True)
    properties = start("ASAN_OPTIONS=hard_rss_limit_mb=4000 "
                       f"timeout {seconds} "
                       "build/bin/property_tests --gtest_fail_fast")
    campaign = start("exec build/bin/fuzz2048 fuzz --time 10 --jobs 1 --seed 1"
                     " --out out")
    deadline = time.monotonic() + 60
    found = hung = False
    while campaign.poll() is None and not (found or hung):
        time.sleep(0.05)
        found = any(COPY.glob("out/findings/*.json"))
        hung = time.monotonic() > deadline
    campaign.kill()
    return Result(properties.wait() != 0,
                  campaign.wait() != 0 and not hung)


def tried(file: str, slip: Slip, seconds: float) -> Optional[Result]:
    (COPY / file).write_text(slip.source)
    result = trial(seconds) if builds() else None
    shutil.copyfile(ROOT / file, COPY / file)
    return result


def sample(file: str, count: int, seconds: float) -> Dict[str, Result]:
    original = (ROOT / file).read_text()
    chosen = [slip_of(file, original, original.replace(*change))
              for change in AT_THE_LIMITS.get(file, [])]
    results: Dict[str, Result] = {}
    for slip in chosen + slips_in(file):
        if len(results) == count + len(chosen):
            break
        result = tried(file, slip, seconds)
        if result:
            results[slip.name] = result
            print(*map(int, result), slip.name, file=sys.stderr, flush=True)
    return results


def rows(files: List[str], count: int, seconds: float) -> Iterator[str]:
    equivalent = (ROOT / "bench/equivalent.txt").read_text().splitlines()
    for file in files:
        results = sample(file, count, seconds)
        alive = [name for name, result in results.items() if not any(result)]
        known = sum(name in equivalent for name in alive)
        caught = map(sum, zip(*results.values()))
        figures = [len(results), *caught, known, len(alive) - known]
        yield f"| `{file}` | " + " | ".join(map(str, figures)) + " |"


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    files = sys.argv[2:] or [str(path.relative_to(ROOT)) for path in FILES]
    make_copy()
    if not builds():
        sys.exit("The copy does not build.")
    begun = time.perf_counter()
    if any(trial(600)):
        sys.exit("The copy fails with no slip in it.")
    print("| file | slips | caught by the properties | by the campaign "
          "| equivalent | left |\n|" + " --- |" * 6)
    for row in rows(files, count, 3 * (time.perf_counter() - begun)):
        print(row, flush=True)


main()
