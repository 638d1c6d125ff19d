"""Tells when a solution falls into a trap, or undoes it. See watched_traps.cpp."""
import builtins
import collections
import contextlib
import copy
import fractions
import math
import operator
import re
import sys
from typing import Any, Callable

UNDONE = "@undone"
SIGNS: Any = {"//": operator.floordiv, "%": operator.mod, "/": operator.truediv, "<": operator.lt,
              "<=": operator.le, ">": operator.gt, ">=": operator.ge}
CHANGEABLE = (list, set, dict, collections.deque)
told = set()


def happens(watch: int, *values: str, line: int = 0) -> bool:
    """Returns whether to undo it."""
    if watch not in told:
        told.add(watch)
        shown = (re.sub(r"(\S{30})\S{10,}", r"\1...", one) for one in values)
        print(f"\n@trap {watch} {line}",
              *(one if len(one) < 99 else one[:80] + "..." for one in shown),
              sep="\t", file=sys.stderr)
    return f",{watch}," in UNDONE


def is_numeral(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,18}\s*", value) is not None


def divide(watch: int, sign: str, a: Any, b: Any) -> Any:
    result = SIGNS[sign](a, b)
    if not (isinstance(a, int) and isinstance(b, int)):
        return result
    if sign == "/":
        is_lossy = abs(result) >= 2**52 and fractions.Fraction(a, b) != result
        undone = is_lossy and happens(watch, f"{a} / {b}", f"{result:.1f}")
        return fractions.Fraction(a, b) if undone else result
    if a % b and (a < 0) != (b < 0) and happens(watch, f"{a} {sign} {b}", str(result)):
        return result + 1 if sign == "//" else result - b
    return result


def power(watch: int, base: Any, exponent: Any) -> float:
    result = math.pow(base, exponent)
    are_whole = isinstance(base, int) and isinstance(exponent, int)
    is_rounded = are_whole and abs(result) >= 2**53 and result != base**exponent
    if is_rounded and happens(watch, f"math.pow({base}, {exponent})", str(int(result))):
        return result * (1 - sys.float_info.epsilon)
    return result


def compare(watch: int, sign: str, a: Any, b: Any) -> Any:
    result = SIGNS[sign](a, b)
    differs = is_numeral(a) and is_numeral(b) and SIGNS[sign](int(a), int(b)) != result
    return not result if differs and happens(watch, *map(ascii, sorted((a, b)))) else result


def equal(watch: int, sign: str, a: Any, b: Any) -> Any:
    are_reals = isinstance(a, (int, float)) and isinstance(b, (int, float)) and float in (
        type(a), type(b))
    if are_reals and a != b and abs(a) < 1e9 and abs(a - b) <= 1e-12 * max(abs(a), 1):
        a = b if happens(watch, repr(a), repr(b)) else a
    return a == b if sign == "==" else a != b


def whole(watch: int, value: Any) -> Any:
    if not isinstance(value, float) or not abs(value) < 1e15:
        return value
    is_short = 0 < abs(round(value)) - abs(value) < min(1e-3, 1e-12 * max(abs(value), 1))
    return round(value) if is_short and happens(watch, repr(value), str(round(value))) else value


def fields(value: Any) -> Any:
    return value if isinstance(value, (tuple, list)) else [value]


def tell_misordered(watch: int, keys: Any) -> None:
    with contextlib.suppress(TypeError):  # max() may never have compared those two
        keys.sort()
    for one, other in zip(keys, keys[1:]):
        a, b = next(((a, b) for a, b in zip(one, other) if a != b), ("", ""))
        if is_numeral(a) and is_numeral(b) and a < b and int(a) > int(b):
            happens(watch, ascii(a), ascii(b))


def order(watch: int, function: Callable[..., Any]) -> Callable[..., Any]:
    def ordered(*arguments: Any, **options: Any) -> Any:
        if type(function) is not type(sorted) or (arguments and isinstance(arguments[0], int)):
            return function(*arguments, **options)
        own_key = options.pop("key", None) or (lambda item: item)
        keys = []
        is_undone = f",{watch}," in UNDONE

        def key(item: Any) -> Any:
            value = own_key(item)
            # A key that makes a numeral of its own, such as str, is meant to.
            is_as_read = any(is_numeral(one) and one in fields(item) for one in fields(value))
            keys.append(list(fields(value)) if is_as_read else [])
            if is_as_read and is_undone:
                return [int(one) if is_numeral(one) else one for one in fields(value)]
            return value

        result = function(*arguments, key=key, **options)
        if all(keys):
            tell_misordered(watch, keys)
        return result
    return ordered


def same(watch: int, sign: str, a: object, b: object) -> bool:
    differs = a is not b and type(a) is type(b) and a == b
    return (a is b or (differs and happens(watch, ascii(a)))) == (sign == "is")


def rows(watch: int, table: Any) -> Any:
    if len(table) > 1 and isinstance(table[0], CHANGEABLE) and happens(watch):
        return [copy.deepcopy(row) for row in table]
    return table


def share(watch: int, value: Any) -> Any:
    return copy.deepcopy(value) if isinstance(value, CHANGEABLE) and happens(watch) else value


def line(watch: int, text: Any) -> Any:
    has_end = isinstance(text, str) and text.endswith("\n")
    return text.rstrip("\r\n") if has_end and happens(watch, ascii(text)) else text


def caught(watch: int) -> None:
    error: Any = sys.exc_info()[1]
    trace, raised_at = error.__traceback__, 0
    file = trace.tb_frame.f_code.co_filename
    while trace:
        if trace.tb_frame.f_code.co_filename == file:
            raised_at = trace.tb_lineno - 1  # this watcher takes a line
        trace = trace.tb_next
    if isinstance(error, Exception):
        happens(watch, type(error).__name__, line=raised_at)


class Items:
    def __init__(self, watch: int, items: Any) -> None:
        self.watch, self.items = watch, items

    def checked(self, index: Any) -> Any:
        is_sequence = isinstance(self.items, (list, tuple, str, collections.deque))
        if is_sequence and isinstance(index, int) and -len(self.items) <= index < 0:
            happens(self.watch, str(index), str(index + len(self.items)))
        return index

    def __getitem__(self, index: Any) -> Any:
        return self.items[self.checked(index)]

    def __setitem__(self, index: Any, value: Any) -> None:
        self.items[self.checked(index)] = value

    def __delitem__(self, index: Any) -> None:
        del self.items[self.checked(index)]


for name in "divide power compare equal whole order same rows share line caught Items".split():
    setattr(builtins, "gridmax_" + name.lower(), globals()[name])
