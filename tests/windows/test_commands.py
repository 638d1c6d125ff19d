import os
import re
import subprocess

import pytest
from conftest import TOOLS, windows_path
from program import output


@pytest.mark.parametrize("words", [
    "gen garage --seed 5", "gen tetromino --size 40x70", "gen candy --pattern near-misses",
    "gen samegame", "rules candy --lang ko", "solve garage examples/garage.txt --top 3 --json",
    "solve samegame examples/samegame.txt --json", "explain candy examples/candy.txt --format svg"])
def test_it_prints_the_same_bytes_as_on_linux(windows, words):
    assert windows.run(*words.split()).stdout == output(*words.split()).encode()


@pytest.mark.parametrize("puzzle, size, flags", [
    ("garage", 15, ("--turns", 4)), ("garage", 40, ()), ("candy", 700, ()),
    ("tetromino", 300, ("--cells", 6))])
def test_the_kernels_agree_with_linux(windows, puzzle, size, flags):
    board = output("gen", puzzle, "--size", size, *flags)
    expected = output("solve", puzzle, "--json", *flags, stdin=board)
    found = windows.run("solve", puzzle, "--json", *flags, stdin=board.encode())
    assert found.stdout == expected.encode()


def test_no_vector_is_moved_as_if_the_stack_were_aligned(windows):
    code = subprocess.run(["x86_64-w64-mingw32-objdump", "-d", "--no-show-raw-insn",
                           windows.program], capture_output=True, text=True, check=True).stdout
    wide = [line for line in code.splitlines() if re.search(r"%[yz]mm", line) and "(" in line]
    assert len(wide) > 1000
    assert [line for line in wide if re.search(r"vmov(dqa|ap[sd])", line)] == []


def test_hangul_spaces_and_wildcards_work_in_paths(windows):
    for name in ("판 하나.txt", "판 둘.txt"):
        (windows.home / name).write_bytes("3\r\nCCP\r\nCCP\r\nPPC\r\n".encode("utf-16"))
    assert windows.run("solve", "candy", "판*.txt").stdout.decode() == "판 둘.txt\t3\n판 하나.txt\t3\n"
    assert windows.run("explain", "candy", "판 둘.txt", "-o", "그림 🍬.svg").returncode == 0
    assert (windows.home / "그림 🍬.svg").read_bytes().startswith(b"<svg")
    refused = windows.run("explain", "candy", "판 둘.txt", "--format", "svg", "-o", ".\\판 둘.TXT")
    assert b"will not be overwritten" in refused.stderr
    assert "없음.txt: cannot open" in windows.run("solve", "candy", "없음.txt").stderr.decode()


def test_an_export_has_the_same_files_as_on_linux(windows, tmp_path):
    def files(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}

    output("export", "candy", tmp_path)
    for seed in (2, 1):
        assert windows.run("export", "candy", "묶음", "--force", "--seed", seed).returncode == 0
    written = files(windows.home / "묶음")
    assert written.items() >= files(tmp_path).items()
    assert [path for path in written if path.name.startswith(".")] == []


def test_pip_installs_the_wheel_as_a_command(windows):
    bundled = windows_path(next(TOOLS.glob("Lib/ensurepip/_bundled/pip-*.whl")))
    # Python asks WMI about the machine, and Wine 8 crashes on that.
    start = ("import runpy, sys; sys.modules['_wmi'] = None; sys.path.insert(0, sys.argv.pop(1)); "
             "runpy.run_module('pip', run_name='__main__')")
    pip = subprocess.run(
        ["wine", TOOLS / "python.exe", "-c", start, bundled, "install", "--no-index", "--prefix",
         windows_path(windows.home / "pip"), windows_path(os.environ["GRIDMAX_WHEEL"])],
        stdin=subprocess.PIPE, capture_output=True)
    assert pip.returncode == 0, pip.stderr
    assert (windows.home / "pip/Scripts/gridmax.exe").read_bytes() == windows.program.read_bytes()
