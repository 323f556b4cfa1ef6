"""What the build publishes for the laboratory, and the rules that its sources keep."""

import re
import shutil
import subprocess
from zipfile import ZipFile

import pytest
from hooks import DOCS
from hooks.lab.words import words
from hooks.npm import package

from ..support.tiny_book import TinyBook


def test_the_scripts_pass_the_linter():
    package("pyodide")  # installs docs/package.json
    command = [shutil.which("npm"), "run", "lint"]
    done = subprocess.run(command, cwd=DOCS, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_word_that_a_script_uses_is_there_in_both_languages():
    scripts = "".join(file.read_text(encoding="utf-8") for file in DOCS.glob("assets/lab/*.js"))
    used = set(re.findall(r"\bwords\.(\w+)", scripts)) - {"toml"}
    assert "edit" in used and used <= words("en").keys()
    assert all(re.search(r"[\u4e00-\u9fff]", text) for text in words("zh").values())


@pytest.mark.parametrize("page", ["game", "ftl", "ogd", "hedge"])
def test_every_block_of_the_first_chapters_runs_in_a_browser(page):
    assert "needs=" not in (DOCS / f"en/{page}.md").read_text(encoding="utf-8")


def test_the_library_is_this_checkouts_and_only_its_address_changes_with_it(book):
    def published(site):
        return {path.relative_to(site) for path in site.glob("assets/lab/*/*")}

    before = published(book.build(site="before").site)
    (book.root / "src/regretlab/planted.py").write_text("word = 'new'")
    site = book.build().site
    [changed] = published(site) - before
    with ZipFile(site / changed) as library:
        assert library.read("regretlab/planted.py") == b"word = 'new'"
    assert not list(site.glob("assets/lab/*.js"))


def test_an_unknown_game_fails_the_build(tmp_path):
    book = TinyBook(tmp_path, whole=True)
    book.page("chapter", "```adversary\nchess\n```")
    built = book.build()
    assert built.returncode != 0
    assert "one of the games ftl, ogd, hedge, not 'chess'" in built.log
