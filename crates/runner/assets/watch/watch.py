"""Runs a Python program, and records each line that it runs and the integers that each changes.

    python watch.py PROGRAM.py

A host without processes calls `watch` instead.
"""

from __future__ import annotations

import os
import sys
import threading
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from types import CodeType, FrameType
from typing import Any

MAX_STEPS = 150_000
MAX_TEXT = 8 << 20
MAX_ITEMS = 2600
MAX_NESTING = 3
SEQUENCES = (list, tuple, deque, bytearray, array)
# `inspect.CO_GENERATOR`, without the time that importing it takes.
GENERATOR = 0x20
# Stands for an item that is not a number.
OTHER = -1


def is_own(value: object) -> bool:
    """Whether `value` is one of the program's classes, or an instance of one."""
    kind = value if isinstance(value, type) else type(value)
    return kind.__module__ == "__main__"


def fields(value: object) -> dict[str, Any]:
    names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    return {name: getattr(value, name, None) for name in names if not name.startswith("__")}


def copied(value: Any, nesting: int = 0) -> Any:
    """`value` as nested integers. Lists and tuples keep their type, so that `==` finds no change."""
    if isinstance(value, int):
        return value
    if isinstance(value, str):
        if not (value.isascii() and value.isdigit()):
            return OTHER if value else []
        return int(value) if nesting and len(value) == 1 else [int(c) for c in value[:MAX_ITEMS]]
    items: Iterable[Any]
    if isinstance(value, SEQUENCES):
        items = value
    elif isinstance(value, dict):
        numbered = all(isinstance(key, int) for key in value)
        items = (value[key] for key in (sorted(value) if numbered else value))
    elif is_own(value):
        items = fields(value).values()
    else:
        return OTHER
    if nesting == MAX_NESTING:
        return OTHER
    copy = [x if type(x) is int else copied(x, nesting + 1) for x in islice(items, MAX_ITEMS)]
    return tuple(copy) if isinstance(value, tuple) else copy


def written(value: Any) -> str:
    if isinstance(value, int):
        return str(int(value)) if value.bit_length() < 63 else str(OTHER)
    runs = ((written(item), len(list(run))) for item, run in groupby(value))
    return "[" + " ".join(text if count == 1 else f"{text}*{count}" for text, count in runs) + "]"


def variables(scope: dict[str, Any], owner: str = "") -> Iterator[tuple[str, Any]]:
    """What may hold integers, with the fields of the program's objects as `game.board`."""
    for name, value in list(scope.items()):
        if isinstance(value, (int, str, dict, SEQUENCES)):
            if not name.startswith("__"):
                yield owner + name, value
        elif owner.count(".") < 2 and is_own(value):
            yield from variables(fields(value), f"{owner}{name}.")


class Watcher:
    """Follows one program. Of its threads, it follows the one that began last."""

    def __init__(self, code: CodeType, stop: Callable[[], None]) -> None:
        self.code = code
        self.stop = stop
        self.records: list[str] = []
        self.steps = 0
        self.text = 0
        self.threads: list[int] = []
        # Each frame with its variables as last recorded. The module's comes first.
        self.stack: list[tuple[FrameType, dict[str, Any]]] = []

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        # Comprehensions, lambdas and generators are part of the line that uses them.
        is_inline = code.co_name.startswith("<") or code.co_flags & GENERATOR
        is_function = not is_inline and code.co_filename == self.code.co_filename
        if not (is_function or code is self.code):
            return None
        if threading.get_ident() not in self.threads:
            self.threads.append(threading.get_ident())
        if not self.is_following():
            return None
        if is_function:
            self.look()
            self.records.append(f"> {code.co_name}")
        self.stack.append((frame, {}))
        return self.on_step

    def on_step(self, frame: FrameType, event: str, result: object) -> Any:
        if event == "exception" or not self.is_following():
            return self.on_step
        self.look()
        if event == "line":
            self.records.append(str(frame.f_lineno))
            self.steps += 1
            if self.steps > MAX_STEPS or self.text > MAX_TEXT:
                self.records.append("!")
                self.threads.append(0)
                self.stop()
        elif len(self.stack) > 1:
            if isinstance(result, SEQUENCES):
                self.record(len(self.stack) - 1, "return", copied(result))
            self.records.append("<")
            self.stack.pop()
        return self.on_step

    def is_following(self) -> bool:
        return self.threads[-1] == threading.get_ident()

    def look(self) -> None:
        """Records what has changed. The middle of a deep recursion waits for its turn."""
        top = len(self.stack) - 1
        for depth in (*range(min(top, 4)), top):
            frame, known = self.stack[depth]
            for name, value in variables(frame.f_locals):
                old = known.get(name)
                if value == old:
                    continue
                new = copied(value)
                if new != old:
                    known[name] = new
                    self.record(depth, name, new)

    def record(self, depth: int, name: str, value: Any) -> None:
        self.records.append(f"= {depth} {name} {written(value)}")
        self.text += len(self.records[-1])


def watch(code: CodeType, report: Callable[[str], None], stop: Callable[[], None]) -> None:
    """Runs `code` as the main module, and gives `report` its trace however it ends.

    If it runs for too long, the trace is reported and `stop` is called, which must not return.
    """

    def finish() -> None:
        records, watcher.records = watcher.records, []
        if records:
            report("\n".join(records) + "\n")

    def cut() -> None:
        finish()
        stop()

    watcher = Watcher(code, cut)
    others = set(threading.enumerate())
    threading.settrace(watcher.on_call)
    sys.settrace(watcher.on_call)
    try:
        exec(code, {"__name__": "__main__", "__file__": code.co_filename})  # noqa: S102
    finally:
        sys.settrace(None)
        for thread in set(threading.enumerate()) - others:
            thread.join()
        finish()


def main() -> None:
    del sys.argv[0]
    with open(sys.argv[0], encoding="utf-8") as source:
        code = compile(source.read(), sys.argv[0], "exec", dont_inherit=True)
    sys.path[0] = os.path.dirname(sys.argv[0])
    path = os.environ["BLIZZARD_TRACE"]

    def report(trace: str) -> None:
        with open(path, "a", encoding="utf-8") as file:
            file.write(trace)

    watch(code, report, lambda: os._exit(0))


if __name__ == "__main__":
    main()
