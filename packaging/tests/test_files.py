"""The files of a release, and the crate."""

import json
import os
import re
import tempfile
import unittest
import zipfile
from pathlib import Path

from mock_release import release, run
from ready_program import CHECKOUT, SOURCES, version


class Release(unittest.TestCase):
    def test_every_file_has_a_checksum(self) -> None:
        checked = re.findall(r"(.+): OK", run("sha256sum", "--check", "--strict", "SHA256SUMS", cwd=release()))
        self.assertCountEqual([*checked, "SHA256SUMS"], os.listdir(release()))

    def test_the_manual_names_exactly_the_files_that_are_made(self) -> None:
        manual = (CHECKOUT / "docs/installing.md").read_text()
        named = set(re.findall(r"`(townstead[\w-]*\.(?:zip|tar\.gz|vsix|html))`", manual))
        self.assertEqual(named, {it.name for it in release().glob("townstead*") if it.suffix != ".whl"})

    def test_each_system_gets_its_own_program(self) -> None:
        for archive, path, tag in [
            ("townstead-x86_64-pc-windows-msvc.zip", "townstead-x86_64-pc-windows-msvc/townstead.exe", b"win_amd64"),
            ("townstead-win32-x64.vsix", "extension/bin/townstead.exe", b"win_amd64"),
            ("townstead-darwin-arm64.vsix", "extension/bin/townstead", b"macosx_11_0_arm64"),
            ("townstead-darwin-x64.vsix", "extension/bin/townstead", b"macosx_10_12_x86_64"),
        ]:
            self.assertEqual(zipfile.Path(release() / archive, path).read_bytes(), tag)

    def test_the_extension_has_the_programs_version(self) -> None:
        manifest = zipfile.Path(release() / "townstead-linux-x64.vsix", "extension/package.json").read_bytes()
        self.assertEqual(json.loads(manifest)["version"], version())

    def test_the_linux_archive_runs_its_sample(self) -> None:
        name, folder = "townstead-x86_64-unknown-linux-musl", Path(self.enterContext(tempfile.TemporaryDirectory()))
        run("tar", "-xzf", release() / f"{name}.tar.gz", cwd=folder)
        self.assertIn("Read it again", run("./townstead", "sample", "samples/highfold", cwd=folder / name))


def embedded() -> set[str]:
    """The project's files that the compiler read when it last built the library."""
    lists = sorted(Path(os.environ["TOWNSTEAD_DEPS"]).glob("townstead-*.d"), key=os.path.getmtime, reverse=True)
    newest = next(text for text in map(Path.read_text, lists) if ".rlib:" in text)
    paths = (
        Path(CHECKOUT, it.replace("\\ ", " ")).resolve() for it in re.findall(r"^([^#\n].*):$", newest, re.MULTILINE)
    )
    return {str(it.relative_to(CHECKOUT)) for it in paths if it.is_relative_to(CHECKOUT) and it.is_file()}


class Crate(unittest.TestCase):
    def test_the_hash_of_the_sources_covers_all_that_is_compiled(self) -> None:
        self.assertIn("src/lib.rs", embedded())
        self.assertEqual([it for it in embedded() if it.split("/")[0] not in SOURCES], [])

    def test_it_has_the_sources_and_nothing_large_or_needless(self) -> None:
        listed = set(run("cargo", "package", "--list", "--locked", "--allow-dirty", "--quiet").splitlines())
        needed = embedded() | set(run("git", "ls-files", *SOURCES).splitlines())
        self.assertEqual(needed - listed, set())
        made_by_cargo = [".cargo_vcs_info.json", "Cargo.toml.orig"]
        others = ["CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT", "README.md", *made_by_cargo]
        self.assertEqual([it for it in listed if it.split("/")[0] not in SOURCES + others], [])
        sizes = {it: (CHECKOUT / it).stat().st_size for it in listed.difference(made_by_cargo)}
        self.assertEqual([it for it, size in sizes.items() if size > 250_000], [])
        self.assertLess(sum(sizes.values()), 10_000_000)
