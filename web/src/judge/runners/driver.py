"""Runs /solution.py as `python3` would, and writes its status, or what it lacks, to /dev/ending."""
import array
import atexit
import builtins
import importlib
import os
import sys
import traceback
import types
from typing import Any

# These are slow to import, and so are part of the snapshot.
for name in ("bisect collections copy dataclasses decimal fractions functools heapq itertools json "
             "math operator pprint queue random re string threading time typing").split():
    importlib.import_module(name)
traceback.format_exception(ValueError())
sys.maxsize = 2**63 - 1  # solutions use it for infinity
sys.argv = ["solution.py"]
builtins.exit = builtins.quit = sys.exit  # type: ignore[assignment]
ENDING = 3
ABSENT = {"resource", "multiprocessing", "_multiprocessing", "sqlite3", "ssl", "lzma", "tkinter",
          "numpy", "pandas", "sortedcontainers"}
# What Python says when a number is too large for 32 bits, where a judge has 64.
NARROW = ("C long", "C ssize_t", "C unsigned long", "index-sized", "'l' format", "'L' format")


class WideArray(array.array):  # type: ignore[type-arg]
    """Its longs have 64 bits, as on a judge."""

    def __new__(cls, code: str, *items: Any) -> "WideArray":
        wide = {"l": "q", "L": "Q"}.get(code, code)
        return super().__new__(cls, wide, *items)  # type: ignore[call-arg]


WideArray.__name__ = "array"
vars(array)["array"] = WideArray


def lack_behind(error: BaseException | None) -> str | None:
    if isinstance(error, RuntimeError) and "thread" in str(error):
        return "threading.Thread"
    if isinstance(error, ImportError) and error.name in ABSENT | sys.stdlib_module_names:
        return error.name if isinstance(error, ModuleNotFoundError) else None
    if any(sign in str(error) for sign in NARROW):
        return "64-bit C long"
    is_refused = isinstance(error, OSError) and "mscripten" in str(error)
    return "os.fork" if is_refused else None


def execute() -> int | str:
    module = types.ModuleType("__main__")
    module.__file__ = "solution.py"
    try:
        with open("/solution.py", encoding="utf-8") as source, open("/mode") as mode:
            code = compile(source.read(), "solution.py", "exec")
            if mode.read() == "compile":
                return 0
        own, sys.modules["__main__"] = sys.modules["__main__"], module
        try:
            exec(code, vars(module))
        finally:
            sys.modules["__main__"] = own
    except SystemExit as end:  # as a function's driver ends, once it has shown a crash
        status = 0 if not end.code else end.code & 255 if isinstance(end.code, int) else 1
        return status and (lack_behind(end.__context__) or status)
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        if isinstance(error, MemoryError):
            vars(module).clear()
        traceback.print_exception(type(error), error, frames, -20)
        return lack_behind(error) or 1
    finally:
        atexit._run_exitfuncs()
        vars(module).clear()  # closes the files that it left open
    return 0


def main() -> None:
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = output = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = errors = open(2, "w", encoding="utf-8", closefd=False)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=output, __stderr__=errors)
    atexit._clear()
    sys.setrecursionlimit(1000 + 3)  # for the frames below the solution's
    ending = execute()
    for stream in (sys.stdout, output, errors):
        try:
            stream.flush()
        except (OSError, ValueError):  # it has been closed
            pass
    os.write(ENDING, str(ending).encode())
