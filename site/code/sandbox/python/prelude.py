"""What a program finds already there, as it does on other judges."""

import builtins
import importlib
import io
import random
import sys
from typing import NoReturn

MODULES = (
    "bisect collections copy dataclasses functools heapq itertools math operator random re "
    "string sys time typing"
).split()
# Later names win: Counter is the class of collections, and not the alias of typing.
ALL_NAMES_OF = "typing collections functools heapq itertools".split()
SOME_NAMES_OF = {
    "bisect": "bisect_left bisect_right insort",
    "copy": "deepcopy",
    "dataclasses": "dataclass",
    "math": "ceil comb factorial floor gcd inf isqrt log log2 prod sqrt",
}
BRIDGES_TO_THE_BROWSER = ("js", "pyodide_js")


def gather_names() -> dict[str, object]:
    modules = {name: importlib.import_module(name) for name in MODULES}
    names: dict[str, object] = {}
    for source, module in ((name, modules[name]) for name in [*ALL_NAMES_OF, *SOME_NAMES_OF]):
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        chosen = SOME_NAMES_OF[source].split() if source in SOME_NAMES_OF else public
        names |= {name: getattr(module, name) for name in chosen}
    return names | modules


NAMES = gather_names()


def install(no_input: str) -> None:
    """The names go among the built-in ones, so that the program's globals are all its own."""

    def refuse(*_: object) -> NoReturn:
        raise EOFError(no_input)

    class NoInput(io.TextIOBase):
        read = readline = refuse
        buffer = property(lambda self: self)

    def show(*_: object) -> None:
        """Does nothing, unless the program is being recorded."""

    vars(builtins).update(NAMES, input=refuse, show=show)
    sys.stdin = NoInput()
    sys.stdout.reconfigure(line_buffering=True)
    sys.modules.update(dict.fromkeys(BRIDGES_TO_THE_BROWSER))
    # Every interpreter is a copy of one, and would draw the same numbers.
    random.seed()
