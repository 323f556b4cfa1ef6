"""Print an edition with Chromium, and add what it cannot: the page of each link, and bookmarks."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page
from pypdf import PdfReader, PdfWriter
from pypdf.generic import Fit

from hooks.downloads.edition import Edition
from hooks.downloads.manuscript import manuscript
from hooks.page import log


def pdf(edition: Edition, browser: Browser) -> bytes:
    """Return the whole book in one language."""
    with TemporaryDirectory() as scratch, browser.new_page(offline=True) as tab:
        tab.goto(manuscript(edition, Path(scratch)).as_uri(), timeout=0)
        contents = tab.evaluate("words => bind(words)", edition.words)
        for problem in tab.evaluate("fit()"):
            log.warning(
                "%s/%.120s\nis too wide for the PDF: break it up", edition.language, problem
            )
        numbers = _page_numbers(_print(tab))  # only a first printing tells where things fall
        tab.evaluate("numbers => finish(numbers)", numbers)
        printed = _print(tab)
    if _page_numbers(printed) != numbers:
        log.warning("%s: filling in the page numbers moved what they refer to", edition.pdf)

    book = PdfWriter(clone_from=printed)
    _add_bookmarks(book, contents, printed)
    book.metadata = {"/Title": edition.title, "/Subject": edition.description}
    with BytesIO() as file:
        book.write(file)
        return file.getvalue()


def _print(tab: Page) -> PdfReader:
    return PdfReader(BytesIO(tab.pdf(prefer_css_page_size=True, print_background=True)))


def _page_numbers(book: PdfReader) -> dict[str, int]:
    """The page, from 1, of each id that a link leads to."""
    return {
        name.removeprefix("/"): (book.get_destination_page_number(place) or 0) + 1
        for name, place in book.named_destinations.items()
    }


def _add_bookmarks(book: PdfWriter, contents: list[dict[str, Any]], printed: PdfReader) -> None:
    places: dict[str, Any] = printed.named_destinations
    parents: dict[int, Any] = {-1: None}
    for entry in contents:
        level, place = entry["level"], places[f"/{entry['id']}"]
        parents[level] = book.add_outline_item(
            title=entry["title"],
            page_number=printed.get_destination_page_number(place),
            parent=parents[level - 1],
            fit=Fit.xyz(top=float(place.top)),
            is_open=level == 0,
        )
    book.page_mode = "/UseOutlines"
