"""What a JVM that stays up does in place of real runs changes no claim."""
import pytest
from judging import MISJUDGED, against_sum, facts, folder, ids, judge

SUM = MISJUDGED / "problems/sum"
ADDS = """import java.util.*;
public class Main {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    long[] values = new long[n];
    for (int i = 0; i < n; i++) values[i] = in.nextLong();
    long sum = 0;
    for (int i = %s; i < n; i++) sum += values[i];
    %s
    System.out.println(sum);
  }
}
"""


@pytest.mark.parametrize("other_fault, is_always", [
    ("", True), ("\nif (n > 3 && sum % 2 == 1) sum = values[n];", False)])
def test_crashes_are_said_to_share_a_line_only_if_they_do(tmp_path, other_fault, is_always):
    source = ADDS % (0, "if (sum % 2 == 0) sum = values[-1];" + other_fault)
    report = judge(SUM, folder(tmp_path, {"Main.java": source}) / "Main.java")
    assert report["verdict"] == "runtime_error"
    assert "ArrayIndexOutOfBounds" in facts(report)
    assert ("crash-line" in ids(report["findings"])) == is_always


def test_runs_that_print_past_the_harness_are_not_taken_for_failures(tmp_path):
    source = (ADDS % (0, "if (n == 1) sum = values[-1];")).replace(
        "System.out.println(sum);", "try (var out = new java.io.PrintStream(new "
        "java.io.FileOutputStream(java.io.FileDescriptor.out))) { out.println(sum); }")
    report = against_sum(tmp_path, source, "Main.java", study=0)
    assert report["verdict"] == "runtime_error"
    assert "crash-line" in ids(report["findings"]) and "passed 0 of" not in facts(report)


@pytest.mark.parametrize("right, is_mended", [
    ("sum(values)", True), ("sum(values) + sum(values[2000:])", False)])
def test_a_fix_must_pass_the_larger_cases_too(tmp_path, right, is_mended):
    report = against_sum(tmp_path, ADDS % (1, ""), "Main.java", right, most=3000)
    assert report["verdict"] == "wrong_answer"
    assert ("fix" in report) == is_mended
