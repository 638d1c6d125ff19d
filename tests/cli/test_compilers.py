"""Compilers older and newer than a contest's, and machines that cap addresses.

Shell scripts stand in for the compilers that the tests cannot count on.
"""
import json
import resource
import subprocess
import sys

import pytest
from judging import ids, judge
from program import GRIDMAX, ROOT, SANITIZED, environment, refusal

pytestmark = pytest.mark.skipif(SANITIZED, reason="it tests the compilers, not gridmax")


@pytest.fixture(name="three")
def problem_whose_answer_is_three(tmp_path):
    written(tmp_path / "three/1.in", "1 2\n")
    return written(tmp_path / "three/1.out", "3\n").parent


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def script(path, body):
    written(path, f"#!/bin/sh\n{body}\n").chmod(0o755)
    return str(path)


def before_the_path(folder):
    return f"{folder}:{environment()['PATH']}"


def builds_script(body):
    return f"printf '#!/bin/sh\\n%s\\n' '{body}' >program.exe; chmod +x program.exe"


@pytest.mark.parametrize("name, variable, complaint, flag", [
    ("a.c", "CC", "a.c:1:1: error: 'return' with no value [-Wreturn-mismatch]", "-fpermissive"),
    ("a.c", "CC", "a.c:1:1: error: parameter names [-Wdeclaration-missing-parameter-type]",
     "-fpermissive"),
    ("a.c", "CC", "a.c:1:1: error: should return a value [-Wreturn-type]",
     "-Wno-error=return-type"),
    ("a.cpp", "CXX", "undefined reference to std::__open_terminal(_iobuf*)", "-lstdc++exp")])
def test_a_compiler_gets_the_flag_that_its_error_calls_for(three, name, variable, complaint, flag):
    tool = script(three.parent / "cc", f"""case " $* " in
        *" {flag} "*) {builds_script("echo 3")} ;;
        *) echo "{complaint}" >&2; exit 1 ;; esac""")
    report = judge(three, written(three.parent / name, "?"), **{variable: tool})
    assert (report["verdict"], ids(report["findings"])) == ("accepted", ["not-at-the-limits"])


def test_rust_2024_is_tried(three, tmp_path):
    script(tmp_path / "bin/rustc", f'[ "$2" = 2024 ] || exit 1\n{builds_script("echo 3")}')
    source = written(tmp_path / "a.rs", "?")
    assert judge(three, source, PATH=before_the_path(tmp_path / "bin"))["verdict"] == "accepted"


def test_only_a_current_kotlin_gives_a_compile_error(three, tmp_path):
    def having(version):
        script(tmp_path / version / "kotlinc", f"""
            [ "$1" != -version ] || {{ echo "info: kotlinc-jvm {version} (JRE 17)" >&2; exit; }}
            ! grep -q readln Solution.kt || {{ echo "Solution.kt:1:1: error: no" >&2; exit 1; }}""")
        return before_the_path(tmp_path / version)
    source = written(tmp_path / "a.kt", "fun main() = println(readln())")
    said = refusal("test", three, source, PATH=having("1.3-SNAPSHOT"))
    assert "Kotlin 1.3-SNAPSHOT, which is too old" in said and "a.kt:1:1: error" in said
    assert judge(three, source, PATH=having("2.1.0"))["verdict"] == "compile_error"
    said = refusal("test", three, source, PATH=str(three))
    assert "kotlinlang.org; the one from apt install kotlin is too old" in said


def test_csharp_is_dotnets_where_there_is_an_sdk(three, tmp_path):
    root = tmp_path / "dot net"
    for major in (8, 10):
        written(root / f"packs/Microsoft.NETCore.App.Ref/{major}.0.1/ref/net{major}.0/A.dll", "")

    def having(*sdks):
        listed = "".join(f"{sdk} [{root}/sdk]\\n" for sdk in sdks)
        script(root / "dotnet", f"""case $1$2 in
            --list-sdks) printf '{listed}' ;;
            exec--runtimeconfig) echo 3 ;;
            */10.0.100/Roslyn/bincore/csc.dll)
                grep -q net10.0/A.dll references.rsp && grep -q Linq gridmax_usings.cs || exit 1
                ! grep -q oops solution.cs || {{ echo "solution.cs(1,1): error CS1"; exit 1; }} ;;
            *) exit 1 ;; esac""")
        return {"PATH": before_the_path(root), "HOME": str(tmp_path), "DOTNET_ROOT": ""}
    right = written(tmp_path / "a.cs", "Console.Write(3);")
    wrong = written(tmp_path / "b.cs", "Console.Write(oops);")
    current = having("8.0.100", "10.0.100", "11.0.100-preview.1")
    assert judge(three, right, **current)["verdict"] == "accepted"
    assert ids(judge(three, wrong, **current)["findings"]) == ["does-not-compile"]
    assert ids(judge(three, wrong, **having())["findings"]) == ["does-not-compile", "old-compiler"]


@pytest.mark.parametrize("start, line", [
    (b"a = 1\n", 2), (b"", 1), (b"# coding: cp949\n", 2), (b"# coding: utf-8\n\n", 3)])
def test_python_decides_whether_a_comment_may_be_cp949(three, tmp_path, start, line):
    source = written(tmp_path / "a.py", start + "# 두 수\nprint(3)".encode("cp949"))
    report = judge(three, source)
    if subprocess.run([sys.executable, source], capture_output=True).returncode == 0:
        assert b"coding" in start and report["verdict"] == "accepted"
    else:
        first = report["findings"][0]
        assert report["verdict"] == "compile_error"
        assert (first["id"], first["line"]) == ("not-utf-8", line)


def under_cap(megabytes, *arguments, **variables):
    limits = (megabytes << 20,) * 2
    return subprocess.run([GRIDMAX, "test", "--json", *map(str, arguments)], text=True,
                          capture_output=True, env=environment(**variables), timeout=300,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, limits))


@pytest.mark.parametrize("name, text", [
    ("a.js", "console.log(3)"),
    ("A.java", "class A { public static void main(String[] a) { System.out.println(3); } }"),
    ("a.py", "held = bytearray(400 << 20)\nprint(3)"),
    ("b.py", "import threading\nthreading.stack_size(400 << 20)\n"
             "threading.Thread(target=print, args=[3]).start()"),
    ("c.py", "import threading\n"
             "threading.Thread(target=lambda: print(3 + bytearray(400 << 20)[0])).start()"),
    ("a.c", 'volatile char held[400 << 20];\nint main() { printf("%d", 3 + held[5]); }')])
def test_a_cap_on_addresses_fails_no_right_solution(three, tmp_path, name, text):
    source = written(tmp_path / name, text)
    result = under_cap(300, three, source, "--memory-limit", 512, "--study", 0)
    assert (result.returncode, result.stdout) == (2, "")
    assert "300 MB" in result.stderr and "ulimit -v" in result.stderr


@pytest.mark.parametrize("cap, text, verdict", [
    (300, "print(3)", "accepted"), (300, "print([][0])", "runtime_error"),
    (1000, "print(bytearray(1 << 40))", "memory_limit")])
def test_a_cap_excuses_no_fault_of_the_solutions(three, tmp_path, cap, text, verdict):
    source = written(tmp_path / "a.py", text)
    result = under_cap(cap, three, source, "--memory-limit", 128, "--study", 0)
    assert json.loads(result.stdout)["verdict"] == verdict


OVERRUNS = 'int a[2];\nint main() {\n  int n; scanf("%d", &n);\n  return a[n << 28];\n}\n'


def test_a_sanitized_build_works_under_a_cap(three, tmp_path):
    result = under_cap(2000, three, written(tmp_path / "a.c", OVERRUNS), "--memory-limit", 64)
    found = [one["line"] for one in json.loads(result.stdout)["findings"]
             if "index 268435456 out of bounds" in one["text"]]
    assert found == [4]


def test_a_sanitized_build_that_cannot_start_is_the_machines_fault(three, tmp_path):
    tool = script(tmp_path / "cc", f"""case $* in
        *-fsanitize*) {builds_script("echo no shadow >&2; exit 1")} ;;
        *) exec gcc "$@" ;; esac""")
    report = judge(three, written(tmp_path / "a.c", OVERRUNS), CC=tool)
    assert report["verdict"] == "runtime_error" and "sanitizer" not in ids(report["findings"])
    said = report["warnings"][0]
    assert "no fault of its own" in said and "no shadow" in said


THREADS = """public class Main {
  static void spin() { for (long n = 0; n >= 0; ) n += System.nanoTime() & 1; }
  static void nap(int time) { try { Thread.sleep(time); } catch (InterruptedException e) {} }
  static void late() { nap(30); System.out.print("late"); }
  public static void main(String[] a) throws Exception {
    int job = System.in.read();
    if (job == 'w' || job == 'm') new Thread(Main::late).start();
    if (job == 'm') throw new IllegalStateException();
    if (job == 't') new Thread(() -> { throw new IllegalStateException(); }).start();
    if (job == 'e') new Thread(() -> gridmax_.Harness.exit(3)).start();
    if (job == 'n') nap(900);
    if (job == 's') new Thread(Main::spin).start();
    if (job == 'd') { Thread d = new Thread(() -> nap(99999)); d.setDaemon(true); d.start(); }
    if (job == 'z') nap(99999);
  }
}"""


def test_javas_harness_treats_threads_and_time_as_a_real_run_does(tmp_path):
    harness = ROOT / "src/judge/run/embedded/Harness.java"
    subprocess.run(["javac", "-d", tmp_path, harness, written(tmp_path / "Main.java", THREADS)],
                   check=True, capture_output=True)

    def replies(jobs):
        request = "".join(f"1000 0 99 x x{ord(job):x}\n" for job in jobs)
        folder = tmp_path / jobs
        folder.mkdir()
        (folder / "0.request").write_text(f"{tmp_path}\nMain\n{request}")
        (folder / "0.asked").touch()
        subprocess.run(["java", "-cp", tmp_path, "gridmax_.Harness"], cwd=folder, check=True)
        said = (folder / "0.reply").read_text()
        lines = [line.split() for line in said.splitlines()]
        assert all(len(line) == 5 or (len(line), int(line[1])) == (6, crashed) for line in lines)
        return [(int(ending), bytes.fromhex(output[1:]), int(microseconds) > 400_000)
                for _, ending, microseconds, _, output, *_ in lines]
    finished, crashed, over_budget = range(3)
    assert replies("wmtens") == [
        (finished, b"late", False), (crashed, b"late", False), (finished, b"", False),
        (crashed, b"", False), (finished, b"", False), (over_budget, b"", True)]
    assert replies("dw") == [(finished, b"", False)]  # the next job needs a JVM without the daemon
    assert replies("z") == [(over_budget, b"", False)]


def test_only_a_solution_is_held_to_the_whole_library(three, tmp_path):
    clashes = written(tmp_path / "clashes.cpp", "#include <bits/stdc++.h>\nusing namespace std;\n"
                      "int future = 3; int main() { cout << future; }")
    rare = written(tmp_path / "rare.cpp", "#include <bits/stdc++.h>\n"
                   "int main() { std::cout << std::ratio<6, 2>::num; }")
    report = judge(three, clashes, "--reference", clashes, "--reference", rare)
    assert report["verdict"] == "compile_error"
