"""Runs each `console` block of the docs. A line of "..." stands for any lines.

A command must end with status 0, unless it has a comment such as "# status 1".
"""
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from program import GRIDMAX, ROOT, environment

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
BLOCKS = [pytest.param(block, id=page.name) for page in sorted(PAGES)
          for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S)]


@pytest.mark.parametrize("block", BLOCKS)
def test_example(block, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = f"{Path(GRIDMAX).parent}:{environment()['PATH']}"
    for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
        command, *lines = example.splitlines()
        result = subprocess.run(["bash", "-o", "pipefail", "-c",
                                 command.replace("scripts/run", "gridmax")],
                                text=True, cwd=tmp_path, env=environment(PATH=path),
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=300)
        shown = result.stdout
        assert result.returncode == int(command.partition("# status ")[2] or 0), command
        pattern = "".join(r"(.*\n)*?" if line == "..." else re.escape(line) + r" *\n"
                          for line in lines)
        assert re.fullmatch(pattern, shown), f"$ {command}\n{shown}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
