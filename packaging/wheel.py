"""Packs a built program as a wheel, so that pip and pipx can install it as a command."""
import argparse
import base64
import hashlib
import zipfile
from pathlib import Path

METADATA = "Metadata-Version: 2.1\nName: gridmax\nSummary: Tells why a contest solution is wrong\n"


def record_line(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(data)}\n"


def write_wheel(program: Path, notices: list[Path], version: str, platform: str, out: Path) -> Path:
    name = f"gridmax-{version}"
    tags = "".join(f"Tag: py3-none-{one}\n" for one in platform.split("."))
    files = {
        f"{name}.data/scripts/{program.name}": program.read_bytes(),
        f"{name}.dist-info/METADATA": f"{METADATA}Version: {version}\n".encode(),
        f"{name}.dist-info/WHEEL":
            f"Wheel-Version: 1.0\nGenerator: gridmax\nRoot-Is-Purelib: false\n{tags}".encode(),
        **{f"{name}.dist-info/licenses/{one.name}": one.read_bytes() for one in notices}}
    record = f"{name}.dist-info/RECORD"
    files[record] = ("".join(record_line(*one) for one in files.items()) + f"{record},,\n").encode()
    wheel = out / f"{name}-py3-none-{platform}.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (0o100755 if "/scripts/" in path else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return wheel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "version", "platform":
        parser.add_argument(name)
    for name in "out", "program":
        parser.add_argument(name, type=Path)
    parser.add_argument("notices", type=Path, nargs="+")
    given = parser.parse_args()
    print(write_wheel(given.program, given.notices, given.version, given.platform, given.out))


main()
