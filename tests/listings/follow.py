"""Runs a listing from stdin, and prints each marked line that it reaches with its number of checks so far."""
import io
import json
import re
import sys
from contextlib import redirect_stdout
from random import Random

PATH = "listing.py"
seed = sys.argv[1]
WORD = 2**64 - 1


class SplitMix:
    """Stands in for the module random, so that a listing draws what the core draws."""

    state = int(seed)

    def random(self):
        mixed = self.state = (self.state + 0x9E3779B97F4A7C15) & WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & WORD
        return ((mixed ^ mixed >> 31) >> 32) / 2**32

    def choice(self, items):
        return items[int(self.random() * len(items))]

    # Python's own, which draws only by calling `random`.
    choices = Random.choices


source = sys.stdin.buffer.read().decode()
marks = [re.search(r"# step: (\w+)$", line) for line in source.split("\n")]
reached = []
checks = 0


def follow(frame, event, _):
    global checks
    if frame.f_code.co_filename != PATH:
        return None
    if frame.f_code.co_name == "attacks":
        checks += 1
        return None
    if event == "line" and (mark := marks[frame.f_lineno - 1]):
        reached.append({"mark": mark[1], "checks": checks})
    return follow


sys.modules["random"] = SplitMix()
sys.argv = [PATH]
sys.settrace(follow)
try:
    with redirect_stdout(io.StringIO()):
        exec(compile(source, PATH, "exec"), {})
except SystemExit:
    pass
sys.settrace(None)
print(json.dumps(reached))
