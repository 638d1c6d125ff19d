"""Counts where solution.py spends its time. See profile.cpp."""
import collections
import faulthandler
import os
import re
import runpy
import signal
import sys
import threading

SECONDS_APART = 0.004


def report(*_: object) -> None:
    if sys.platform == "win32":
        faulthandler.cancel_dump_traceback_later()
    else:
        signal.setitimer(signal.ITIMER_PROF, 0)
    with open(".stacks") as file:
        stacks = re.split("Stack|Timeout", file.read())
        found = (re.search(r'"solution\.py", line (\d+)', one) for one in stacks)
    counts = collections.Counter(one[1] for one in found if one)
    print("\n@gridmax", *(f"{line} {n}" for line, n in counts.items()), file=sys.stderr, flush=True)
    os._exit(0)


# A handler in Python would run only at calls and at the ends of loops, and see just those lines.
stacks = open(".stacks", "w")
seconds = int(open(".time").read()) / 1000
if sys.platform == "win32":
    threading.Timer(seconds, report).start()
    faulthandler.dump_traceback_later(SECONDS_APART, repeat=True, file=stacks)
else:
    faulthandler.register(signal.SIGPROF, stacks, all_threads=False)
    signal.signal(signal.SIGVTALRM, report)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    signal.setitimer(signal.ITIMER_PROF, SECONDS_APART, SECONDS_APART)
runpy.run_path("solution.py", run_name="__main__")
report()
