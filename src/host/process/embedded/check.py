"""Fails if this Python would refuse to run the file that it is given. It runs none of it."""
import sys

name = sys.argv[1]
with open(name, "rb") as file:
    source = file.read()
sys.tracebacklimit = 0
compile(source, name, "exec")

try:
    source.decode("utf-8")
except UnicodeDecodeError:
    # compile() passes over a comment's bytes, and the reader of a script does not, by rules that
    # change with the version. So that reader is given a copy whose last line cannot be compiled.
    import subprocess
    copy = "gridmax_copy.py"
    with open(copy, "wb") as draft:
        draft.write(source + b"\n\nreturn\n")
    said = subprocess.run([sys.executable, "-S", copy], stderr=subprocess.PIPE).stderr
    if b"SyntaxError" in said and b"outside function" not in said:
        sys.exit(said.decode("utf-8", "replace").replace(copy, name).rstrip())
