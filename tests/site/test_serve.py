"""A real `mkdocs serve` survives mistakes, and an edit of the library reaches all that shows it.

test_cache.py tries every other kind of edit.
"""

import os
import py_compile
from importlib.util import cache_from_source
from zipfile import ZipFile

from bs4 import BeautifulSoup

from .support.server import Server
from .support.tiny_book import TinyBook, block, environment

BY_DATE = py_compile.PycInvalidationMode.TIMESTAMP


def test_mistakes_only_warn_and_an_edit_of_the_library_shows_everywhere(tmp_path):
    book = TinyBook(tmp_path, whole=True)
    theorem = book.root / "src/regretlab/theorems/ftl.py"

    def library(word, constant):
        text = original.replace(b"1 + np.log(s.T)", b"%d + np.log(s.T)" % constant)
        return text + b"\n\ndef word():\n    return '%s' + ' library'\n" % word

    original = theorem.read_bytes()
    theorem.write_bytes(library(b"old", 1))
    mistakes = [block("1 / 0"), block('--8<-- "chapter.py:absent"'), r"$\bad$"]
    users = [
        block("from regretlab.theorems.ftl import word\nprint(word())"),
        "```source\nregretlab.theorems.ftl.word\n```",
        "```adversary\nftl\n```",
    ]
    book.page("chapter", "\n\n".join(mistakes + users))

    with Server(book.root, environment(**book.variables)) as server:

        def wait_for(*texts):
            def are_shown():
                page = BeautifulSoup(server.get("zh/chapter/"), "html.parser").text
                return all(text in page for text in texts)

            server.wait(are_shown)

        wait_for("ZeroDivisionError", "old library", "return 'old'", "3.303")  # 1 + ln 10
        assert "zh/chapter.md: bad TeX" in server.log

        theorem.write_bytes(edited := library(b"new", 5))
        wait_for("new library", "return 'new'", "7.303")
        [served] = server.folder.glob("mkdocs_*/assets/lab/*/library.zip")
        with ZipFile(served) as in_the_browser:
            assert in_the_browser.read("regretlab/theorems/ftl.py") == edited


def test_an_edit_of_the_same_size_within_a_second_is_not_hidden_by_bytecode(book):
    module, staged = book.root / "src/regretlab/planted.py", book.root / "staged.py"
    book.page("chapter", block("from regretlab.planted import word\nword * 2"))

    def save_twice(first, second, when):
        staged.write_text(f"word = {first!r}")
        os.utime(staged, (when + 0.1, when + 0.1))
        bytecode = py_compile.compile(staged, cache_from_source(module), invalidation_mode=BY_DATE)
        os.utime(bytecode, (when + 0.2, when + 0.2))
        staged.write_text(f"word = {second!r}")
        os.utime(staged, (when + 0.3, when + 0.3))
        staged.replace(module)

    save_twice("old", "one", when=1000)
    with Server(book.root, environment(**book.variables)) as server:
        server.wait(lambda: "Serving on" in server.log)
        assert "oneone" in server.get("chapter/")
        save_twice("old", "two", when=2000)
        server.wait(lambda: "Reloading browsers" in server.log)
        assert "twotwo" in server.get("chapter/")
