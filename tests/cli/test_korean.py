"""All that a learner reads is in Korean, and all that a script reads is not."""
import re

import pytest
from judging import SOLUTIONS, judge
from program import ROOT, output, run

COMMANDS = "solve explain score rules test gen validate export".split()


def english_in(text):
    """Runs of English words, but for commands, flags, names and compilers' own messages."""
    prose = re.sub(r"(?m)gridmax [a-z]+ .*$|`[^`]*`|--?[a-z-]+( \S+)?|oj test|Garage game", "",
                   text)
    return re.findall(r"\b[A-Za-z]{2,} [a-z]{2,}\b", prose)


@pytest.mark.parametrize("words", [
    "--help", *(f"{command} --help" for command in COMMANDS), "slove", "solve", "solve garge",
    "solve garage --turns", "solve garage --json=2", "solve garage --turns 0",
    "solve garage no.txt",
    "solve garage examples", "solve tetromino --orientations x", "solve garage --time-limit x",
    "gen garage --size 99", "gen garage --size x", "gen garage --seed x",
    "gen candy --pattern zzzz",
    "score candy examples/candy.txt", "score candy examples/candy.txt --moves 1,1-3,3",
    "validate candy examples/garage.txt", "validate candy examples/candy.txt", "validate samegame",
    "explain candy -o a.png", "export candy examples", "rules tetromino --cells 5",
    "rules garage --turns 4", "test candy", "test candy LICENSE", "test candy -- no-such",
    "test candy examples/candy_attempt.py --max-size 4",
    "test garage --max-size 2 -- false",
    "test candy --max-size 2 -- true", "test tetromino --max-size 4 -- echo 4",
])
def test_no_english_is_left(words):
    result = run("--lang", "ko", *words.split())
    shown = result.stdout + result.stderr
    for line in (ROOT / "examples/candy_attempt.py").read_text().splitlines():
        shown = shown.replace(f": {line.strip()}\n", "\n")  # a suspect is the user's own code
    assert re.search("[가-힣]", shown) and english_in(shown) == []


@pytest.mark.parametrize("board", ["3\nC,C P\n", "2\n1,1\n1;2,3\n", "1 2 x", "2\n1 1\n"])
def test_refused_boards(board):
    result = run("solve", "garage", "--any-reserve", "--lang=ko", stdin=board)
    assert result.returncode == 2 and not re.search("[a-z]{2}", result.stderr.split(" ", 1)[1])


def test_the_locale_chooses_and_the_flag_overrules():
    assert output("rules", "candy", LANG="ko_KR.UTF-8").startswith("사탕 게임")
    assert output("rules", "candy", LANG="ko_KR.UTF-8", LC_ALL="C").startswith("Candy")
    assert output("rules", "candy", "--lang", "en", LC_MESSAGES="ko_KR.UTF-8").startswith("Candy")
    assert output("rules", "candy", LANG="kok_IN").startswith("Candy")


def test_what_scripts_read_does_not_change():
    english, korean = (judge("garage", "--data", ROOT / "examples/garage", "--lang", lang, "--",
                             "false")
                       for lang in ("en", "ko"))
    assert korean["counterexample"] == english["counterexample"]
    assert korean["counterexample"]["ending"] == "exit status 1"
    assert [one["id"] for one in korean["findings"]] == [one["id"] for one in english["findings"]]
    assert korean["observations"] != english["observations"]


def test_the_table_is_korean_too():
    shown = run("test", "candy", *[SOLUTIONS / "candy/right.c"] * 2, "--max-size", 3, "--lang",
                "ko").stdout
    assert shown.startswith("소스") and shown.count("맞았습니다") == 2
