"""A repository and its release, made by the real scripts and served from this computer as GitHub serves them."""

from __future__ import annotations

import functools
import http.server
import os
import shutil
import subprocess
import tempfile
import threading
import unittest
import zipfile
from pathlib import Path

from ready_program import CHECKOUT, SOURCES, version

# packaging/test-release has put the Linux wheel here.
RELEASE = Path(os.environ["TOWNSTEAD_RELEASE"])
WHEEL = next(RELEASE.glob("*linux*.whl"))
OTHER_WHEELS = {"win_amd64": "townstead.exe", "macosx_11_0_arm64": "townstead", "macosx_10_12_x86_64": "townstead"}
TAG = f"v{version()}"
GIT = ["git", "-c", "user.name=Writer", "-c", "user.email=writer@example.org", "-c", "commit.gpgsign=false"]


def run(*command: str | Path, cwd: Path = CHECKOUT, env: dict[str, str] | None = None, status: int = 0) -> str:
    ran = subprocess.run(
        command, cwd=cwd, env=os.environ | (env or {}), capture_output=True, text=True, timeout=300, check=False
    )
    assert ran.returncode == status, f"{command} ended with {ran.returncode}:\n{ran.stdout}{ran.stderr}"
    return ran.stdout + ran.stderr


def write_wheel(path: Path, program: str, contents: str) -> None:
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(f"townstead-{version()}.data/scripts/{program}", contents)


@functools.cache
def release() -> Path:
    """Only the program for Linux is real. Each of the others is a text that names its system."""
    for tag, program in OTHER_WHEELS.items():
        write_wheel(RELEASE / f"townstead-{version()}-py3-none-{tag}.whl", program, tag)
    (RELEASE / "townstead.html").write_text("A page.")
    run(CHECKOUT / "packaging/assemble-release", RELEASE)
    return RELEASE


@functools.cache
def repository() -> Path:
    """The checkout as it is now, committed and tagged, without its tests and manual."""
    folder = RELEASE.with_name("repository")
    folder.mkdir()
    others = ["action.yml", "pyproject.toml", "packaging", "benches", "README.md", ".pre-commit-hooks.yaml"]
    files = run("git", "ls-files", "--cached", "--others", "--exclude-standard", *SOURCES, *others).splitlines()
    run("cp", "--parents", *filter(lambda it: (CHECKOUT / it).exists(), files), folder)
    for command in ["init -q", "add -A", "commit -qm release", f"tag {TAG}", "gc -q", "update-server-info"]:
        run(*GIT, *command.split(), cwd=folder)
    return folder


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class HostedTest(unittest.TestCase):
    """Gives each test an empty folder, and a copy of the release that it may spoil."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        site = self.folder / "site"
        self.assets = site / "owner/name/releases/download" / TAG
        shutil.copytree(release(), self.assets, ignore=shutil.ignore_patterns("*.vsix", "*.tar.gz", "*.zip"))
        (site / "owner/name.git").symlink_to(repository() / ".git")
        handler = functools.partial(QuietHandler, directory=str(site))
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        self.addCleanup(server.shutdown)
        self.host = f"http://127.0.0.1:{server.server_port}"
        self.address = f"{self.host}/owner/name.git"

    def new_pack(self) -> Path:
        pack = self.folder / "mypack"
        run(os.environ["TOWNSTEAD_BINARY"], "init", pack)
        run("git", "init", "-q", cwd=pack)
        return pack
