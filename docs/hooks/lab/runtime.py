"""Python and NumPy for the browser: fetched and packed once."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hooks.lab.cache import cached, digest
from hooks.npm import package
from hooks.programs import run

# The platform and the Python are those of the Pyodide in docs/package.json.
NUMPY = (
    "numpy==2.6.0",
    "--python-platform=wasm32-pyemscripten_2026_0",
    "--python-version=3.14",
)
_HERE = Path(__file__).parent
_AS_THEY_ARE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")


def runtime() -> Path:
    """Return a folder with all that Pyodide loads, and numpy.zip. Its name follows its content."""
    recipe = [_HERE / name for name in ("runtime.py", "pack.mjs", "pack.py", "archive.py")]
    recipe.append(package("pyodide") / "package.json")
    return cached(f"python-{digest(*(file.read_bytes() for file in recipe))}", _make)


def _make(folder: Path) -> None:
    for name in _AS_THEY_ARE:
        shutil.copyfile(package("pyodide") / name, folder / name)
    with TemporaryDirectory() as numpy:
        install = ["pip", "install", "--no-deps", "--only-binary=:all:", "--target", numpy, *NUMPY]
        run("fetch NumPy for the browser", sys.executable, "-m", "uv", *install)
        run("pack Python for the browser", "node", _HERE / "pack.mjs", numpy, folder)
