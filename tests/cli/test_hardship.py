"""Input past the limits and a world that goes wrong, all under a memory cap."""
import os
import subprocess

import pytest
from program import GRIDMAX, ROOT, SANITIZED, environment

CAP = "" if SANITIZED else "ulimit -v 200000;"  # the sanitizers need far more addresses
WRITERS = ["solve garage examples/garage.txt", "explain garage examples/garage.txt", "rules candy",
           "score garage examples/garage.txt --moves 1,1", "gen tetromino --size 3000", "--help",
           "validate candy examples/candy.txt", "test garage --max-size 1 -- echo 6"]


def shell(command, **options):
    script = f'{CAP} gridmax() {{ "$0" "$@"; }}; {command}'
    return subprocess.run(["bash", "-c", script, GRIDMAX], cwd=ROOT, env=environment(), text=True,
                          timeout=120, **{"stdout": subprocess.PIPE, **options},
                          stderr=subprocess.PIPE)


@pytest.mark.parametrize("command, cause", [
    ("echo 65 | gridmax solve garage", "64"),
    ("echo 1 | gridmax solve garage --turns 1001", "1000"),
    ("yes 1 | gridmax solve garage --any-reserve", "100000"),
    ("echo 1 1 1 4294967296 | gridmax solve garage", "4294967295"),
    ("echo 4 100001 | gridmax solve tetromino", "100000"),
    ("echo 100000 100000 | gridmax solve tetromino", "rows"),
    ("echo 1 1 1000000001 | gridmax solve tetromino --cells 1", "1000000000"),
    ("echo | gridmax solve tetromino --shape XXXXXXXXXXXXXXXXX", "16"),
    ("echo | gridmax solve tetromino --cells 9", "1 to 8"),
    ("echo 20001 | gridmax solve candy", "20000"),
    ("echo 20000 | gridmax solve candy", "rows"),
    ("echo 33 | gridmax solve samegame", "32"),
    ("(echo 1 17; seq -s ' ' 17) | gridmax solve samegame", "16"),
    ("gridmax solve candy /dev/zero", "binary"),
    ("gridmax solve candy examples", "Is a directory"),
    ("gridmax validate candy examples", "Is a directory"),
    # A folder in a source's place is a class, and no error. So `test` has no row here.
    ("gridmax score candy examples/candy.txt --moves-file examples", "Is a directory"),
    ("gridmax solve candy /proc/self/mem", "cannot read"),
    ("gridmax explain candy examples/candy.txt -o /dev/full", "No space left"),
    *((f"gridmax {words} >/dev/full", "No space left") for words in WRITERS),
])
def test_a_refusal_names_the_cause(command, cause):
    result = shell(command)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr.replace(",", "")


@pytest.mark.parametrize("words", WRITERS)
def test_a_closed_pipe_is_a_quiet_end(words):
    reading, writing = os.pipe()
    os.close(reading)
    result = shell(f"gridmax {words}", stdout=writing)
    os.close(writing)
    assert result.returncode != 0 and result.stderr == ""


@pytest.mark.skipif(SANITIZED, reason="it needs the memory cap")
def test_too_little_memory():
    result = shell("yes CP | tr -d '\\n' | fold -w 20000 |"
                   "(ulimit -v 40000; gridmax explain candy)")
    assert (result.returncode, result.stderr) == (2, "gridmax: out of memory\n")
    result = shell("gridmax gen samegame --size 15 | "
                   "(ulimit -v 30000; gridmax solve samegame --time-limit 3 --threads 1)")
    assert result.returncode == 0 and int(result.stdout) > 0
