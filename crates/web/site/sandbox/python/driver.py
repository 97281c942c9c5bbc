"""Compiles and runs a program inside Pyodide, much as `python solution` would."""

# An interpreter runs any code, catches whatever it raises, and leaves its streams open.
# ruff: noqa: S102, BLE001, SIM115

import atexit
import contextlib
import importlib
import linecache
import marshal
import os
import random
import signal
import sys
import threading
import traceback
import warnings
from collections import deque
from pathlib import Path
from types import FrameType, ModuleType, TracebackType
from typing import NoReturn

import watch

NAME = "solution"
# Forty times the cells of the largest board. A runaway recursion needs seconds to go ten times as deep.
MAX_DEPTH = 100_000
MAX_FRAMES = 50
PROGRAM = Path("/run/program")

# Imported once here, since each run would have to compile them again.
USUAL = "array bisect collections copy dataclasses heapq itertools math pprint queue re typing"
for usual in USUAL.split():
    importlib.import_module(usual)
for bridge in ("js", "pyodide_js"):
    sys.modules[bridge] = None  # type: ignore[assignment]
warnings.simplefilter("ignore")


def run_at_once(thread: threading.Thread) -> None:
    """A browser has no threads, and solutions start one only to get a deeper stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:
        traceback.print_exc()


threading.Thread.start = run_at_once  # type: ignore[method-assign, assignment]
threading.Thread.join = lambda *_, **__: None  # type: ignore[method-assign]
threading.stack_size = lambda *_: 0

set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit, /: set_recursion_limit(min(limit, MAX_DEPTH))


def leave(code: int) -> NoReturn:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()
    os._exit(code)


def on_alarm(_signal: int, _frame: FrameType | None) -> None:
    os._exit(1)


def on_sample(_signal: int, frame: FrameType | None) -> None:
    """Comprehensions and lambdas are part of the function around them."""
    own = [it for it in traceback.walk_stack(frame) if it[0].f_code.co_filename == NAME]
    names = (it.f_code.co_name for it, _ in own)
    name = next((it for it in names if not it.startswith("<")), None)
    if own:
        report(f"> {name}\n{own[0][1]}\n<\n" if name else f"{own[0][1]}\n")


signal.signal(signal.SIGALRM, on_alarm)
signal.signal(signal.SIGUSR1, on_sample)


def open_streams() -> None:
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        stream = open(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def build() -> None:
    open_streams()
    source = PROGRAM.read_text(encoding="utf-8-sig")
    try:
        code = compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        traceback.print_exception(error, limit=0)
        leave(1)
    PROGRAM.write_bytes(marshal.dumps((source, code)))


def own_part(trace: TracebackType | None) -> TracebackType | None:
    """The program's innermost calls. Printing all those of a runaway recursion takes minutes."""
    innermost: deque[TracebackType] = deque(maxlen=MAX_FRAMES)
    while trace:
        innermost.append(trace)
        trace = trace.tb_next
    return next((it for it in innermost if it.tb_frame.f_code.co_filename == NAME), None)


def report(trace: str) -> None:
    with open("/run/trace", "a", encoding="utf-8") as file:
        file.write(trace)


def run(watched: bool = False) -> NoReturn:
    open_streams()
    random.seed()
    source, code = marshal.loads(PROGRAM.read_bytes())
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)
    sys.argv = [NAME]
    # The driver's own module must outlive its place.
    _own, main = sys.modules["__main__"], ModuleType("__main__")
    main.__file__ = NAME
    sys.modules["__main__"] = main
    atexit._clear()
    status: object = 0
    try:
        if watched:
            watch.watch(code, report, lambda: os._exit(0))
        else:
            exec(code, vars(main))
    except SystemExit as request:
        status = request.code or 0
    except BaseException as error:
        if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names:
            Path("/run/lacks").write_text(f"import {error.name}", encoding="utf-8")
        traceback.print_exception(type(error), error, own_part(error.__traceback__))
        # Freeing the calls of a runaway recursion would overflow the browser's own stack.
        _unfreed, status = error, 1
    if not isinstance(status, int):
        print(status, file=sys.stderr)
        status = 1
    atexit._run_exitfuncs()
    leave(status)
