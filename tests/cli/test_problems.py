"""Problems from outside: their layouts, their faults, and the cases that gridmax makes."""
import itertools
import re
import shutil

import pytest
from judging import folder, ids, judge
from program import ROOT, SANITIZED, output, refusal, run

# Add up N numbers. These are in C, which starts soonest.
READS = "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char** argv) {\n"
SUM = READS + """  int n; long long x, sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) { scanf("%lld", &x); sum += x; }
  printf("%lld\\n", sum);
}
"""
GENERATOR = READS + """  srand(atoi(argv[1]));
  int n = 20 + rand() % 20;
  printf("%d\\n", n);
  while (n--) printf("%d%c", 10 + rand() % 40, n ? ' ' : '\\n');
}
"""
VALIDATOR = READS + """  int n; long long x;
  if (scanf("%d", &n) != 1 || n < 1 || n > 5000) return 1;
  while (n--) if (scanf("%lld", &x) != 1 || x < 1 || x > 1000000) return 1;
  return scanf("%lld", &x) == 1;
}
"""
KATTIS_VALIDATOR = VALIDATOR.replace("x) == 1;", "x) == 1 ? 43 : 42;")
SKIPS_SEVENS = SUM.replace("sum += x", "if (x % 7) sum += x")
OVERFLOWS = SUM.replace('"%lld\\n", sum', '"%d\\n", (int)sum')
CASES = {"a.in": "2\n1 2\n", "a.out": "3\n", "b.in": "1\n7\n", "b.ans": "7\n"}
ADDING = {"correct.c": SUM, "generator.c": GENERATOR, "validator.c": VALIDATOR}


@pytest.fixture
def verdict(tmp_path):
    """Judges a solution's text against a problem's files."""
    def judged(files, solution, *flags, name="my.c", **options):
        return judge(folder(tmp_path / "problem", files), folder(tmp_path, {name: solution}) / name,
                     *flags, **options)
    return judged


def test_a_failure_is_shrunk_and_nothing_is_written_in_the_problem(verdict, tmp_path):
    example = verdict(ADDING, SKIPS_SEVENS)["counterexample"]
    count, value = map(int, example["input"].split())
    assert (count, value % 7, example["expected"], example["actual"]) == (1, 0, str(value), "0")
    assert example["validated"] and example["shrunk"] and len(example["original"].split()) > 20
    assert sorted(path.name for path in (tmp_path / "problem").iterdir()) == sorted(ADDING)


def test_with_no_validator_values_keep_to_the_generators_range(tmp_path):
    folder(tmp_path, {**ADDING, "my.c": SKIPS_SEVENS})
    flags = ("--reference", "correct.c", "--generator", "generator.c")
    example = judge(*flags, "my.c", cwd=tmp_path)["counterexample"]
    assert example["input"] in [f"1\n{value}\n" for value in range(14, 50, 7)]
    assert not example["validated"]
    folder(tmp_path, {"my.c": OVERFLOWS})
    assert judge(*flags, "my.c", cwd=tmp_path)["verdict"] == "accepted"


def test_growth_finds_an_overflow_that_the_generator_cannot(verdict):
    report = verdict(ADDING, OVERFLOWS)
    assert int(report["counterexample"]["expected"]) >= 2**31
    assert "fails-only-grown" in ids(report["findings"])
    assert verdict(ADDING, OVERFLOWS, "--no-grow")["verdict"] == "accepted"
    assert verdict(ADDING, SUM)["verdict"] == "accepted"


# Each value is three times the one before, modulo 1009, which no trait says.
TRIPLING = {
    "testlib.h": "#include <cstdio>\n#include <cstdlib>\ninline struct {\n"
                 "  int next(int least, int most) { return least + rand() % (most - least + 1); }\n"
                 "} rnd;\n",
    "generator.cpp": """#include "testlib.h"
int main(int, char** argv) {
  srand(atoi(argv[1]));
  int x = rnd.next(1, 100), n = rnd.next(3, 10);
  for (printf("%d\\n", n); n--; x = x * 3 % 1009) printf("%d%c", x, n ? ' ' : '\\n');
}
""",
    "validator.c": READS + """  int n, x, last = 0;
  if (scanf("%d", &n) != 1 || n < 3 || n > 4321) return 1;
  for (; n--; last = x)
    if (scanf("%d", &x) != 1 || x < 1 || (last && x != last * 3 % 1009)) return 1;
}
""",
    "correct.c": SUM}


def test_a_generator_is_stretched_where_a_rule_cannot_be_learned(verdict):
    short = SUM.replace("i < n;", "i < n && i < 4320;")
    report = verdict(TRIPLING, short)
    assert report["counterexample"]["input"].split()[0] == "4321"
    assert "fails-only-grown" in ids(report["findings"])
    assert verdict(TRIPLING, short, "--no-grow")["verdict"] == "accepted"
    assert verdict(TRIPLING, SUM)["tested"]["largest_tokens"] == 4322


@pytest.mark.parametrize("before", ["", "int least = rnd.next(3, 6);"])
def test_a_count_of_tests_is_not_stretched(verdict, before):
    def repeated(text, first, count):
        return text.replace(first, f"{count} while (t--) {{\n{first}").rstrip() + "}\n"

    reads = 'int t; if (scanf("%d", &t) != 1 || t < 1 || t > 20000) return 1;'
    files = {**TRIPLING, "correct.c": repeated(SUM, "  int n;", reads),
             "validator.c": repeated(TRIPLING["validator.c"], "  int n,", reads),
             "generator.cpp": repeated(TRIPLING["generator.cpp"], "  int x",
                                       before + 'int t = rnd.next(1, 3); printf("%d\\n", t);')}
    if before:
        files["generator.cpp"] = files["generator.cpp"].replace("next(3, 10)", "next(least, least)")
    tested = verdict(files, files["correct.c"])["tested"]
    assert tested["largest_tokens"] in [1 + 4322 * tests for tests in (1, 2, 3)]


def test_a_first_line_that_the_validator_never_bounds_is_not_stretched(verdict):
    files = {**TRIPLING, "validator.c": TRIPLING["validator.c"].replace(" || n > 4321", "")}
    assert verdict(files, SUM)["tested"]["largest_tokens"] <= 11


def test_a_naive_search_meets_a_text_that_nearly_matches_everywhere(verdict):
    reads = ("#include <string.h>\nchar text[1000009], word[1000009];\n" + READS +
             'if (scanf("%1000005s %1000005s", text, word) != 2) return 1;\n')
    files = {
        "generator.c": READS + "srand(atoi(argv[1])); for (int line = 0; line < 2; line++) {"
                               " for (int n = 1 + rand() % 9; n--;) putchar(97 + rand() % 26);"
                               ' puts(""); } }',
        "validator.c": reads + "return strlen(text) > 1000000 || strlen(word) > 500000; }",
        "correct.c": reads + 'printf("%d", strstr(text, word) != NULL); }'}
    naive = reads + ("int found = 0; for (char* at = text; *at && !found; at++) { int n = 0;"
                     " while (word[n] && word[n] == at[n]) n++; found = !word[n]; }"
                     ' printf("%d", found); }')
    report = verdict(files, naive, "--time-limit", 1)
    assert report["verdict"] == "time_limit"
    assert any("an input of 1500000 characters" in one["text"] for one in report["findings"])
    assert verdict(files, files["correct.c"])["verdict"] == "accepted"


@pytest.mark.parametrize("references", [
    {"correct.c": SUM.replace("long long x, sum", "long long x; int sum").replace(
        '"%lld\\n"', '"%d\\n"').replace("sum += x", "sum += (int)x")},
    {"correct.c": SUM.replace("printf", "if (n > 100) return 1;\nprintf")},
    {"correct_1.c": OVERFLOWS, "correct_2.c": SUM}], ids=["unsound", "failing", "disagreeing"])
def test_a_grown_case_needs_references_that_can_be_trusted(verdict, references):
    files = {"generator.c": GENERATOR, "validator.c": VALIDATOR, **references}
    assert verdict(files, SUM)["verdict"] == "accepted"


def test_a_stack_too_small_for_the_sanitizers_excuses_no_time_out(verdict):
    deep = ("int down(int n) { volatile int next = n + 1; return n < 0 ? 0 : down(next) + next; }\n"
            + SUM.replace("  printf", "#ifdef __SANITIZE_ADDRESS__\nif (n > 1000) sum += down(0);\n"
                                      "#endif\nprintf"))
    files = {**ADDING, "correct.c": deep}
    hangs = SUM.replace("  printf", "for (volatile int size = n; size > 1000;) {}\nprintf")
    assert verdict(files, hangs, "--time-limit", 0.5)["verdict"] == "time_limit"
    unsure = verdict(files, SUM.replace("  printf", "sum += n > 1000;\nprintf"), "--fresh")
    assert unsure["verdict"] == "accepted" and unsure["tested"]["set_aside"] > 0


def straying(effect, when):
    """A reference that writes past its array, and can tell whether a sanitizer made the heap."""
    return {**ADDING, "correct.c": SUM.replace(
        "  printf", f"volatile int at = {when}; volatile char* one = malloc(1); one[at] = 0;\n"
                    f"int is_plain = malloc_usable_size((void*)one) > 1; {effect}\nprintf"
    ).replace("#include <stdio.h>", "#include <malloc.h>\n#include <stdio.h>")}


def test_an_answer_that_comes_of_a_stray_access_fails_no_solution(verdict):
    files = straying("sum += is_plain && at;", when="n % 8 == 0")
    report = verdict(files, SUM, "--no-grow")
    assert report["verdict"] == "accepted" and report["tested"]["set_aside"] > 0
    assert any("correct.c" in one and "agrees" in one for one in report["warnings"])
    short = SUM.replace("i < n", "i < n - 1")
    assert "i < n;" in verdict(files, short, "--no-grow", study=120)["fix"]["source"]


def test_a_stray_access_lets_no_third_answer_into_a_fix(verdict):
    files = straying("sum += is_plain && at;", when="n % 8 == 0")
    two_slips = SUM.replace("i < n", "i < n - 1").replace(
        "  printf", "  if (n % 8 == 0) sum += 5;\n  printf")
    fix = verdict(files, two_slips, "--no-grow", study=120)["fix"]
    assert verdict(files, fix["source"], "--no-grow")["verdict"] == "accepted"


def test_an_answer_that_may_come_of_a_stray_access_is_shown_with_a_warning(verdict):
    files = straying("sum += at * (1 + is_plain);", when="n % 8 == 0")
    report = verdict(files, SUM, "--no-grow")
    assert report["verdict"] == "wrong_answer"
    assert any("may be wrong too" in one for one in report["warnings"])


@pytest.mark.parametrize("effect", ["", "sum += !is_plain && at;"])
def test_a_stray_access_excuses_no_other_answer(verdict, effect):
    report = verdict(straying(effect, when="n >= 20"), SKIPS_SEVENS, "--no-grow")
    assert report["verdict"] == "wrong_answer" and report["tested"]["set_aside"] == 0


# A word, which may be empty, and then a number to add its length to.
WORDS = READS + """  int seed = atoi(argv[1]);
  printf("%.*s\\n%d\\n", seed % 5, "qwertyuiop" + seed % 7, 10 + seed % 83);
}
"""
BY_LINE = "word = input()\nprint(len(word) + int(input()))\n"
BY_TOKEN = READS + """  char word[99]; int n = 0;
  scanf("%s %d", word, &n);
  printf("%d\\n", n + snprintf(0, 0, "%s", word));
}
"""


def test_a_reference_that_passes_over_an_empty_word_fails_no_solution(verdict):
    files = {"generator.c": WORDS, "correct.c": BY_TOKEN}
    report = verdict(files, BY_LINE, name="my.py")
    assert report["verdict"] == "accepted"
    assert any("empty word" in one for one in report["warnings"])
    wrong = verdict(files, BY_LINE.replace("len(word)", "1"), name="my.py")
    assert wrong["verdict"] == "wrong_answer" and wrong["counterexample"]["input"][0] != "\n"


def test_a_reference_that_reads_an_empty_word_is_trusted(verdict):
    report = verdict({"generator.c": WORDS, "correct.py": BY_LINE}, BY_TOKEN)
    assert report["counterexample"]["input"][0] == "\n"


def test_a_reference_reads_an_empty_word_though_its_words_may_change_places(verdict):
    adds = "import sys\nprint(len(sys.stdin.readline().strip() + sys.stdin.readline().strip()))\n"
    report = verdict({"generator.c": WORDS.replace("%d", "w%d"), "correct.py": adds},
                     "print(len(input() or 'x') + len(input()))\n", name="my.py")
    assert report["counterexample"]["input"][0] == "\n"


def test_a_crash_on_an_empty_word_counts_where_no_checker_can_tell(verdict):
    files = {"generator.c": WORDS, "correct.py": "print(len(input()))\n",
             "metadata.yaml": "isSpecialJudge: true\n"}
    report = verdict(files, "word = input()\nprint(len(word[0] + word[1:]))\n", name="my.py")
    assert report["verdict"] == "runtime_error"


def test_a_fix_is_found_for_any_problem(verdict):
    report = verdict(ADDING, SUM.replace("i < n", "i < n - 1"), study=120)
    assert report["suspects"][0]["line"] == 6 and report["checks"] == []
    assert verdict(ADDING, report["fix"]["source"], "--seed", 5)["verdict"] == "accepted"


@pytest.mark.parametrize("bad, cause", [({"bad.in": "0\n\n", "bad.out": "0\n"}, "refuses"),
                                        ({"bad.in": "1\n5\n", "bad.out": "6\n"}, "stored answer")])
def test_a_bad_case_is_dropped_with_a_warning(tmp_path, bad, cause):
    folder(tmp_path, {**ADDING, **bad})
    result = run("test", ".", "correct.c", "--no-grow", cwd=tmp_path)
    assert result.returncode == 0 and "bad.in" in result.stderr and cause in result.stderr


@pytest.mark.parametrize("files, cause", [
    ({"generator.c": READS + 'puts("0"); }'}, "generator.c"),
    ({"generator.c": READS + "return 3; }"}, "generator.c"),
    ({"correct.c": READS + "abort(); }"}, "correct.c"),
    ({"validator.c": "nonsense"}, "validator.c does not compile"),
    ({"checker.c": READS + "return 3; }"}, "checker.c"),
    ({"checker.py": "open('nowhere')"}, "checker.py"),
    ({"metadata.yaml": "timeLimitMs: soon"}, "timeLimitMs"),
    ({"metadata.yaml": "a: [\nb"}, "metadata.yaml:"),
    ({"problem.yaml": "type: interactive"}, "interactive")])
def test_a_fault_of_the_problem_is_no_verdict(tmp_path, files, cause):
    folder(tmp_path, {**ADDING, **files, "my.c": SUM})
    assert cause in refusal("test", ".", "my.c", cwd=tmp_path)


def test_a_folder_of_cases_as_windows_saves_them(verdict):
    files = {"test/a.in": "2\r\n1 2".encode("utf-16"), "test/a.out": "\ufeff3\r\n"}
    report = verdict(files, SUM)
    assert (report["verdict"], report["cases"]) == ("accepted", 1)
    assert verdict(CASES, SKIPS_SEVENS)["counterexample"]["input"] == CASES["b.in"]


def test_tolerance_and_the_first_difference(verdict):
    files = {"a.in": "", "a.out": "1 2\n3 1000.0 5\n"}
    prints = READS + 'puts("1 2\\n3 1000.01 5"); }'
    assert verdict(files, prints, "--tolerance", "1e-5")["verdict"] == "accepted"
    report = verdict(files, prints, "--tolerance", "1e-6")
    assert "line 2, token 2: it has 1000.01 where 1000.0 is right" in report["observations"][0]


def test_a_checker_allows_other_answers(tmp_path):
    problem = ROOT / "examples/problems/farthest"
    right = (problem / "correct.py").read_text()
    folder(tmp_path, {"other.py": right.replace("in roads[town]", "in roads[town][::-1]"),
                      "wrong.py": right.replace("queue[-1]", "queue[1]")})
    data = ("--data", problem, "--no-grow")
    assert judge(problem, tmp_path / "other.py", *data)["verdict"] == "accepted"
    assert "checker" in ids(judge(problem, tmp_path / "wrong.py", *data)["findings"])


def test_a_kattis_package_with_flags_and_a_checker_of_two_files(verdict):
    files = {"problem.yaml": "validator_flags: float_tolerance 0.5",
             "data/secret/1.in": "1\n7\n", "data/secret/1.ans": "7.4\n",
             "data/testdata.yaml": "input_validator_flags: strict",
             "input_validators/v.py": "import sys; sys.exit(42 if 'strict' in sys.argv else 43)"}
    assert verdict(files, SUM)["verdict"] == "accepted"
    files |= {"problem.yaml": "validation: custom\nvalidator_flags: 0",
              "data/secret/1.ans": "0\n",
              "output_validators/v/status.c": "int status(int same) { return 43 - same; }",
              "output_validators/v/main.c": READS + "return status(getchar() == *argv[4]); }"}
    assert verdict(files, SUM)["verdict"] == "wrong_answer"
    assert verdict(files, SKIPS_SEVENS)["verdict"] == "accepted"


@pytest.mark.skipif(SANITIZED, reason="its many compilers are not what the sanitizers check")
def test_each_submission_of_an_export_gets_its_folders_verdict(tmp_path):
    output("export", "candy", tmp_path / "candy")
    sources = sorted(tmp_path.glob("candy/submissions/*/*.cpp"))
    assert len(sources) > 2
    for source in sources:
        assert judge(tmp_path / "candy", source, "--no-grow")["verdict"] == source.parent.name


def test_the_archive(tmp_path):
    archive = folder(tmp_path / "archive", {
        "third_party/testlib/testlib.h": "#include <cstdio>\ninline int status() { return 0; }\n",
        "testcase/boj/1234/metadata.yaml": "timeLimitMs: 500\ncodes:\n  correct.cpp: cpp14\n",
        "testcase/boj/1234/correct.cpp": "static_assert(__cplusplus == 201402L, \"\");\n" + SUM,
        "testcase/boj/1234/validator.cpp": '#include "testlib.h"\nint main() { return status(); }',
        "testcase/boj/1234/testcase_1.txt": "1\n7\n"})
    folder(tmp_path, {"my.py": "input(); print(input())"})
    report = output("test", 1234, "my.py", "--no-grow", cwd=tmp_path, GRIDMAX_ARCHIVE=str(archive))
    assert "of 3.5 s" in report
    assert "near ones are boj/1234" in refusal("test", "boj/1243", "my.py", "--archive", archive)
    assert "git clone" in refusal("test", 1234, "my.py")
    assert judge(3085, ROOT / "examples/candy_attempt.py", "--max-size", 4)["puzzle"] == "candy"


@pytest.mark.parametrize("busy, flags, is_told", [
    (0.8, (), True), (0, (), False), (0.8, ("--time-limit", 9), False)])
def test_a_pass_that_rests_on_extra_time_says_so(tmp_path, busy, flags, is_told):
    problem = folder(tmp_path / "problem", {"metadata.yaml": "timeLimitMs: 500\n",
                                            "sample_1.in": "7\n", "sample_1.out": "7\n"})
    text = f"import time\nwhile time.process_time() < {busy}: pass\nprint(input())"
    report = judge(problem, folder(tmp_path, {"my.py": text}) / "my.py", *flags)
    assert report["verdict"] == "accepted"
    assert ("needs-extra-time" in ids(report["findings"])) == is_told


@pytest.mark.parametrize("held, flags, is_told", [
    (20, (), True), (2, (), False), (20, ("--memory-limit", 64), False)])
def test_a_pass_over_a_small_memory_limit_says_so(tmp_path, held, flags, is_told):
    problem = folder(tmp_path / "problem", {"metadata.yaml": "memoryLimitMb: 8\n",
                                            "sample_1.in": "7\n", "sample_1.out": "7\n"})
    text = f"""#include <stdio.h>
    volatile char all[{held} << 20];
    int main() {{ for (int at = 0; at < sizeof all; ++at) all[at] = 1; puts("7"); }}"""
    report = judge(problem, folder(tmp_path, {"my.c": text}) / "my.c", *flags)
    assert report["verdict"] == "accepted"
    assert ("over-stated-memory" in ids(report["findings"])) == is_told


@pytest.mark.parametrize("arrays, megabytes, is_told", [
    (5000, 64, True), (50, 64, False), (5000, 256, False), (5000, 4, False)])
def test_garbage_that_baekjoon_would_charge_is_told(tmp_path, arrays, megabytes, is_told):
    problem = folder(tmp_path / "problem", {"metadata.yaml": f"memoryLimitMb: {megabytes}\n",
                                            "sample_1.in": "7\n", "sample_1.out": "7\n"})
    text = f"""public class Main {{
      static byte[] last;
      public static void main(String[] arguments) {{
        for (int count = 0; count < {arrays}; ++count) last = new byte[100000];
        System.out.println(7);
      }}
    }}"""
    report = judge(problem, folder(tmp_path, {"Main.java": text}) / "Main.java")
    assert report["verdict"] == "accepted" and report["max_megabytes"] < 64
    assert ("garbage" in ids(report["findings"])) == is_told


def test_the_cache_goes_by_content_and_survives_damage(verdict, tmp_path):
    cache = tmp_path / "cache"
    compiler = folder(tmp_path, {"cc": f'#!/bin/sh\necho >>{tmp_path}/calls\nexec gcc "$@"'}) / "cc"
    compiler.chmod(0o755)

    def judged(step):
        folder(tmp_path, {"step.h": f"#define STEP {step}\n", "calls": ""})
        report = verdict(CASES, '#include "step.h"\n' + SUM.replace("+= x", "+= x + STEP"),
                         XDG_CACHE_HOME=str(cache), CC=str(compiler))
        return report["verdict"], bool((tmp_path / "calls").read_text())

    assert [judged(0), judged(0)] == [("accepted", True), ("accepted", False)]
    assert judged(1) == ("wrong_answer", True)
    for entry in cache.glob("gridmax/*/*"):
        entry.write_bytes(entry.read_bytes()[:-40] + bytes(40))
    assert judged(0) == ("accepted", True)
    shutil.rmtree(cache)
    cache.write_text("not a folder")
    assert judged(0) == ("accepted", True)


def test_a_header_that_tools_keep_starting_with_is_precompiled(verdict, tmp_path):
    cache, calls = tmp_path / "cache", tmp_path / "calls"
    compiler = folder(tmp_path, {"cxx": f'#!/bin/sh\nexec g++ -H "$@" 2>>{calls}'}) / "cxx"
    compiler.chmod(0o755)
    numbers = itertools.count()

    def judged(most=5000, before=""):
        """Whether GCC took a precompiled header, and whether the validator refused a case."""
        header = f"#include <stdio.h>\n#ifndef MOST\n#define MOST {most}\n#endif\n"
        validator = (f'{before}#include "testlib.h"\n// {next(numbers)}\n'
                     'int main() { int n; scanf("%d", &n); return n > MOST; }\n')
        calls.write_text("")
        report = verdict({**CASES, "testlib.h": header, "validator.cpp": validator}, SUM,
                         "--no-grow", XDG_CACHE_HOME=str(cache), CXX=str(compiler))
        assert report["verdict"] == "accepted"
        return bool(re.search(r"(?m)^! .*gch", calls.read_text())), "warnings" in report

    assert [judged() for _ in range(9)] == [(False, False)] * 8 + [(True, False)]
    assert judged(most=1) == (False, True)
    assert judged(before="#define MOST 1\n") == (False, True)
    [kept] = cache.rglob("*.gch")
    kept.write_bytes(kept.read_bytes()[:5000])
    assert not judged()[1]
    assert calls.read_text().count("while reading precompiled header") == 1
    assert len(re.findall(r"(?m)^\. .*testlib\.h$", calls.read_text())) == 2  # one in each build


def test_a_study_s_builds_share_a_precompiled_header(verdict, tmp_path):
    cache, calls = tmp_path / "cache", tmp_path / "calls"
    compiler = folder(tmp_path, {"cxx": f'#!/bin/sh\necho "$@" >>{calls}\nexec g++ "$@"'}) / "cxx"
    compiler.chmod(0o755)
    source = ("#include <cstdio>\n#include <iostream>\nint main() {\n  long long n, x, sum = 0;\n"
              "  std::cin >> n;\n  for (int i = 1; i < n; i++) { std::cin >> x; sum += x; }\n"
              "  std::cout << sum;\n}\n")

    def is_forced(before=""):
        calls.write_text("")
        report = verdict(ADDING, before + source, "--no-grow", "--fresh", name="my.cpp", study=120,
                         XDG_CACHE_HOME=str(cache), CXX=str(compiler))
        assert report["suspects"][0]["line"] == 6 + before.count("\n") and report["fix"]
        builds = [one for one in calls.read_text().splitlines() if "harness.cpp" in one]
        return all("-include" in one for one in builds)

    assert not is_forced()
    assert any(is_forced() for _ in range(8))
    assert not is_forced("#define _GLIBCXX_DEBUG\n")
    for kept in cache.rglob("*.gch"):
        kept.write_bytes(kept.read_bytes()[:5000])
    assert not is_forced()


NUMBERS = {f"{number}.in": f"1\n{number}\n" for number in range(1, 201)}
LONG_SUM = SUM.replace("  printf", "  @\n  printf")
CHECKS_ALL = VALIDATOR.replace("  return scanf", "  @\n  return scanf")


@pytest.fixture
def retry(verdict, tmp_path):
    """Judges with one cache. A tool's `@` counts its runs, and acts on 199 while it is `odd`."""
    def judged(tools, solution, act="return 1;", odd=False):
        notes = (tmp_path / "notes").as_posix()
        folder(tmp_path, {"notes.runs": "", "notes.odd": "y" * odd})
        hook = (f"""fputc('.', fopen("{notes}.runs", "a"));"""
                f"""if (x == 199 && fgetc(fopen("{notes}.odd", "r")) == 'y') {{ {act} }}""")
        files = {name: text.replace("@", hook) for name, text in tools.items()}
        report = verdict({"correct.c": SUM, **NUMBERS, **files}, solution, "--no-grow", "--fresh",
                         XDG_CACHE_HOME=str(tmp_path / "cache"))
        return {**report, "runs": len((tmp_path / "notes.runs").read_text())}
    return judged


WRONG_ON_ONE = SUM.replace("sum += x", "sum += x + (x == 199)")
HOOKED = [{"correct.c": LONG_SUM}, {"correct2.c": LONG_SUM}, {"validator.c": CHECKS_ALL}]


@pytest.mark.parametrize("tools", HOOKED)
def test_a_retry_recalls_runs_but_asks_again_before_it_fails_anyone(retry, tools):
    first, second = retry(tools, SUM), retry(tools, SUM)
    assert (first["cases"], second["cases"], second["verdict"]) == (200, 200, "accepted")
    assert first["runs"] >= 200 and 1 <= second["runs"] < 100
    assert retry(tools, WRONG_ON_ONE)["verdict"] == "wrong_answer"
    report = retry(tools, WRONG_ON_ONE, odd=True)
    assert (report["verdict"], report["cases"]) == ("accepted", 199)
    assert next(iter(tools)) in " ".join(report["warnings"])


@pytest.mark.parametrize("tools", HOOKED[:2])
def test_an_answer_that_was_wrong_once_is_not_kept(retry, tools):
    retry(tools, SUM, "sum = 0;", odd=True)
    retry(tools, WRONG_ON_ONE, "sum = 0;")
    assert retry(tools, WRONG_ON_ONE, "sum = 0;")["verdict"] == "wrong_answer"


SAME = "import sys\noutput, answer = (open(name).read().split() for name in sys.argv[2:])\n"


def test_a_checker_may_reject_by_an_exception_and_by_a_mere_hint(verdict):
    files = {**CASES, "checker.py": SAME + "assert output == answer"}
    assert verdict(files, SKIPS_SEVENS)["verdict"] == "wrong_answer"
    files |= {"b.ans": "", "checker.py": SAME + "sys.exit(output not in (['3'], ['7']))"}
    assert verdict(files, SKIPS_SEVENS)["verdict"] == "wrong_answer"


def test_a_reference_that_contradicts_a_sample_fails_nobody_who_agrees_with_it(tmp_path):
    folder(tmp_path, {**ADDING, **CASES, "correct.c": SKIPS_SEVENS, "my.c": SUM})
    assert "only the solution gives" in refusal("test", ".", "my.c", cwd=tmp_path)


def test_flags_add_to_a_folder_whose_cases_lie_deeper(tmp_path):
    right = "import add\ninput()\nprint(add.total(map(int, input().split())))"
    folder(tmp_path, {"oj/test/a.in": "1\n7\n", "oj/main.c": SKIPS_SEVENS, "add.py": "total = sum",
                      "right.py": right})
    report = judge("./oj", "oj/main.c", "--reference", "right.py", cwd=tmp_path)
    assert report["counterexample"]["expected"] == "7"


def test_nothing_is_grown_past_a_validator_that_cannot_be_run(verdict):
    files = {"problem.yaml": "", "data/secret/a.in": "4\n10 30 20 9\n", "data/secret/a.ans": "69\n",
             "input_validators/loose.c": KATTIS_VALIDATOR,
             "submissions/accepted/sum.c": SUM}
    assert verdict(files, OVERFLOWS)["verdict"] == "wrong_answer"
    assert verdict({"input_validators/tight.ctd": ""}, OVERFLOWS)["verdict"] == "accepted"
