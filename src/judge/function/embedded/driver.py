"""Calls a Python function with the values on standard input. See driver.hpp."""
import json
import sys
import types

# What LeetCode has imported before a solution starts. Its pow is the built-in one.
MODULES = ("string", "re", "collections", "heapq", "bisect", "copy", "math", "random", "itertools",
           "functools", "operator", "sys", "typing", "builtins")
PRELUDE = "".join(f"from {name} import *\n" for name in MODULES) + "import " + ", ".join(MODULES)
LEETCODES_RECURSION_LIMIT = 550000


def plain(value: object) -> object:
    return getattr(value, "tolist", value.__repr__)()  # as NumPy's values have


def show_crash(error: Exception, source: bytes, file: str) -> None:
    import linecache
    import traceback
    linecache.cache[file] = (0, None, source.decode(errors="replace").splitlines(True), file)
    frames = error.__traceback__
    traceback.print_exception(type(error), error, frames and frames.tb_next)


def drive(source: bytes, file: str, name: str, is_method: bool, order: "list[int]") -> None:
    output = sys.stdout
    values = [json.loads(line) for line in sys.stdin if line.strip()]
    module = sys.modules["solution"] = types.ModuleType("solution")
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)  # for the frames below the function's
    if name != "solution":
        exec(PRELUDE, vars(module))
        sys.setrecursionlimit(LEETCODES_RECURSION_LIMIT)
    try:
        exec(compile(source, file, "exec"), vars(module))
        function = getattr(module.Solution() if is_method else module, name)
        result = function(*([values[at] for at in order] if len(order) == len(values) else values))
    except Exception as error:
        show_crash(error, source, file)
        sys.exit(1)
    text = json.dumps(result, ensure_ascii=False, separators=(",", ":"), default=plain)
    output.write(f"\x1d{text}\x1d")
    output.flush()


drive(*globals()["GIVEN"])
