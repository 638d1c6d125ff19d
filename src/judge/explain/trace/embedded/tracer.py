"""Prints the steps of an instrumented solution among its output. See recording.cpp."""
import builtins
import collections
import sys

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Callable

RESUME_AT = 987654321
PAUSE_AT = 998877665
MOST_LETTERS = 160

stream = sys.stdout
hits = [0] * (1 << 15)
count = -1
tests_left = 876543210
is_on = True


def emit(event: str) -> bool:
    stream.write("\x1e" + event.encode("ascii", "backslashreplace").decode() + "\x1f")
    stream.flush()
    return True


def shown(value: "Any", room: int) -> str:
    if isinstance(value, int) and value.bit_length() > 3 * MOST_LETTERS:
        return "..."
    if value is None or isinstance(value, (int, float)):
        return repr(value)
    if isinstance(value, (str, bytes)):
        return repr(value[:MOST_LETTERS])
    if not isinstance(value, (list, tuple, set, frozenset, dict, collections.deque)):
        return "?"
    text = ""
    for item in value:
        if len(text) > room:
            break
        text += (", " if text else "") + shown(item, room - len(text) - 1)
        if isinstance(value, dict):
            text += ": " + shown(value[item], room - len(text) - 1)
    if isinstance(value, tuple):
        return "(" + text + (",)" if len(value) == 1 else ")")
    if isinstance(value, collections.deque):
        return "deque([" + text + "])"
    if isinstance(value, list):
        return "[" + text + "]"
    return "{" + text + "}" if text or isinstance(value, dict) else "set()"


def depth() -> int:
    frame: "Any" = sys._getframe(2)
    file = frame.f_code.co_filename
    calls = 0
    while frame:
        calls += frame.f_code.co_filename == file and not frame.f_code.co_name.startswith("<")
        frame = frame.f_back
    return calls


def step(probe: int) -> bool:
    global count, is_on
    if RESUME_AT == -1:
        hits[probe] += 1
        is_on = hits[probe] <= 2 and not emit(f"C{probe}")
        return is_on
    count += 1
    is_on = count < 2000 or RESUME_AT <= count < PAUSE_AT
    if not is_on and count % 1000 == 0:
        emit(f"T{count}")
    return is_on and emit(f"S{probe} {depth()}")


def test(probe: int, holds: object) -> object:
    global tests_left
    tests_left -= 1
    return not holds if tests_left == 0 and emit(f"F{probe}") else holds


def after(probe: int) -> bool:
    return is_on and emit(f"A{probe} {depth()}")


def show(value: object) -> bool:
    text = shown(value, MOST_LETTERS)
    return emit("V" + (text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + "..."))


def peek(value: "Callable[[], object]") -> bool:
    try:
        return show(value())
    except NameError:
        return emit("V?")


vars(builtins).update(gridmax_step=step, gridmax_after=after, gridmax_show=show, gridmax_peek=peek,
                      gridmax_test=test, gridmax_end=lambda _: True)
