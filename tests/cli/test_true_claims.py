"""A wrong solution is never passed in silence, and nothing is claimed that was not measured."""
import json
import resource
import subprocess
import sys

import pytest
from judging import MISJUDGED, SOLUTIONS, folder, ids, judge, results
from program import GRIDMAX, SANITIZED, environment, refusal, run

SUM = MISJUDGED / "problems/sum"
PLUS = MISJUDGED / "problems/plus"
OVERFLOW = MISJUDGED / "reference-undefined/overflow.c"
READS = "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char** argv) {\n"


def in_case(name, *arguments, **options):
    return judge(*arguments, cwd=MISJUDGED / name, **options)


def test_a_report_says_what_was_tested():
    report = judge(SUM, SUM / "correct.c")
    assert report["tested"]["largest_tokens"] == 100_001 and report["tested"]["at_the_limits"]
    assert 200 <= report["tested"]["distinct"] <= report["cases"]
    assert (report["tested"]["set_aside"], report["findings"]) == (0, [])
    assert "Tested on 2 distinct inputs of up to 2 tokens, not at the limits." in run(
        "test", PLUS, "--", sys.executable, "-c", "print(sum(map(int, input().split())))").stdout


@pytest.mark.parametrize("arguments, advice", [
    ((SUM, "--no-grow"), "--no-grow"),
    (("--reference", SUM / "correct.c", "--generator", SUM / "generator.c"), "--validator")])
def test_a_pass_short_of_the_limits_says_so(arguments, advice):
    report = judge(*arguments, OVERFLOW)
    assert report["verdict"] == "accepted" and not report["tested"]["at_the_limits"]
    assert ids(report["findings"]) == ["not-at-the-limits"] and advice in report["observations"][0]


@pytest.mark.parametrize("case, flags, cause", [
    ("reference-undefined", ("--reference", "reference.c", "--generator", SUM / "generator.c",
                             "--validator", SUM / "validator.c"), "signed integer overflow"),
    ("checker-crashes", (SUM, "--checker", "checker.c"), "checker.c fails on it (SIGABRT)")])
def test_cases_that_cannot_be_judged_are_counted_and_named(case, flags, cause):
    result = run("test", *flags, "overflow.c", "--study", 0, "--json", cwd=MISJUDGED / case)
    count = json.loads(result.stdout)["tested"]["set_aside"]
    assert count > 0 and f"{count} cases are set aside" in result.stderr and cause in result.stderr


def test_one_sound_reference_is_enough():
    unsound = MISJUDGED / "reference-undefined/reference.c"
    assert judge(SUM, OVERFLOW, "--reference", unsound)["verdict"] == "wrong_answer"


@pytest.mark.skipif(SANITIZED, reason="a sanitized gridmax cannot start under the cap")
def test_an_overflow_is_caught_where_the_address_sanitizer_cannot_start():
    cap = (4 << 30, 4 << 30)
    result = subprocess.run([GRIDMAX, "test", SUM, OVERFLOW, "--study", "0"], text=True,
                            capture_output=True, env=environment(),
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, cap))
    assert result.stdout.startswith("Wrong answer")


def test_a_flooding_seed_costs_only_its_own_case():
    report = in_case("seed-floods", "--reference", SUM / "correct.c", "--generator", "generator.c",
                     "rare.c")
    assert (report["verdict"], report["tested"]["set_aside"]) == ("wrong_answer", 1)
    assert "generator.c 5" in report["warnings"][0]


@pytest.mark.parametrize("solution", ["print(1)", "pass"])
def test_references_that_print_nothing_give_no_verdict(tmp_path, solution):
    folder(tmp_path, {"cases/1.in": "1 2\n", "silent.py": "input()", "my.py": solution})
    assert "print nothing" in refusal("test", "./cases", "my.py", "--reference", "silent.py",
                                      cwd=tmp_path)


def test_references_that_are_lone_functions_are_called():
    report = judge("./cases", "wrong.py", "--reference", "one.py", "--reference", "two.py",
                   cwd=MISJUDGED / "silent-references")
    assert report["verdict"] == "wrong_answer"


def test_a_stored_answer_or_a_crash_still_fails_a_solution_where_no_reference_works(tmp_path):
    folder(tmp_path, {"metadata.yaml": "", "a.in": "1\n7\n", "a.out": "7\n", "wrong.py": "print(8)",
                      "short.py": "input(); print(int(input()))",
                      "generator.c": (SUM / "generator.c").read_text()})
    assert judge(".", "wrong.py", cwd=tmp_path)["verdict"] == "wrong_answer"
    shown = run("test", ".", "short.py", cwd=tmp_path).stdout
    assert shown.startswith("Runtime error") and "Right answer: (not known)" in shown
    assert "no reference" in refusal("test", ".", SUM / "correct.c", cwd=tmp_path)


AREA = READS + """  long long n, w, h, best = 0;
  for (scanf("%lld", &n); n-- && scanf("%lld %lld", &w, &h);) if (w * h > best) best = w * h;
  printf("%lld\\n", best);
}"""
SIDES = READS + """  long long n, side;
  if (scanf("%lld", &n) != 1 || n < 1 || n > 700) return 1;
  for (n *= 2; n--;) if (scanf("%lld", &side) != 1 || side < 1 || side > 1000000) return 1;
  return scanf("%lld", &side) == 1;
}"""


@pytest.mark.parametrize("width", ["1 + rand() % 20", "2 + rand() % 3"])
def test_the_values_of_a_table_are_grown(tmp_path, width):
    generator = READS + f"""  srand(atoi(argv[1]));
      int n = 1 + rand() % 6;
      for (printf("%d\\n", n); n--;) printf("%d %d\\n", {width}, 1 + rand() % 50);
    }}"""
    folder(tmp_path, {"correct.c": AREA, "generator.c": generator, "validator.c": SIDES,
                      "my.c": AREA.replace("= w * h", "= (int)(w * h)")})
    assert int(judge(".", "my.c", cwd=tmp_path)["counterexample"]["expected"]) >= 2**31


def test_even_values_before_a_closing_zero_are_grown(tmp_path):
    def lines(each, last):
        return READS + f"""  int n, count = 0;
          while (scanf("%d", &n) == 1 && n != 0) {{ ++count; {each} }}
          {last}
        }}"""
    folder(tmp_path, {
        "correct.c": lines('printf("%d\\n", n / 2);', ""),
        "my.c": lines('printf("%d\\n", n == 77778 && count == 1234 ? 0 : n / 2);', ""),
        "validator.c": lines("if (n % 2 || n < 6 || n > 77778) return 1;",
                             'return n != 0 || count > 1234 || scanf("%d", &n) == 1;'),
        "generator.c": READS + """  srand(atoi(argv[1]));
          for (int n = 1 + rand() % 9; n--;) printf("%d\\n", 6 + rand() % 40 * 2);
          puts("0");
        }"""})
    assert judge(".", "my.c", cwd=tmp_path)["counterexample"]["input"].endswith("77778\n0\n")


def test_few_boards_keep_few_rules():
    report = in_case("max-size-kept", "tetromino", "six_rows.c", "--max-size", 4, study=20)
    assert report["verdict"] == "accepted" and "not-at-the-limits" in ids(report["findings"])
    assert (results(report)["any-size"], results(report)["speed"]) == ("broken", "unknown")
    report = judge("tetromino", SOLUTIONS / "tetromino/right.c", "--max-size", 4, study=20)
    assert (results(report)["any-size"], results(report)["every-shape"]) == ("unknown", "kept")


def test_every_board_keeps_every_rule_without_a_study():
    assert set(results(judge("candy", SOLUTIONS / "candy/right.c")).values()) == {"kept"}


def test_a_rule_is_not_kept_on_boards_where_another_play_hides_it():
    report = in_case("garage-score-kept", "garage", "garage.py", "--max-size", 5, study=8)
    assert results(report)["score"] != "kept" and results(report)["three-turns"] == "kept"


def test_no_fix_is_proven_on_one_input():
    report = in_case("seed-ignored", "--reference", "product.c", "--generator", "generator.c",
                     "wrong.c", study=20)
    assert (report["verdict"], report["tested"]["distinct"]) == ("wrong_answer", 1)
    assert "fix" not in report


def test_no_fix_is_proven_where_a_value_never_varies(tmp_path):
    seeds = MISJUDGED / "seed-ignored"
    folder(tmp_path, {"generator.c": READS + 'printf("%d 2\\n", atoi(argv[1])); }',
                      "my.c": (seeds / "wrong.c").read_text().replace("a + b + 1", "a + a + 1")})
    report = judge("--reference", seeds / "product.c", "--generator", "generator.c", "my.c",
                   study=20, cwd=tmp_path)
    assert "fix" not in report and report["suspects"][0]["line"] == 5


def test_shrinking_keeps_the_crash_that_was_found():
    example = in_case("shrink-slides", SUM, "two_crashes.py")["counterexample"]
    assert example["ending"].startswith("IndexError") and "line 6" in example["stderr"]
    assert example["input"].split()[0] == "11"


def test_shrinking_keeps_the_line_of_a_signal(tmp_path):
    folder(tmp_path, {"my.c": READS + """  int n, x, most = 0, sum = 0;
      scanf("%d", &n);
      for (int i = 0; i < n; i++) scanf("%d", &x), sum += x, most = x > most ? x : most;
      if (most == 1) *(volatile int*)0 = 1;
      if (n > 10) *(volatile int*)8 = 1;
      printf("%d\\n", sum);
    }"""})
    report = judge(SUM, tmp_path / "my.c")
    assert report["counterexample"]["input"].split()[0] == "11"
    assert [one["line"] for one in report["findings"] if one["id"] == "sanitizer"] == [8]


def test_leading_blanks_count_in_the_archives_layout_and_are_shown():
    report = in_case("leading-blanks", "./stars", "left.py")
    assert "blanks" in ids(report["findings"])
    assert report["counterexample"]["expected"] == "  *\n **\n***"
    shown = run("test", "./stars", "left.py", cwd=MISJUDGED / "leading-blanks").stdout
    assert "Right answer:\n    *\n   **\n  ***\nYour output:\n  *\n  **\n  ***\n" in shown


def test_long_outputs_are_shown_where_they_differ(tmp_path):
    folder(tmp_path, {"p/a.in": "", "p/a.out": "".join(f"{n}\n" for n in range(100)),
                      "my.py": "for n in range(100): print('oops' if n == 50 else n)"})
    shown = run("test", "./p", "my.py", "--study", 0, cwd=tmp_path).stdout
    assert "  49\n  50\n  51\n" in shown and "  49\n  oops\n  51\n" in shown


def test_a_students_page_has_real_line_ends(tmp_path):
    run("test", PLUS, "class", "--report", tmp_path, "--study", 0, cwd=MISJUDGED / "page-line-ends")
    page = (tmp_path / "01.html").read_text()
    assert "<pre>\n1\n2</pre>" in page and "<pre>\n1 2</pre>" in page and "\\x0A" not in page


def test_a_threads_traceback_keeps_its_line():
    shown = run("test", PLUS, "thread.py", "--study", 0, cwd=MISJUDGED / "thread-exception").stdout
    assert "line 5, in work" in shown and "IndexError" in shown


@pytest.mark.parametrize("check, verdict", [("len(word) <= 1000", "wrong_answer"),
                                            ("int(word) > 0", "accepted")])
def test_a_number_grows_past_64_bits_only_to_a_limit_that_is_stated(tmp_path, check, verdict):
    folder(tmp_path, {
        "generator.py": "import sys\nprint(int(sys.argv[1]) * 7919 % 1000003 + 1)",
        "validator.py": f"word = input()\nassert word.isdigit() and word[0] != '0' and {check}",
        "right.py": "print(sum(map(int, input())))",
        "mine.py": "print(sum(map(int, str(int(input()) % 2**63))))"})
    report = judge("--generator", "generator.py", "--validator", "validator.py",
                   "--reference", "right.py", "mine.py", cwd=tmp_path)
    assert report["verdict"] == verdict


CUBE = ('#include <stdio.h>\nint main(void) {{ {0} n; scanf("{1}", &n); {2}'
        'printf("{1}\\n", n * n * n); }}')
NEEDLESS = "volatile int hash = n; for (int i = 0; i < 40; i++) hash = hash * 31 + 7; "
HASHED = NEEDLESS + "if (n > 999 && hash == 2147483647) n = 0; "  # only saturation gives that
UNUSED_CUBE = "volatile int cube = n; cube = cube * cube * cube; "


@pytest.mark.parametrize("reference, solution, verdict, warns", [
    (CUBE.format("int", "%d", ""), CUBE.format("long long", "%lld", ""), "accepted", True),
    (CUBE.format("int", "%d", ""), CUBE.format("int", "%d", ""), "accepted", True),
    (CUBE.format("long long", "%lld", NEEDLESS), CUBE.format("int", "%d", ""), "wrong_answer",
     False),
    (CUBE.format("long long", "%lld", UNUSED_CUBE), CUBE.format("int", "%d", ""), "wrong_answer",
     False),
    (CUBE.format("long long", "%lld", HASHED), CUBE.format("int", "%d", ""), "wrong_answer", False),
    (CUBE.format("int", "%d", ""), CUBE.format("int", "%d", "if (n > 1290) return 3; "),
     "runtime_error", False)],
    ids=["right", "same overflow", "harmless overflow", "harmless on large inputs", "hash",
         "crash"])
def test_an_answer_that_has_overflowed_judges_nobody(tmp_path, reference, solution, verdict, warns):
    folder(tmp_path, {"reference.c": reference, "my.c": solution, "generator.c": READS
                      + 'printf("%d\\n", atoi(argv[1]) * 37 % 2000); }'})
    report = judge("--reference", "reference.c", "--generator", "generator.c", "my.c", cwd=tmp_path)
    assert report["verdict"] == verdict
    assert any("integers overflow" in one for one in report.get("warnings", [])) == warns


def expect_a_pass_short_of_the_limits(tmp_path):
    report = judge("--reference", "reference.c", "--generator", "generator.c", "--validator",
                   "validator.py", "my.c", cwd=tmp_path)
    assert report["verdict"] == "accepted" and not report["tested"]["at_the_limits"]
    assert any("integers overflow" in one for one in report["warnings"])


def test_limits_where_the_answer_has_overflowed_are_not_claimed(tmp_path):
    folder(tmp_path, {
        "reference.c": CUBE.format("int", "%d", ""), "my.c": CUBE.format("int", "%d", "n += 0; "),
        "validator.py": "n = int(input())\nassert 0 <= n <= 2000, 'not in [0, 2000]'",
        "generator.c": READS + 'printf("%d\\n", atoi(argv[1]) * 37 % 1000); }'})
    expect_a_pass_short_of_the_limits(tmp_path)


def test_an_overflow_that_only_long_inputs_share_is_told(tmp_path):
    adding = ('#include <stdio.h>\nint main(void) { int n, x, sum = 0; scanf("%d", &n); '
              'while (n--) scanf("%d", &x), sum += x; printf("%d\\n", sum); }')
    folder(tmp_path, {
        "reference.c": adding, "my.c": adding + "\n",
        "validator.py": "n = int(input())\nassert 1 <= n <= 3000, 'not in [1, 3000]'\n"
                        "values = [int(one) for one in input().split()]\nassert len(values) == n\n"
                        "assert 1 <= min(values) <= max(values) <= 10**6, 'not in [1, 1000000]'",
        "generator.c": READS + 'int n = 1 + atoi(argv[1]) % 9; printf("%d\\n", n); while (n--) '
                               'printf("%d%c", 1 + rand() % 99, n ? 32 : 10); }'})
    expect_a_pass_short_of_the_limits(tmp_path)


@pytest.mark.parametrize("flags", [(), ("--validator", "validator.cpp", "--no-grow")])
def test_a_global_may_have_the_name_of_a_system_call(tmp_path, flags):
    source = ("#include <iostream>\nlong long read[9], write;\nint main() { "
              "std::ios::sync_with_stdio(false); std::cin >> write; std::cout << write + *read; }")
    folder(tmp_path, {"reference.cpp": source, "my.cpp": source + "\n",
                      "validator.cpp": source, "generator.c": READS + "puts(argv[1]); }"})
    report = judge("--reference", "reference.cpp", "--generator", "generator.c", *flags, "my.cpp",
                   cwd=tmp_path)
    assert report["verdict"] == "accepted" and report["tested"]["set_aside"] == 0
