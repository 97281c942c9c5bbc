"""Runs a Python program, and at even steps of CPU time records the line of its own that it is at.

python profiler.py PROGRAM.py
"""

from __future__ import annotations

import os
import sys
import threading
import time
from types import FrameType

STEP_SECONDS = 0.005


def record(frame: FrameType | None, path: str) -> str:
    """The trace of one sample of this stack, or nothing if the program is not on it."""
    line = 0
    while frame:
        code = frame.f_code
        if code.co_filename == path:
            line = line or frame.f_lineno
            # Comprehensions and lambdas are part of the function around them.
            if line and not code.co_name.startswith("<"):
                return f"> {code.co_name}\n{line}\n<\n"
        frame = frame.f_back
    return f"{line}\n" if line else ""


def sample(path: str, trace: int) -> None:
    """Of the program's threads, follows the one that began last."""
    recorded = time.process_time()
    while True:
        time.sleep(STEP_SECONDS)
        # A long call of a library keeps this thread waiting, and counts for all that time.
        steps = int((time.process_time() - recorded) / STEP_SECONDS)
        recorded += steps * STEP_SECONDS
        frames = sys._current_frames()
        stacks = (frames.get(thread.ident or 0) for thread in reversed(threading.enumerate()))
        records = filter(None, (record(stack, path) for stack in stacks))
        os.write(trace, next(records, "").encode() * steps)


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    with open(path, encoding="utf-8") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    trace = os.open(os.environ["BLIZZARD_TRACE"], os.O_WRONLY | os.O_APPEND)
    threading.Thread(target=sample, args=(path, trace), daemon=True).start()
    exec(code, {"__name__": "__main__", "__file__": path})  # noqa: S102


main()
