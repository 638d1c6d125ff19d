"""Runs the script that it is given on Windows, with what a contest's Linux would give it."""
import builtins
import os
import sys
import threading
import types
from typing import Any

STACK_BYTES = 128 << 20  # python.exe's own is a few megabytes, and Windows refuses 256

real_open = open
set_stack_size = threading.stack_size
status: Any = 1


def open_file(file: Any, *more: Any, **options: Any) -> Any:
    number = {"/dev/stdin": 0, "/dev/stdout": 1}.get(file) if isinstance(file, str) else None
    return real_open(file if number is None else os.dup(number), *more, **options)


def run() -> None:
    global status
    script = types.ModuleType("__main__")
    script.__file__ = sys.argv[0]
    sys.modules["launcher"], sys.modules["__main__"] = sys.modules["__main__"], script
    try:
        with real_open(sys.argv[0], "rb") as source:
            code = compile(source.read(), sys.argv[0], "exec")
        exec(code, vars(script))
        status = 0
    except SystemExit as end:
        status = end.code
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)


resource = sys.modules["resource"] = types.ModuleType("resource")
vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1, setrlimit=lambda *_: None,
                      getrlimit=lambda _: (-1, -1))
vars(builtins)["open"] = open_file
vars(threading)["stack_size"] = lambda size=0: set_stack_size(min(size, STACK_BYTES))
del sys.argv[0]
sys.setrecursionlimit(sys.getrecursionlimit() + 5)  # for the frames below the script's
if sys.argv[1:] == ["--harness"]:  # it needs signals, which only the main thread gets
    run()
else:
    set_stack_size(STACK_BYTES)
    thread = threading.Thread(target=run)
    thread.start()
    set_stack_size(16 << 20)
    thread.join()
sys.exit(status)
