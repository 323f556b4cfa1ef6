"""After any edit, `mkdocs serve` holds the bytes and the warnings of a cold build."""

import os
import re
import time
from functools import cache

import pytest

from .support.server import Server
from .support.tiny_book import Build, block, build, environment, sections

# Goes to the log and not to the page, and tells which blocks really ran.
TRACE = "import sys\nprint('ran {}', file=sys.stderr)\n"


def files(site):
    found = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): hash(path.read_bytes()) for path in found}


def last_build(log):
    return log.rpartition("Building documentation...")[2]


def warnings(log):
    log = re.sub(r"(?m)^ran \w+\n", "", log)
    return {complaint.strip() for complaint in Build(0, log, None).complaints}


class Author:
    def __init__(self, book):
        self.book = book
        self.packages = book.root / "packages"
        path = os.pathsep.join([book.variables["PYTHONPATH"], str(self.packages)])
        self.server = Server(book.root, environment(PYTHONPATH=path))
        self.seen = None

    def replace(self, path, old, new):
        file = self.book.root / path
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")

    def sees_a_cold_build(self):
        """Wait until the server agrees with a new cold build, which differs from the last."""
        server = self.server
        variables = server.variables | {"SITE_URL": f"http://{server.host}/"}
        cold = build(self.book.root, self.book.root / "site", "--no-strict", **variables)
        assert cold.returncode == 0, cold.log
        expected = files(cold.site), warnings(cold.log)
        assert expected != self.seen, "the edit changed nothing, so it tests nothing"
        self.sees(expected)
        return cold

    def sees(self, expected):
        served_after = cache(self.served)  # the site changes only as the log grows

        def has_settled():
            served = served_after(self.server.log)
            quiet = time.time() - (self.server.folder / "log").stat().st_mtime
            if served and quiet > 30:  # nothing more is coming: show the difference
                assert served[0] == expected[0]
                assert served[1] == expected[1]
            return served == expected

        self.server.wait(has_settled)
        self.seen = expected

    def served(self, log):
        last = last_build(log)
        if re.search("Reloading browsers|Serving on", last):
            try:
                [site] = self.server.folder.glob("mkdocs_*")
                return files(site), warnings(last)
            except (OSError, ValueError):  # another rebuild has begun
                return None


@pytest.fixture
def author(book):
    return Author(book)


def test_an_edit_to_one_input_of_a_page(book, author):
    """Each input has a page of its own, so that no edit covers for another."""
    chart = "import regretlab as rl\nrl.Chart(rl.Line([1, 2, 4]), y_label='planted label')"
    book.write("examples/a.py", sections(chart=chart))
    book.write(
        "exercises/a.py",
        sections(x_starter="0", x_solution="v = 1", x_mistake="0", x_check="assert v == 1"),
    )
    book.write("translations/labels/example.toml", '"planted label" = "旧"')
    book.write("data/numbers.csv", "1,2")
    book.page("prose", "Old words, $x^2$ and `#!value 6 * 7`.\n\n" + block(TRACE.format("prose")))
    book.page("example", block('--8<-- "a.py:chart"', 'alt="图"'))
    book.page("exercise", "```exercise\na.py:x\n```")
    book.page("label", block("import regretlab as rl\nrl.Table(['regret'], [])"))
    book.page("data", block("from pathlib import Path\nPath('docs/data/numbers.csv').read_text()"))
    book.page("early", block('--8<-- "later.py:code"'))
    book.page("target", "## Place {#place}")
    book.page("links", "[a](target.md#place) [b][regretlab.Interval] [c](chapter.md)")
    book.page("wrong", r"$\bad$" + "\n\n" + block("1 / 0"))
    book.page("api", "::: regretlab.Interval")
    translation = "translations/api/domains.box.md"
    book.write(translation, "# Interval\n旧的说明。\n")

    with author.server as server:
        assert "ZeroDivisionError" in author.sees_a_cold_build().log

        author.replace("docs/en/prose.md", "Old words, $x^2$", "New `words`, $x^3$")
        author.replace("docs/zh/chapter.md", "标题", "新的标题")
        author.replace("docs/examples/a.py", "[1, 2, 4]", "[1, 3, 4]")
        author.replace("docs/exercises/a.py", "v = 1", "v = 2")
        book.write("translations/labels/label.toml", '"regret" = "另一种译法"')
        book.write("data/numbers.csv", "3,4")
        book.write("examples/later.py", sections(code="6 * 7"))
        author.replace("docs/en/target.md", "#place", "#moved")
        author.replace(f"docs/{translation}", "旧的", "新的")
        author.replace("docs/overrides/partials/alternate.html", "language-switch", "switch")
        log = author.sees_a_cold_build().log
        assert "does not contain an anchor" in log and "AssertionError" in log
        assert "domains.box.md: never confirmed" in log
        assert last_build(server.log).count("en/prose.md has changed") == 1
        assert "新的说明" in server.get("zh/api/") and "新的说明" not in server.get("api/")

        # No file comes or goes here, so the warnings of the other pages are replayed.
        author.replace("docs/translations/labels/example.toml", "旧", "新")
        author.replace("docs/exercises/a.py", "v = 2", "v = 1")
        for language in ("en", "zh"):
            author.replace(f"docs/{language}/api.md", "::: regretlab.Interval", "Gone.")
        log = author.sees_a_cold_build().log
        assert "Could not find cross-reference" in log and "bad TeX" in log

        for language in ("en", "zh"):
            (book.docs / language / "chapter.md").unlink()
        assert "is not found among documentation files" in author.sees_a_cold_build().log
        assert server.log.count("ran prose") == 2  # once a language, in the first build


def test_an_edit_to_what_every_page_shares(book, author):
    (author.packages / "planted-1.dist-info").mkdir(parents=True)
    (author.packages / "planted.py").write_text("word = 'first'")
    (book.root / "src/regretlab/planted.py").write_text("word = 'old'")
    code = "import os, planted, regretlab.planted\nplanted.word, regretlab.planted.word"
    book.page("chapter", block(code + ", os.environ.get('PLANTED')") + "\n## A {#a}")

    with author.server as server:
        server.wait(lambda: "first" in server.get("chapter/"))
        author.replace("src/regretlab/planted.py", "old", "new")
        author.sees_a_cold_build()

        author.replace("mkdocs.yml", "nav:", "use_directory_urls: false\nnav:")
        author.replace("real.yml", "permalink: true", "permalink: false")
        author.sees_a_cold_build()

        author.replace("docs/hooks/markup.py", "<samp>", "<samp translate='no'>")
        author.sees_a_cold_build()

        author.replace("packages/planted.py", "first", "second")
        (author.packages / "planted-1.dist-info").rename(author.packages / "planted-2.dist-info")
        author.sees_a_cold_build()

    server.variables["PLANTED"] = "set"
    with server:
        author.sees_a_cold_build()


def test_a_restart_after_a_killed_build_or_a_damaged_cache(book, author):
    pause = (
        "import time\nwhile not __import__('pathlib').Path('go').exists():\n    time.sleep(0.05)"
    )
    book.page("chapter", "$x$\n\n" + block(TRACE.format("chapter") + "6 * 7"))
    book.page("last", block(TRACE.format("last") + pause))
    cache = book.root / ".cache" / "book.sqlite"

    with author.server as server:
        server.wait(lambda: "ran last" in server.log)  # and is killed in the middle of that page
    with server:
        server.wait(lambda: "ran last" in server.log)
        author.replace("docs/en/index.md", "Welcome", "Saved during the first build")
        (book.root / "go").touch()
        cold = author.sees_a_cold_build()
        assert server.log.count("ran chapter") == 1  # the English page outlived the kill
        assert cold.log.count("ran chapter") == 2  # `mkdocs build` ignores the cache

    size = cache.stat().st_size
    with cache.open("r+b") as file:
        file.seek(size // 8)
        file.write(b"\xff" * (size // 2))
    with server:
        author.sees(author.seen)
