"""The shape of the source tree, as docs/architecture.md gives it."""
import graphlib
import re
from pathlib import Path

from program import ROOT

SOURCES = [path for path in (ROOT / "src").rglob("*.?pp") if "embedded" not in path.parts]


def part_of(path):
    """Such as judge/verdict, or solve/puzzles/candy."""
    folders = Path(path).parts[:-1]
    return "/".join(folders[:3 if "puzzles" in folders else 2])


def includes():
    graph = {}
    for path in SOURCES:
        found = re.findall(r'#include "((?:base|solve|judge|host)/\S+)"',
                           path.read_text(encoding="utf-8"))
        name = part_of(path.relative_to(ROOT / "src"))
        graph.setdefault(name, set()).update(set(map(part_of, found)) - {name})
    return graph


def test_no_folder_includes_one_that_includes_it():
    assert "judge/explain" in graphlib.TopologicalSorter(includes()).static_order()


def test_the_solving_half_knows_nothing_of_the_judge():
    for name, others in includes().items():
        if name.startswith(("base", "solve")):
            assert [one for one in others if one.startswith(("judge", "host"))] == [], name


def test_the_judges_logic_knows_no_machine_no_words_and_no_boards():
    graph = includes()
    for name in ("run", "input", "function", "limits", "problem", "verdict", "explain"):
        assert graph[f"judge/{name}"] <= {"base", "judge/run", "judge/input", "judge/problem",
                                          "judge/function", "judge/limits", "judge/verdict"}, name


def test_every_folder_is_described():
    page = (ROOT / "docs/architecture.md").read_text()
    folders = {"/".join(name.split("/")[:2]) for name in includes()}
    assert [name for name in sorted(folders) if f"`src/{name}/" not in page] == []
