"""The build backend of pyproject.toml.

pre-commit always runs `pip install .` in its clone of a hook's repository. Answering with the release's wheel is what
lets the hooks, and `pip install git+URL`, do without Rust.
"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import maturin
from maturin import build_sdist, get_requires_for_build_sdist, get_requires_for_build_wheel

from ready_program import Unavailable, fetch_wheel, origin

# There is no prepare_metadata_for_build_wheel, because maturin's runs cargo.
__all__ = ["build_sdist", "build_wheel", "get_requires_for_build_sdist", "get_requires_for_build_wheel"]


def build_wheel(
    wheel_directory: str, config_settings: dict[str, Any] | None = None, metadata_directory: str | None = None
) -> str:
    try:
        name, contents = fetch_wheel(origin())
    except Unavailable as reason:
        print(f"{reason} Building townstead with Rust instead.", file=sys.stderr)
        return str(maturin.build_wheel(wheel_directory, config_settings, metadata_directory))
    Path(wheel_directory, name).write_bytes(contents)
    return name
