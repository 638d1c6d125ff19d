"""Short of a fix, a line is suspect only on evidence; and a fix is as plain as it can be."""
import pytest
from judging import READS, STUDY, against_sum, folder, judge, suspects_that


def test_a_right_value_that_is_laid_out_wrongly_is_laid_to_the_line_that_wrote_it(tmp_path):
    source = READS + "lines = []\nlines.append(f'TOTAL = {sum(values)}')\nprint(*lines)\n"
    report = against_sum(tmp_path, source, right="f'Total: {sum(values)}'")
    assert suspects_that(report, "only blanks, punctuation or capitals differ") == [4]


def test_a_line_that_makes_a_right_value_beside_the_wrong_one_is_not_named(tmp_path):
    source = ("import math\n" + READS + "low = -min(values)\n"
              "high = int(100 * math.hypot(*values))\nprint(low, high)\n")
    report = against_sum(tmp_path, source, right="-min(values), sum(values)")
    assert suspects_that(report, "working out") == [5]


@pytest.mark.parametrize("padding, lines", [(0, [6, 4]), (6, [])])
def test_a_short_run_has_the_lines_that_work_out_its_value_named(tmp_path, padding, lines):
    source = ("import math\n" + READS + "root = math.hypot(*values)\nscale = 100\n"
              "total = int(root * scale)\nprint(total)\n" + "unused = 0\n" * padding)
    assert suspects_that(against_sum(tmp_path, source), "working out") == lines


def test_an_edit_that_mends_most_failures_is_suspect(tmp_path):
    source = READS + "total = sum(values) + 1\nprint(total)\n"
    seldom = "__import__('zlib').crc32(bytes(values)) % 11 == 0"
    report = against_sum(tmp_path, source, right=f"sum(values) + 50 * ({seldom})")
    assert "fix" not in report and 3 in suspects_that(report, "mends")


def test_code_that_an_odd_edit_only_puts_out_of_action_is_removed(tmp_path):
    source = READS + "n = len(values)\ns = sum(values)\nprint(s % (n * 2 + 3))\n"
    assert against_sum(tmp_path, source)["fix"]["source"].endswith("print(s)\n")


def test_one_small_number_leaves_inputs_enough_for_a_proof(tmp_path):
    folder(tmp_path, {"right.py": "n = int(input())\nprint(n + n % 2)",
                      "a.py": "n = int(input())\nprint(n - n % 2)",
                      "limits.txt": "input\n  n\nlimits\n  1 <= n <= 44\n"})
    report = judge("--limits", tmp_path / "limits.txt", "--reference", tmp_path / "right.py",
                   tmp_path / "a.py", "--fix", study=STUDY)
    assert "n + n % 2" in report["fix"]["source"]
