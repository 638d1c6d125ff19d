"""Tells the line at which solution.py asks for too much memory. See profile.cpp."""
import os
import resource
import runpy
import signal
import sys
import traceback
import tracemalloc
from typing import Sequence

LIMIT = int(open(".megabytes").read()) << 20
LAST_STRETCH = 8 << 20


def report(lines: Sequence[object]) -> None:
    print("\n@gridmax", *lines[:1], file=sys.stderr, flush=True)
    os._exit(0)


def bytes_taken() -> int:
    return int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()


# A heap that is full of small things has no room for a traceback, so its last stretch is traced.
def look(*_: object) -> None:
    if not tracemalloc.is_tracing() and bytes_taken() > ceiling - LAST_STRETCH:
        resource.setrlimit(resource.RLIMIT_AS, usual)
        tracemalloc.start()
    if tracemalloc.get_traced_memory()[0] > LAST_STRETCH:
        signal.setitimer(signal.ITIMER_PROF, 0)
        frames = [one.traceback[0] for one in tracemalloc.take_snapshot().statistics("lineno")]
        report([frame.lineno for frame in frames[:1] if frame.filename == "solution.py"])


usual = resource.getrlimit(resource.RLIMIT_AS)
ceiling = bytes_taken() + LIMIT
resource.setrlimit(resource.RLIMIT_AS, (ceiling, usual[1]))
signal.signal(signal.SIGPROF, look)
signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
try:
    runpy.run_path("solution.py", run_name="__main__")
except MemoryError as error:
    calls = reversed(traceback.extract_tb(error.__traceback__))
    report([call.lineno for call in calls if call.filename == "solution.py"])
signal.setitimer(signal.ITIMER_PROF, 0)
