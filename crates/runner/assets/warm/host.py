"""Starts Python once, and forks it for each run of a program.

Usage: host.py PROGRAM REQUESTS REPLIES. The last two are descriptors; warm.rs has the protocol.
This process never runs the program's code, so a run can leave nothing in it.
"""

import atexit
import gc
import os
import sys

# Importing these changes nothing that a program can see, and often takes longer than its run.
HARMLESS_MODULES = {
    *("array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq"),
    *("itertools", "math", "operator", "pprint", "queue", "re", "string", "typing"),
}


def fork_for_each_request(requests: int, replies: int) -> None:
    """Return only in a child."""
    status = 0
    while True:
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 0
        signal = os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0
        os.write(replies, bytes([code, signal, True]))
        if not os.read(requests, 1):
            os._exit(0)
        child = os.fork()
        if child == 0:
            os.close(requests)
            os.close(replies)
            return
        status = os.waitpid(child, 0)[1]


def end_quickly(namespace: "dict[str, object]", code: "list[int]") -> None:
    """End as Python would, but for taking every module apart, which takes longer than most runs."""
    if not code:
        return
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    # This closes the files that the program has left open.
    namespace.clear()
    gc.collect()
    os._exit(code[0])


def main() -> None:
    """Serve the program, and in each child run it as `python PROGRAM` would."""
    path, requests, replies = sys.argv[1:]
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    folder = os.path.dirname(path)
    own_modules = {name.split(".")[0] for name in os.listdir(folder)}
    if HARMLESS_MODULES.isdisjoint(own_modules):
        for name in HARMLESS_MODULES.intersection(code.co_names):
            __import__(name)
    program = type(sys)("__main__")
    vars(program).update(__file__=path, __builtins__=sys.modules["builtins"])
    sys.argv = [path]
    sys.path[0] = folder
    sys.modules["__main__"] = program
    # Two of the frames are ours, and up to Python 3.11 `exec` counts as another.
    sys.setrecursionlimit(sys.getrecursionlimit() + 2 + (sys.version_info < (3, 12)))
    exit_code: list[int] = []
    if sys.implementation.name == "cpython":
        # The first to be registered is called last, once the program's threads have ended.
        atexit.register(end_quickly, vars(program), exit_code)
        # A collection in a child would otherwise copy every page.
        gc.freeze()
    fork_for_each_request(int(requests), int(replies))
    try:
        exec(code, vars(program))  # noqa: S102
        exit_code.append(0)
    except SystemExit as ending:
        if ending.code in (None, 0):
            exit_code.append(0)
        raise
    except Exception as error:  # noqa: BLE001
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        exit_code.append(1)
        sys.exit(1)


main()
