"""The real pip, uv and pre-commit, on a PATH with no Rust."""

import json
import os
import shutil
import sys

from mock_release import TAG, WHEEL, HostedTest, run
from ready_program import CHECKOUT, version

WITHOUT_RUST = os.pathsep.join(it for it in os.get_exec_path() if not shutil.which("cargo", path=it))


class Installers(HostedTest):
    def setUp(self) -> None:
        super().setUp()
        # A system's Rust may lie beside git, so the other programs of such folders are linked one by one.
        links = self.folder / "links"
        links.mkdir()
        for name in ["git", "sh", "uname"]:
            (links / name).symlink_to(str(shutil.which(name)))
        self.env = {
            "PATH": f"{WITHOUT_RUST}{os.pathsep}{links}",
            "PYTHONPATH": "",
            "MATURIN_NO_INSTALL_RUST": "1",
            "PRE_COMMIT_HOME": str(self.folder / "pre-commit"),
            "UV_CACHE_DIR": str(self.folder / "uv-cache"),
            "UV_TOOL_DIR": str(self.folder / "uv-tools"),
            "UV_TOOL_BIN_DIR": str(self.folder / "bin"),
        }

    def test_pip_installs_the_wheels_file(self) -> None:
        run(sys.executable, "-m", "venv", "--without-pip", self.folder / "fresh")
        run("pip", "--python", self.folder / "fresh/bin/python", "install", "--no-index", WHEEL, env=self.env)
        for command in ["init trial", "check trial --deny warnings", "simulate trial --conversations 100"]:
            output = run(self.folder / "fresh/bin/townstead", *command.split(), cwd=self.folder, env=self.env)
        self.assertIn("100 conversations", output)

    def test_uv_installs_the_wheels_address(self) -> None:
        address = f"{self.host}/owner/name/releases/download/{TAG}/{WHEEL.name}"
        run("uv", "tool", "install", "--no-index", "--python", sys.executable, address, cwd=self.folder, env=self.env)
        self.assertEqual(run(self.folder / "bin/townstead", "--version"), f"townstead {version()}\n")

    def test_both_hooks_run(self) -> None:
        pack = self.new_pack()
        hooks = {"repo": self.address, "rev": TAG, "hooks": [{"id": "townstead"}, {"id": "townstead-fix"}]}
        (pack / ".pre-commit-config.yaml").write_text(json.dumps({"repos": [hooks]}))
        lines = pack / "data/mypack/dialogue_line/hail.json"
        lines.write_text('{"schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": {"a": "Ho, {Other}."}}')
        run("git", "add", "-A", cwd=pack)
        self.assertIn("stray-braces", run("pre-commit", "run", "townstead", cwd=pack, env=self.env, status=1))
        self.assertIn("modified", run("pre-commit", "run", "townstead-fix", cwd=pack, env=self.env, status=1))
        self.assertIn("{other}", lines.read_text())
        run("git", "add", "-A", cwd=pack)
        self.assertEqual(run("pre-commit", "run", cwd=pack, env=self.env).count("Passed"), 2)

    def test_with_no_release_maturin_builds_the_wheel(self) -> None:
        shutil.rmtree(self.assets)
        run("git", "clone", "-q", self.address, "clone", cwd=self.folder)
        env = {"CARGO": str(CHECKOUT / "packaging/tests/cargo-built"), "CARGO_TARGET_DIR": str(self.folder)}
        env |= {"PYTHONPATH": "", "MATURIN_PEP517_ARGS": "--compression-method stored"}
        output = run("pip", "wheel", "--verbose", "--no-build-isolation", "./clone", cwd=self.folder, env=env)
        self.assertRegex(output, "SHA256SUMS could not be downloaded: .*404.* Building townstead with Rust instead")
        self.assertEqual(len(list(self.folder.glob("townstead-*.whl"))), 1)
