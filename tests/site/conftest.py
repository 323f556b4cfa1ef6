"""Fixtures that build a tiny book, or the real one, with the real configuration and hooks."""

import json
import os
from pathlib import Path

import matplotlib
import pytest
from filelock import FileLock
from hooks.lab.runtime import runtime
from hooks.lab.scripts import scripts

from .downloads.sample import REPO_URL, SITE_URL
from .support.browser import chromium, served
from .support.tiny_book import ROOT, Build, TinyBook, build


@pytest.fixture
def book(tmp_path):
    """A sound book of two pages, `index` and `chapter`, to plant a mistake in and build."""
    return TinyBook(tmp_path)


@pytest.fixture(scope="session")
def shared_folder(request, tmp_path_factory):
    """A folder that all the workers of this run see."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if hasattr(request.config, "workerinput") else own


@pytest.fixture(scope="session", autouse=True)
def first_use_installs(shared_folder):
    """One worker at a time, so that no two builds run npm in the same folder."""
    with FileLock(shared_folder / "install.lock"):
        scripts()
        runtime()


def no_chinese_fonts(folder):
    """A configuration of fontconfig with which the PDF can use only the fonts that it brings."""
    latin, file = Path(matplotlib.get_data_path(), "fonts", "ttf"), folder / "fonts.conf"
    file.write_text(f"<fontconfig><dir>{latin}</dir><cachedir>{folder}</cachedir></fontconfig>")
    return str(file)


@pytest.fixture(scope="session")
def real_build(request, shared_folder):
    """The real book, or the pages in BOOK_PAGES, built by the first worker that asks for it."""
    pages, downloads = os.environ.get("BOOK_PAGES", ""), "off"
    if any("published" in test.fixturenames for test in request.session.items):
        pages, downloads = (f"{pages},downloads", "on") if pages else ("", "")
    site, outcome = shared_folder / "real-site", shared_folder / "real-site.json"
    with FileLock(shared_folder / "real-site.lock"):
        if not outcome.exists():
            variables = {
                "BOOK_PAGES": pages,
                "BOOK_DOWNLOADS": downloads,
                "SITE_URL": SITE_URL,
                "REPO_URL": REPO_URL,
                "FONTCONFIG_FILE": no_chinese_fonts(shared_folder),
            }
            built = build(ROOT, site, fresh=True, **variables)
            outcome.write_text(json.dumps([built.returncode, built.log]))
    built = Build(*json.loads(outcome.read_text()), site)
    assert built.returncode == 0, "".join(built.complaints) or built.log
    return built


@pytest.fixture(scope="session")
def real_site(real_build):
    return real_build.site


@pytest.fixture(scope="session")
def real_book(real_site):
    """The address of the real book, at another path than it was told."""
    with served(real_site) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser
