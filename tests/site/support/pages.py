"""The addresses of the real book's pages, or of those in BOOK_PAGES."""

from hooks import DOCS
from hooks.partial_build import chosen_pages


def address_of(name, language):
    """Where a page such as `hedge` is, relative to the root of the site."""
    return ("zh/" if language == "zh" else "") + ("" if name == "index" else f"{name}/") or "./"


_FILES = chosen_pages(DOCS) or [
    page.relative_to(DOCS / "en").as_posix() for page in DOCS.glob("en/**/*.md")
]
NAMES = sorted(file.removesuffix(".md") for file in _FILES)
ENGLISH = [address_of(name, "en") for name in NAMES]
PAGES = ENGLISH + [address_of(name, "zh") for name in NAMES]
