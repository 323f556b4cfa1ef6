"""A book of a few pages in a folder of its own, built by the real machinery."""

import os
import re
import shutil
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

from bs4 import BeautifulSoup
from hooks import DOCS
from hooks.bilingual import record
from hooks.bilingual.pages import page_pairs
from hooks.npm import package

from .warm_mkdocs import warm_mkdocs

ROOT = DOCS.parent
BEYOND_THE_CORE = ("adversaries", "checks", "cli", "experiments", "forecasts", "theorems")


def environment(**variables):
    """The test's own environment, less what would change a build, plus `variables`."""
    ours = ("BOOK_PAGES", "SITE_URL", "REPO_URL")
    kept = {name: value for name, value in os.environ.items() if name not in ours}
    fixed = {"NO_MKDOCS_2_WARNING": "1", "PYTHONUTF8": "1", "BOOK_DOWNLOADS": "off"}
    return kept | fixed | variables


def sections(**code):
    """The text of an examples or exercises file; `x_check` becomes the section `x-check`."""
    return "".join(
        f"# --8<-- [start:{name}]\n{textwrap.dedent(text).strip()}\n# --8<-- [end:{name}]\n"
        for name, text in ((name.replace("_", "-"), text) for name, text in code.items())
    )


def block(code, options=""):
    """A fence that runs."""
    return f'```python exec="on" {options}'.strip() + f"\n{code}\n```\n"


@dataclass
class Build:
    returncode: int
    log: str
    site: Path

    @property
    def complaints(self):
        """Each warning or error that the build logged, whole."""
        records = re.split(r"(?m)^(?=(?:DEBUG|INFO|WARNING|ERROR) +-)", self.log)
        return [record for record in records if record.startswith(("WARNING", "ERROR"))]

    def html(self, url):
        """The page at a URL such as `zh/chapter/`."""
        return BeautifulSoup((self.site / url / "index.html").read_bytes(), "html.parser")


def fresh_mkdocs(arguments, cwd, env):
    """Return the exit status and the output of the command, run in a new interpreter."""
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", *arguments],
        cwd=cwd,
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    return done.returncode, done.stdout


def build(root, site, *flags, fresh=False, **variables):
    """Run `mkdocs build --strict` in `root`; if `fresh`, in a new interpreter, which is slower."""
    run = fresh_mkdocs if fresh else warm_mkdocs
    arguments = ["build", "--strict", "--site-dir", site, *flags]
    return Build(*run(arguments, root, environment(**variables)), site)


class TinyBook:
    """Has only the core of the library unless `whole`: every build reads and packs all of it."""

    def __init__(self, root, whole=False):
        self.root = root
        self.docs = root / "docs"
        self.names = []
        half_written = shutil.ignore_patterns("*.pyc.*")  # bytecode, by another worker
        unused = shutil.ignore_patterns("*.pyc.*", *BEYOND_THE_CORE)
        shutil.copytree(ROOT / "src", root / "src", ignore=half_written if whole else unused)
        for folder in ("docs/hooks", "docs/overrides", "docs/assets"):
            shutil.copytree(ROOT / folder, root / folder, ignore=half_written)
        shutil.copy(ROOT / "mkdocs.yml", root / "real.yml")
        shutil.copy(DOCS / "package.json", self.docs)
        (self.docs / "node_modules").symlink_to(package("katex").parent)
        self.page("index", "Welcome.", "欢迎。")
        self.page("chapter", "A chapter.", "一章。")

    def write(self, path, text):
        """Write a file below docs/."""
        file = self.docs / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text), encoding="utf-8")

    def page(self, name, english, chinese=None):
        """Write a page in both languages, under a heading; list it and confirm its translation."""
        for language, title, body in (("en", name, english), ("zh", "标题", chinese or english)):
            self.write(f"{language}/{name}.md", f"# {title} {{#top}}\n\n{textwrap.dedent(body)}\n")
        if name not in self.names:
            self.names.append(name)
        nav = ", ".join(f"{name}.md" for name in self.names)
        (self.root / "mkdocs.yml").write_text(f"INHERIT: real.yml\nnav: [{nav}]\n")
        [pair] = (pair for pair in page_pairs(self.docs) if pair.name == name)
        record.replace(pair.path, record.stamped(pair.path, pair.english()))

    @property
    def variables(self):
        """Environment variables that make the pages import this book's copy of the library."""
        return {"PYTHONPATH": str(self.root / "src")}

    def build(self, *flags, site="site", **variables):
        return build(self.root, self.root / site, *flags, **self.variables, **variables)
