"""Runs the packaged gridmax.exe under Wine. scripts/test-windows sets that up."""
import json
import os
import subprocess
import zipfile
from pathlib import Path

import pytest

TOOLS = Path(os.environ["WINDOWS_TOOLS"])
USUAL_PATH = (TOOLS, TOOLS / "Library/mingw-w64/bin")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, home):
        self.home = home
        self.program = home / "gridmax.exe"

    def run(self, *words, stdin=b"", path=USUAL_PATH):
        folders = ";".join(map(windows_path, path))
        variables = {"WINEPATH": folders, "CC": "", "CXX": "", "TMP": windows_path(self.home),
                     "TEMP": windows_path(self.home)}
        return subprocess.run(["wine", self.program, *map(str, words)], input=stdin, cwd=self.home,
                              capture_output=True, env={**os.environ, **variables}, timeout=400)

    def judge(self, name, source, *flags, **options):
        """The report on a Candy solution. The scale is for Wine, which times by the wall clock."""
        (self.home / name).write_text(source, encoding="utf-8")
        limit = () if "--time-limit" in flags else ("--time-scale", 10)
        study = () if "--study" in flags else ("--study", 0)
        result = self.run("test", "candy", name, "--json", "--fresh", *limit, *study, *flags,
                          **options)
        assert result.returncode in (0, 1), result.stderr.decode()
        return json.loads(result.stdout)


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    home = tmp_path_factory.mktemp("package") / "내 문서 (1)"
    zipfile.ZipFile(os.environ["GRIDMAX_ZIP"]).extractall(home)
    return Windows(home)
