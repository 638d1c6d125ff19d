import json
import signal
import subprocess

import pytest
from program import GRIDMAX, Terminal, as_json, output, refusal, run

LONG_GAME = ("--turns", 30)


@pytest.fixture(name="board")
def long_board(tmp_path):
    (tmp_path / "long.txt").write_text(output("gen", "garage", "--size", 15, *LONG_GAME))
    return tmp_path / "long.txt"


def test_an_unproven_score_is_said_to_be_so_and_replays(board):
    result = run("solve", "garage", board, *LONG_GAME, "--time-limit", 0.2, "--json")
    found = json.loads(result.stdout)
    assert result.returncode == 0 and not found["optimal"] and "not proven" in result.stderr
    moves = " ".join(move["move"] for move in found["moves"])
    assert int(output("score", "garage", board, *LONG_GAME, "--moves", moves)) == found["score"]


def test_a_proof_ends_the_search_early():
    found = as_json("solve", "samegame", "examples/samegame.txt", "--time-limit", 100000)
    assert (found["score"], found["bonus"], found["optimal"]) == (1020, 1000, True)


def test_ctrl_c_prints_the_best_so_far(board):
    with Terminal("solve", "garage", board, *LONG_GAME) as terminal:
        assert "positions a second" in terminal.read(until="--time-limit")
        terminal.process.send_signal(signal.SIGINT)
        assert int(terminal.read().split()[-1]) > 0
        assert terminal.process.wait() == 130


def test_a_long_limit_does_not_delay_the_first_play(tmp_path):
    (tmp_path / "board.txt").write_text(output("gen", "samegame", "--size", 15))
    with Terminal("solve", "samegame", tmp_path / "board.txt", "--time-limit", 3600) as terminal:
        assert "not known" not in terminal.read(until="positions a second")
        terminal.process.send_signal(signal.SIGINT)
        assert int(terminal.read().split()[-1]) > 0


@pytest.mark.parametrize("puzzle", ["candy", "tetromino"])
def test_ctrl_c_gives_the_best_of_the_rows_that_a_pipe_has_sent(puzzle):
    board = output("gen", puzzle, "--size", 2000)
    with subprocess.Popen([GRIDMAX, "solve", puzzle, "--json"], text=True, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(board[:len(board) // 2])  # far more than a pipe holds
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        found = json.loads(process.stdout.read())
        assert "not proven best" in process.stderr.read()
    assert (process.returncode, found["optimal"]) == (130, False)
    earned = int(output("score", puzzle, "--moves", found["moves"][0]["move"], stdin=board))
    assert earned >= found["score"] > 0


def test_samegame_is_no_contest_problem(tmp_path):
    for words in (["validate"], ["test", "--", "cat"], ["export", tmp_path / "out"]):
        assert "not a contest problem" in refusal(words[0], "samegame", *words[1:])


@pytest.mark.parametrize("puzzle, board, known, score", [
    ("garage", "examples/garage.txt", "1,1", 36), ("candy", "examples/candy.txt", "2,1-2,2", 4)])
def test_a_known_play_does_not_hinder_a_proof(puzzle, board, known, score):
    found = as_json("solve", puzzle, board, "--known", known)
    assert (found["score"], found["optimal"]) == (score, True)


def test_a_known_play_is_never_lowered(board):
    good = as_json("solve", "garage", board, *LONG_GAME, "--time-limit", 0.3)
    known = " ".join(move["move"] for move in good["moves"])
    again = as_json("solve", "garage", board, *LONG_GAME, "--time-limit", 1e-6, "--known", known)
    assert again["score"] >= good["score"]
    assert run("solve", "garage", board, *LONG_GAME, "--known", "99,1").returncode == 1


def test_a_line_that_claims_a_vast_board_is_refused_once_its_first_row_is_too_long():
    result = run("solve", "tetromino", stdin="100000 100000 " + "1 " * 200_000)
    assert result.returncode == 2 and "row 1 has over 100000 numbers" in result.stderr
