"""The npm packages pinned in docs/package.json, installed on first use."""

import json
from pathlib import Path

from hooks import DOCS
from hooks.programs import run

_OPTIONS = ("--no-audit", "--no-fund", "--no-package-lock", "--ignore-scripts")


def package(name: str) -> Path:
    """Return the folder of a pinned package, installing it unless that version is there."""
    folder = DOCS / "node_modules" / name
    manifest = folder / "package.json"
    pinned = json.loads((DOCS / "package.json").read_bytes())["dependencies"][name]
    if not manifest.exists() or json.loads(manifest.read_bytes())["version"] != pinned:
        run("install docs/package.json", "npm", "install", *_OPTIONS)
    return folder
