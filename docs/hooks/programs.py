"""Run the other programs that a build needs."""

import shutil
import subprocess
from pathlib import Path

from mkdocs.exceptions import PluginError

from hooks import DOCS


def run(purpose: str, program: str, *arguments: str | Path) -> None:
    """Run Python, or a program that comes with Node.js, in docs/. A failure stops the build."""
    path = shutil.which(program)
    if path is None:
        raise PluginError(f"The book needs {program} to {purpose}: install Node.js.")
    done = subprocess.run([path, *arguments], cwd=DOCS, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise PluginError(f"Could not {purpose}:\n{done.stderr[-3000:]}")
