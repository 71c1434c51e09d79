"""Which release of Dominopress this is."""

import tomllib
from importlib.metadata import version
from pathlib import Path


def release() -> str:
    project = Path(__file__).parents[2] / "pyproject.toml"
    if project.exists():
        return str(tomllib.loads(project.read_text())["project"]["version"])
    return version("dominopress")
