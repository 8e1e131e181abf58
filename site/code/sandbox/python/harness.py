"""Loads a learner's program, calls its function, and reports as protocol.ts describes."""

import ast
import inspect
import json
import linecache
import sys
import traceback
from collections.abc import Callable
from contextlib import nullcontext, suppress
from time import perf_counter
from types import CodeType, ModuleType
from typing import Any

from . import prelude
from .recorder import Recorder
from .values import PROGRAM_MODULE, Encoder

FILE = "solution.py"

# The program may replace what is in a module, but not what has been taken from it.
to_json = json.JSONEncoder(separators=(",", ":")).encode


class MissingFunction(Exception):
    pass


def plain_name(name: str) -> str:
    return name.replace("_", "").lower()


def find_entry(namespace: dict[str, Any], names: list[str]) -> Callable[[], Callable[..., object]]:
    """Gives what makes the function to call, as a method needs a new object each time."""
    own = {
        name: value
        for name, value in namespace.items()
        if callable(value) and getattr(value, "__module__", None) == PROGRAM_MODULE
    }
    functions = {name: value for name, value in own.items() if not isinstance(value, type)}
    classes = [value for value in own.values() if isinstance(value, type)]

    def methods(is_solution: bool) -> list[tuple[str, Callable[[], Any]]]:
        return [
            (name, lambda kind=kind, name=name: getattr(kind(), name))
            for kind in classes
            if (kind.__name__ == "Solution") == is_solution
            for name in dir(kind)
            if name[0] != "_" and inspect.isroutine(getattr(kind, name, None))
        ]

    plain = [(name, lambda value=value: value) for name, value in functions.items()]
    offered = [*methods(True), *plain, *methods(False)]
    for wanted in names:
        for name, make in offered:
            if plain_name(name) == plain_name(wanted):
                return make
    found = ", ".join(name for name, _ in offered[:8])
    raise MissingFunction(
        f"The program has no function named {names[0]}, on its own or in a class Solution."
        + (f" It has: {found}." if found else "")
    )


def load(code: CodeType) -> dict[str, Any]:
    """The module is not __main__, so a block that tests for that is left out."""
    module = sys.modules[PROGRAM_MODULE] = ModuleType(PROGRAM_MODULE)
    exec(code, vars(module))
    return vars(module)


def fault_of(error: BaseException, function: object, settings: dict[str, Any]) -> dict[str, object]:
    name = type(error).__name__
    if isinstance(error, MissingFunction):
        return {"kind": "missing", "message": str(error)}
    if isinstance(error, SyntaxError) and error.filename in (FILE, None):
        return {"kind": "syntax", "name": name, "message": error.msg, "line": error.lineno}

    # A call with the wrong number of arguments fails before any line of the function.
    line = getattr(getattr(function, "__code__", None), "co_firstlineno", None)
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILE:
            line = number
    kind = "exception"
    if isinstance(error, RecursionError):
        kind, message = "recursion", settings["TOO_DEEP"]
    elif isinstance(error, MemoryError):
        kind, message = "memory", settings["OUT_OF_MEMORY"]
    elif isinstance(error, SystemExit):
        message = "The program exited. Your function has to return its answer."
    elif isinstance(error, ModuleNotFoundError):
        message = f"No module named {error.name!r}. Only the standard library is here."
    else:
        # This has Python's own suggestion for a misspelt name.
        summary = traceback.TracebackException.from_exception(error, limit=0)
        message = "".join(summary.format_exception_only()).partition(": ")[2].strip()
    return {"kind": kind, "name": name, "message": message[: settings["TEXT_LENGTH"]], "line": line}


def execute(
    order_json: str, settings_json: str, post: Callable[[str], None], start_call: Callable[[], None]
) -> None:
    order, settings = json.loads(order_json), json.loads(settings_json)
    streams = (sys.stdout, sys.stderr)

    def send(report: dict[str, object]) -> None:
        for stream in streams:
            with suppress(ValueError):  # The program has closed it.
                stream.flush()
        post(to_json(report))

    prelude.install(settings["NO_INPUT"])
    encoder = Encoder(settings, "OF_A_RESULT")
    recorder = Recorder(FILE, settings, send) if order["isRecorded"] else None
    source = order["code"]
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    # Given up when memory runs out, so that there is room to say so.
    reserve = [bytearray(2**22)]
    function = make = None
    try:
        tree = ast.parse(source, FILE)
        code = compile(recorder.prepare(tree) if recorder else tree, FILE, "exec")
        for arguments in order["calls"]:
            start_call()
            if make is None or order["isFreshEachCall"]:
                make = find_entry(load(code), order["entry"])
            with recorder or nullcontext():
                function = make()
                start = perf_counter()
                returned = function(*arguments)
                ms = (perf_counter() - start) * 1000
                value = encoder.encode(returned)
            send({"type": "result", "value": value, "ms": ms})
    except BaseException as error:
        reserve.clear()
        send({"type": "fault", "fault": fault_of(error, function, settings)})
