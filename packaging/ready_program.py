"""Gets the released program that was built from exactly the sources of this checkout.

The GitHub action runs this file, and pip and pre-commit reach it through wheel_backend.py. It uses only Python's own
library, because it runs before anything is installed.
"""

from __future__ import annotations

import argparse
import hashlib
import http.client
import io
import platform
import re
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
# All that goes into the program.
SOURCES = ["Cargo.lock", "Cargo.toml", "base", "build.rs", "schemas", "src", "templates"]
WHEEL_TAGS = {
    ("Darwin", "arm64"): r"macosx_\w+_arm64",
    ("Darwin", "x86_64"): r"macosx_\w+_x86_64",
    ("Linux", "x86_64"): r"[\w.]*linux\w*_x86_64",
    ("Windows", "AMD64"): "win_amd64",
}


class Unavailable(Exception):
    """Why there is no ready program. The caller builds one instead."""


def version() -> str:
    return str(re.findall(r'^version = "(.+)"', (CHECKOUT / "Cargo.toml").read_text("utf-8"), re.MULTILINE)[0])


def sources_hash() -> str:
    """Tells versions apart where the number does not, since every commit after a release keeps its number."""
    paths = (path for name in SOURCES for path in [CHECKOUT / name, *CHECKOUT.glob(f"{name}/**/*")])
    names = sorted(path.relative_to(CHECKOUT).as_posix() for path in paths if path.is_file())
    return sha256("".join(f"{sha256((CHECKOUT / name).read_bytes())}  {name}\n" for name in names).encode())


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def origin() -> str:
    """The address that this checkout was cloned from, if it is a clone. A repository around it does not count."""
    command = ["git", "config", "--file", str(CHECKOUT / ".git/config"), "remote.origin.url"]
    try:
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout.strip()
    except OSError:
        return ""


def web_address(repository: str) -> str:
    """The repository's web page, with no user name or password."""
    repository = repository.rstrip("/").removesuffix(".git")
    if match := re.fullmatch(r"(https?://)(?:[^/]*@)?(.+)", repository):
        return match[1] + match[2]
    if match := re.fullmatch(r"ssh://(?:[^/]*@)?([^/:]+)(?::\d+)?/(.+)|\w+@([^/:]+):(.+)", repository):
        return "https://" + "/".join(filter(None, match.groups()))
    raise Unavailable("This copy does not come from a web address, so it has no releases.")


def download(address: str) -> bytes:
    try:
        with urllib.request.urlopen(address, timeout=30) as response:
            return bytes(response.read())
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise Unavailable(f"{address} could not be downloaded: {error}.") from error


def fetch_wheel(repository: str) -> tuple[str, bytes]:
    """The name and the contents of the release's wheel for this computer."""
    system = (platform.system(), platform.machine())
    if system not in WHEEL_TAGS:
        raise Unavailable(f"Releases have no program for {' on '.join(system)}.")
    release = f"{web_address(repository)}/releases/download/v{version()}"
    listing = download(f"{release}/SHA256SUMS").decode(errors="replace")
    checksums = {name: checksum for checksum, name in re.findall(r"^(\w{64})  (\S+)$", listing, re.MULTILINE)}

    def checked(pattern: str) -> tuple[str, bytes]:
        name = next((name for name in checksums if re.fullmatch(pattern, name)), None)
        if name is None:
            raise Unavailable(f"The release v{version()} lacks a file that {' on '.join(system)} needs.")
        contents = download(f"{release}/{name}")
        if sha256(contents) != checksums[name]:
            raise Unavailable(f"{release}/{name} does not match its checksum.")
        return name, contents

    if checked("SOURCES")[1].strip() != sources_hash().encode():
        raise Unavailable(f"The release v{version()} was built from other sources than these.")
    return checked(rf"townstead-[\w.+]+-py3-none-{WHEEL_TAGS[system]}\.whl")


def install(repository: str, folder: Path) -> None:
    name = "townstead.exe" if platform.system() == "Windows" else "townstead"
    program = folder.resolve() / name
    with zipfile.ZipFile(io.BytesIO(fetch_wheel(repository)[1])) as wheel:
        folder.mkdir(parents=True, exist_ok=True)
        program.write_bytes(wheel.read(next(it for it in wheel.namelist() if it.endswith(f".data/scripts/{name}"))))
    program.chmod(0o755)
    try:
        answer = subprocess.run([program, "--version"], capture_output=True, check=False).stdout
    except OSError:
        answer = b""
    if answer.split() != [b"townstead", version().encode()]:
        program.unlink()
        raise Unavailable(f"The released program does not start here as townstead {version()}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("version", help="print the version in Cargo.toml")
    commands.add_parser("sources", help="print the hash of the sources")
    installing = commands.add_parser("install", help="put the program into a folder, or say why not and fail")
    installing.add_argument("folder", type=Path)
    installing.add_argument("--repository", default="", help="where this checkout comes from, if it is not a clone")
    arguments = parser.parse_args()
    if arguments.command == "install":
        try:
            install(origin() or arguments.repository, arguments.folder)
        except Unavailable as reason:
            sys.exit(str(reason))
    else:
        # With no line end, which on Windows would leave a carriage return in a shell's variable.
        print(version() if arguments.command == "version" else sources_hash(), end="")


if __name__ == "__main__":
    main()
