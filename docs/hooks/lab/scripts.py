"""The laboratory's scripts and style sheet, bundled with the npm packages that they import."""

import json
from pathlib import Path

from hooks import DOCS
from hooks.lab.cache import cached, digest
from hooks.npm import package
from hooks.programs import run

SOURCES = DOCS / "assets" / "lab"
# A page loads the first two; the others are fetched when they are first needed.
_ENTRIES = ("main.js", "lab.css", "editor.js", "chart.js", "tex.js", "worker.js")


def scripts() -> Path:
    """Return a folder with one file for each entry. Its name follows its content."""
    recipe = [Path(__file__), DOCS / "package.json", *sorted(SOURCES.glob("[!.]*"))]
    return cached(f"scripts-{digest(*(file.read_bytes() for file in recipe))}", _make)


def _make(folder: Path) -> None:
    for name in json.loads((DOCS / "package.json").read_bytes())["dependencies"]:
        package(name)
    report = folder / "report.json"
    options = ["--bundle", "--minify", "--format=esm", f"--outdir={folder}", f"--metafile={report}"]
    esbuild = package("esbuild") / "bin" / "esbuild"
    run("bundle docs/assets/lab/", "node", esbuild, *(SOURCES / e for e in _ENTRIES), *options)
    outputs = json.loads(report.read_bytes())["outputs"].values()
    report.unlink()
    bundled = [DOCS / path for output in outputs for path in output["inputs"]]
    (folder / "LICENSES.txt").write_text(_licenses(bundled), encoding="utf-8")


def _licenses(bundled: list[Path]) -> str:
    texts = {
        folder.as_posix().rpartition("node_modules/")[2]: file.read_text(encoding="utf-8")
        for folder in {parent for path in bundled for parent in path.parents}
        if "node_modules" in folder.parts
        for file in folder.glob("LICENSE*")
    }
    texts["pyodide"] = "Mozilla Public License 2.0. Source: https://github.com/pyodide/pyodide\n"
    return "\n".join(f"== {name} ==\n\n{texts[name]}" for name in sorted(texts))
