"""Runs the script that it is given: sooner than Python would, and on Windows as Linux would."""
import builtins
import os
import site
import sys

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any

STACK_BYTES = 128 << 20  # python.exe's own is a few megabytes, and Windows refuses 256

Module = type(sys)
real_open = open
status: "Any" = 1


class LatePackages:
    """Sets up installed packages once one is imported. Their hooks can take most of a short run."""

    def __init__(self) -> None:
        self.is_pending = True

    def find_spec(self, name: str, path: object = None, target: object = None) -> "Any":
        # The standard library asks after modules of other systems, and of Jython.
        is_standard = name == "org" or name in getattr(sys, "stdlib_module_names", ())
        if path is not None or is_standard or not self.is_pending:
            return None
        self.is_pending = False
        site.main()
        return __import__("importlib.util").util.find_spec(name)


def open_file(file: "Any", *more: "Any", **options: "Any") -> "Any":
    number = {"/dev/stdin": 0, "/dev/stdout": 1}.get(file) if isinstance(file, str) else None
    return real_open(file if number is None else os.dup(number), *more, **options)


def hide_callers() -> None:
    """Gives a script that the caller runs the same depth of calls as it would have alone."""
    set_limit, get_limit = sys.setrecursionlimit, sys.getrecursionlimit
    below = 1 if sys.version_info < (3, 12) else 0  # exec itself
    frame = sys._getframe().f_back
    while frame:
        below, frame = below + 1, frame.f_back

    def set_own_limit(limit: int) -> None:
        set_limit(limit + below if 0 < limit < 1 << 30 else limit)

    set_own_limit(get_limit())
    vars(sys).update(setrecursionlimit=set_own_limit, getrecursionlimit=lambda: get_limit() - below)


def own_frames(frames: "Any") -> "Any":
    """A traceback without this file's frames, at its start or its end."""
    last = frames = frames.tb_next
    while last and last.tb_next and last.tb_next.tb_frame.f_globals is not globals():
        last = last.tb_next
    if last and last.tb_next and sys.version_info >= (3, 7):
        last.tb_next = None
    return frames


def run() -> None:
    global status
    hide_callers()
    script = Module("__main__")
    vars(script).update(__file__=sys.argv[0], __builtins__=builtins, __cached__=None,
                        __annotations__={})
    sys.modules["launcher"], sys.modules["__main__"] = sys.modules["__main__"], script
    try:
        with real_open(sys.argv[0], "rb") as source:
            code = compile(source.read(), sys.argv[0], "exec")
        exec(code, vars(script))
        status = 0
    except SystemExit as end:
        status = end.code
    except BaseException as error:
        frames = own_frames(error.__traceback__)
        sys.excepthook(type(error), error.with_traceback(frames), frames)


def run_on_windows() -> None:
    import threading
    set_stack_size = threading.stack_size
    resource = sys.modules["resource"] = Module("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1, setrlimit=lambda *_: None,
                          getrlimit=lambda _: (-1, -1))
    vars(builtins)["open"] = open_file
    vars(threading)["stack_size"] = lambda size=0: set_stack_size(min(size, STACK_BYTES))
    if sys.argv[1:] == ["--harness"]:  # it needs signals, which only the main thread gets
        return run()
    set_stack_size(STACK_BYTES)
    thread = threading.Thread(target=run)
    thread.start()
    set_stack_size(16 << 20)
    thread.join()


if sys.flags.no_site:
    site.setquit()
    site.setcopyright()
    site.sethelper()
    sys.meta_path.append(LatePackages())
del sys.argv[0]
if sys.platform == "win32":
    run_on_windows()
else:
    run()
sys.exit(status)
