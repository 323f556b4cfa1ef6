"""A real `mkdocs serve` survives mistakes, and an edit of the library reaches all that shows it.

test_cache.py tries every other kind of edit.
"""

from zipfile import ZipFile

from bs4 import BeautifulSoup

from .support.server import Server
from .support.tiny_book import TinyBook, block, environment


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
