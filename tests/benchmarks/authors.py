"""An author's waits: on a copy of the book, from saving a file to seeing the result; the tests."""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from ..site.support.server import Server
from ..site.support.tiny_book import ROOT, environment
from .book import built
from .report import Row, at_most

CHAPTER, REPEATS = "hedge", 3


def copy_book(root):
    """Copy the sources, and share what is installed."""
    for folder in ("docs", "src"):
        installed = shutil.ignore_patterns("node_modules", "__pycache__")
        shutil.copytree(ROOT / folder, root / folder, ignore=installed)
    shutil.copy(ROOT / "mkdocs.yml", root)
    (ROOT / "docs/node_modules").mkdir(exist_ok=True)
    (root / "docs/node_modules").symlink_to(ROOT / "docs/node_modules")


def new_interpreter(command, root, variables, log):
    """Start as an author does. The tests fork a loaded MkDocs, which would flatter a restart."""
    with log.open("w") as output:
        mkdocs = [sys.executable, "-m", "mkdocs", *command]
        return subprocess.Popen(mkdocs, cwd=root, env=variables, stdout=output, stderr=output)


def seconds(work, *arguments, **keywords):
    start = time.perf_counter()
    work(*arguments, **keywords)
    return time.perf_counter() - start


def edit(server, file, page, change):
    """The median wait until `page` shows the marker that `change` puts into a file below docs/."""
    path, waits = server.root / "docs" / file, []
    original = path.read_text(encoding="utf-8")
    for _ in range(REPEATS):
        marker = f"edited{time.time_ns()}"
        path.write_text(change(original, marker), encoding="utf-8")
        waits.append(seconds(server.wait, lambda marker=marker: marker in server.get(page)))
    return median(waits)


def add_sentence(text, marker):
    return f"{text}\n{marker}，一句新的话。\n" if "。" in text else f"{text}\nNew: {marker}.\n"


def add_print(code, marker):
    """Change the first block, so that all the page's blocks run again."""
    before, start, after = code.partition("]\n")
    return f"{before}{start}print({marker!r})\n{after}"


def waits():
    with TemporaryDirectory() as folder:
        root = Path(folder)
        copy_book(root)
        library = {"PYTHONPATH": str(root / "src")}
        built(root, root / "site", BOOK_PAGES="index", **library)  # installs what is missing
        cold = seconds(built, root, root / "site", **library)
        yield at_most("cold strict build", cold, 90, " s")

        server, starts = Server(root, environment(**library), new_interpreter), []
        for _ in range(1 + REPEATS):  # the first fills the cache
            with server:
                starts.append(seconds(server.wait, lambda: server.get("")))
        yield at_most("restart with nothing changed", median(starts[1:]), 5, " s")

        with server:
            server.wait(lambda: server.get(""))
            example = edit(server, f"examples/{CHAPTER}.py", f"{CHAPTER}/", add_print)
            chinese = edit(server, f"zh/{CHAPTER}.md", f"zh/{CHAPTER}/", add_sentence)
            english = edit(server, f"en/{CHAPTER}.md", f"{CHAPTER}/", add_sentence)
    prose = max(english, chinese)
    gain = cold / prose
    yield at_most("edit to one chapter's example", example, 4, " s")
    yield at_most("prose edit, until the page shows it", prose, 2, " s")
    yield Row("prose edit, against a cold build", f"{gain:.3g}×", "at least 10×", gain >= 10)


def run_tests():
    command = [sys.executable, "-m", "pytest", "-q", "-m", "not browser"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)


def tests():
    waits = [seconds(run_tests) for _ in range(REPEATS)]
    spread = f" ({min(waits):.0f} to {max(waits):.0f})"
    yield at_most('`pytest -m "not browser"`', median(waits), 60, " s", spread)
