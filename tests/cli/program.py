"""Runs the built program."""
import json
import os
import pty
import select
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GRIDMAX = os.environ.get("GRIDMAX", str(ROOT / "build/release/bin/gridmax"))
SANITIZED = bool(os.environ.get("GRIDMAX_SANITIZE"))


def environment(**changes):
    dropped = ("NO_COLOR", "COLUMNS", "LANG", "LC_ALL", "LC_MESSAGES")
    kept = {key: value for key, value in os.environ.items() if key not in dropped}
    # Solutions get the tests' own Python: one with many packages is several times slower to start.
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    return {**kept, "PATH": path, "TERM": "xterm", **changes}


def run(*arguments, stdin="", cwd=ROOT, remembers=False, **variables):
    if arguments[:1] == ("test",) and not remembers:  # or one test would bear on the next
        arguments = ("test", "--fresh", *arguments[1:])
    return subprocess.run([GRIDMAX, *map(str, arguments)], input=stdin, capture_output=True,
                          encoding="utf-8", cwd=cwd, env=environment(**variables), timeout=300)


def output(*arguments, **options):
    result = run(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def as_json(*arguments, **options):
    return json.loads(output(*arguments, "--json", **options))


def refusal(*arguments, **options):
    result = run(*arguments, **options)
    assert (result.returncode, result.stdout) == (2, "")
    return result.stderr


class Terminal:
    """The program, with all three streams on a pseudo-terminal."""

    def __init__(self, *arguments, **variables):
        self.keyboard, screen = pty.openpty()
        self.process = subprocess.Popen([GRIDMAX, *map(str, arguments)], stdin=screen, cwd=ROOT,
                                        stdout=screen, stderr=screen, env=environment(**variables))
        os.close(screen)
        self.shown = b""

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def type(self, text):
        os.write(self.keyboard, text.encode())

    def read(self, until=None):
        deadline = time.monotonic() + 120
        while until is None or until.encode() not in self.shown:
            assert select.select([self.keyboard], [], [], max(deadline - time.monotonic(), 0))[0]
            try:
                self.shown += os.read(self.keyboard, 65536)
            except OSError:  # the program has ended
                break
        return self.shown.decode(errors="replace")
