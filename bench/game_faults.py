"""Writes each fault of whole games into the Python example, and runs it."""
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TURN = "moved = self.play(direction)\n        if moved:"
CHANGES = {
    "free-cells-stale": (TURN, "room = not all(map(all, self.rows))\n"
                         f"        {TURN[:-1]} and room:"),
    "never-four": ("< 0.1", "< 0"),
    "fours-half": ("< 0.1", "< 0.5"),
    "last-free-skipped": ("choice(free)", "choice(free[:-1] or free)"),
    "first-free-always": ("choice(free)", "choice(free[:1])"),
    "legal-before-spawn": (TURN, "self.__dict__.pop('legal', None)\n"
                           "        moved = self.play(direction)\n"
                           "        self.legal = self.legal().copy\n"
                           "        if moved:"),
    "idle-move-legal": (".play(way)]", ".play(way) or 0 in sum(self.rows, [])]"
                        ),
    "win-missed-after-gap": ("for row in self.rows for tile in row)",
                             "for tile in iter((sum(self.rows, []) + [0])"
                             ".__iter__().__next__, 0))"),
    "ends-early": ("    def legal(", "    def is_over(self):\n        return "
                   "512 in sum(self.rows, []) or super().is_over()\n\n"
                   "    def legal("),
    "restart-one-tile": ("range(2):", "range(vars(self).pop('start_with', 2)):"
                         "\n            self.start_with = 1"),
}
START = "self.score = 0"


def names_given(old: str, new: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples/engines/python", folder,
                        dirs_exist_ok=True)
        table = Path(folder, "table.py")
        table.write_text(table.read_text().replace(old, new).replace(
            START, f"{START}; vars(self).pop('legal', None)"))
        run = subprocess.run(
            [ROOT / "build/bin/fuzz2048", "fuzz", "--engine", "games.py",
             "--games", "--fours", "0.1", "--json"],
            cwd=folder, capture_output=True)
    return ", ".join(finding["fault"] or "a finding with no name"
                     for finding in json.loads(run.stdout)["findings"])


print("| fault in a Python engine | reported in ten seconds |\n| --- | --- |")
for fault, change in CHANGES.items():
    print(f"| {fault} | {names_given(*change) or 'nothing'} |", flush=True)
