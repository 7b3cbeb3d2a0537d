"""Runs a command, whose children are stopped for nine tenths of the time."""
import contextlib
import os
import pathlib
import signal
import subprocess
import sys
import time


def descendants(process):
    found = []
    with contextlib.suppress(OSError):
        for thread in pathlib.Path(f"/proc/{process}/task").iterdir():
            for child in (thread / "children").read_text().split():
                found += [int(child), *descendants(child)]
    return found


command = subprocess.Popen(sys.argv[1:])
while command.poll() is None:
    children = descendants(command.pid)
    for order, seconds in (signal.SIGSTOP, 0.09), (signal.SIGCONT, 0.01):
        for child in children:
            with contextlib.suppress(OSError):
                os.kill(child, order)
        time.sleep(seconds)
sys.exit(command.returncode)
