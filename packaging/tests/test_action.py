"""Where the action gets its program. Its own steps run here, with a mock of GitHub's runner, its cache and cargo."""

import os
import re
import shutil
import unittest
from pathlib import Path
from unittest import mock

import yaml

from mock_release import OTHER_WHEELS, WHEEL, HostedTest, run, write_wheel
from ready_program import Unavailable, fetch_wheel, version, web_address

CARGO = """#!/bin/bash
mkdir -p "${!#}/bin" && ln -s "$TOWNSTEAD_BINARY" "${!#}/bin/townstead"
"""


class Action(HostedTest):
    def setUp(self) -> None:
        super().setUp()
        self.pack = self.new_pack()
        # This is where the workflow of `townstead init` puts it.
        self.action = self.pack / ".townstead"
        run("git", "clone", "-q", self.address, self.action)
        self.cache: dict[str, Path] = {}
        (self.folder / "cargo").write_text(CARGO)
        (self.folder / "cargo").chmod(0o755)

    def job(self, repository: str = "") -> tuple[list[str], str]:
        """Runs the steps for a push. Gives the ids of those that ran, and the log."""
        action = yaml.safe_load((self.action / "action.yml").read_text())
        temp = Path(run("mktemp", "-d", "-p", self.folder).strip())
        values = {f"inputs.{name}": it["default"] for name, it in action["inputs"].items()}
        values |= {"github.action_path": str(self.action), "github.action_repository": repository}
        env = {"RUNNER_TEMP": str(temp), "RUNNER_OS": "Linux", "RUNNER_ARCH": "X64", "GITHUB_SERVER_URL": self.host}
        env |= {"GITHUB_OUTPUT": str(temp / "output"), "GITHUB_PATH": str(temp / "path"), "PYTHONPATH": ""}
        (temp / "path").touch()

        def fill(text: str) -> str:
            return re.sub(r"\$\{\{ (\S+) \}\}", lambda it: str(values[it[1]]), text)

        def holds(condition: str) -> bool:
            name, operator, value = condition.split()
            return (str(values.get(name, "")) == value.strip("'")) == (operator == "==")

        ran, log = [], ""
        for step in action["runs"]["steps"]:
            if "if" in step and not all(map(holds, step["if"].split(" && "))):
                continue
            name = step.get("id", "save")
            if "run" in step:
                (temp / "output").write_text("")
                env["PATH"] = os.pathsep.join(
                    [*(temp / "path").read_text().split(), str(self.folder), os.environ["PATH"]]
                )
                own = {key: fill(value) for key, value in step.get("env", {}).items()}
                folder = self.pack / fill(step["working-directory"])
                log += run("bash", "-eo", "pipefail", "-c", step["run"], cwd=folder, env=env | own)
                for key, value in re.findall(r"(\w+)=(.*)", (temp / "output").read_text()):
                    values[f"steps.{name}.outputs.{key}"] = value
            elif "save" in step["uses"]:
                self.cache[fill(step["with"]["key"])] = Path(fill(step["with"]["path"]))
            elif saved := self.cache.get(fill(step["with"]["key"])):
                shutil.copytree(saved, fill(step["with"]["path"]), symlinks=True, dirs_exist_ok=True)
                values[f"steps.{name}.outputs.cache-hit"] = "true"
            values[f"steps.{name}.outcome"] = "success"
            ran.append(name)
            if name == "check":
                break
        return ran, log

    def assert_builds(self, reason: str) -> None:
        ran, log = self.job()
        self.assertEqual(ran, ["ready", "cache", "build", "save", "check"])
        self.assertIn(reason, log)

    def test_a_clone_downloads_its_release(self) -> None:
        self.assertEqual(self.job()[0], ["ready", "check"])

    def test_an_action_named_by_its_repository_downloads_its_release(self) -> None:
        shutil.rmtree(self.action / ".git")
        self.assertEqual(self.job("owner/name")[0], ["ready", "check"])

    def test_a_copy_does_not_ask_the_repository_around_it(self) -> None:
        shutil.rmtree(self.action / ".git")
        run("git", "remote", "add", "origin", self.address, cwd=self.pack)
        self.assert_builds("it has no releases")

    def test_with_no_release_it_builds_once_for_the_same_sources(self) -> None:
        shutil.rmtree(self.assets)
        self.assert_builds("404")
        self.assertEqual(self.job()[0], ["ready", "cache", "check"])
        (self.action / "schemas/new.json").write_text("{}")
        self.assert_builds("404")

    def test_a_later_commit_with_the_same_number_is_built(self) -> None:
        (self.action / "src/main.rs").write_text("fn main() {}")
        self.assert_builds("was built from other sources")

    def test_a_wrong_checksum_is_refused(self) -> None:
        write_wheel(self.assets / WHEEL.name, "townstead", f"#!/bin/sh\necho townstead {version()}")
        self.assert_builds("does not match its checksum")

    def test_a_program_of_another_version_is_refused(self) -> None:
        write_wheel(self.assets / WHEEL.name, "townstead", "#!/bin/sh\necho townstead 0.0.1")
        (self.assets / "SHA256SUMS").write_text(run("sha256sum", "SOURCES", WHEEL.name, cwd=self.assets))
        self.assert_builds("does not start here")


class Systems(HostedTest):
    def fetch(self, system: str, machine: str) -> str:
        with mock.patch("platform.system", return_value=system), mock.patch("platform.machine", return_value=machine):
            return fetch_wheel(self.address)[0]

    def test_each_gets_its_wheel(self) -> None:
        for system, tag in zip([("Windows", "AMD64"), ("Darwin", "arm64"), ("Darwin", "x86_64")], OTHER_WHEELS):
            self.assertEqual(self.fetch(*system), f"townstead-{version()}-py3-none-{tag}.whl")

    def test_the_name_that_the_static_wheel_has_is_found(self) -> None:
        name = f"townstead-{version()}-py3-none-manylinux_2_17_x86_64.manylinux2014_x86_64.musllinux_1_1_x86_64.whl"
        write_wheel(self.assets / name, "townstead", "")
        (self.assets / "SHA256SUMS").write_text(run("sha256sum", "SOURCES", name, cwd=self.assets))
        self.assertEqual(self.fetch("Linux", "x86_64"), name)
        self.assertRaisesRegex(Unavailable, "lacks a file", self.fetch, "Windows", "AMD64")

    def test_an_unknown_one_gets_none(self) -> None:
        self.assertRaisesRegex(Unavailable, "no program for Linux on riscv64", self.fetch, "Linux", "riscv64")


class Addresses(unittest.TestCase):
    def test_each_form_leads_to_the_web_page(self) -> None:
        for address in [
            "https://me:word@host/a/b.git/",
            "git@host:a/b.git",
            "ssh://git@host:22/a/b",
            "https://host/a/b",
        ]:
            self.assertEqual(web_address(address), "https://host/a/b")
        for address in ["", "/home/me/b", "file:///home/me/b", "C:/b"]:
            self.assertRaises(Unavailable, web_address, address)
