"""All the pages of an edition as one HTML document, which paper/bind.js finishes in the browser."""

from html import unescape
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from mkdocs.structure.pages import Page
from pygments.formatters import HtmlFormatter

from hooks.downloads.edition import Edition, article, name
from hooks.downloads.fonts import font_faces

PAPER = Path(__file__).with_name("paper")


def manuscript(edition: Edition, scratch: Path) -> Path:
    """Write the document to `scratch`, and return its path."""
    templates = Environment(
        loader=FileSystemLoader(PAPER), autoescape=True, undefined=StrictUndefined
    )
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False}  # for the font to see
    pages = [_entry(edition, page) for page in edition.nav.pages if name(page) != "downloads"]
    html = templates.get_template("manuscript.html").render(
        edition=edition,
        pages=pages,
        katex=(edition.site / "assets/katex/katex.min.css").as_uri(),
        highlighting=HtmlFormatter(style="xcode").get_token_style_defs(".highlight"),  # type: ignore[no-untyped-call]
    )
    text = unescape(html) + "".join(edition.words.values())  # the scripts add some words
    (scratch / "fonts.css").write_text(font_faces(text, scratch), encoding="utf-8")
    file = scratch / "manuscript.html"
    file.write_text(html, encoding="utf-8")
    return file


def _entry(edition: Edition, page: Page) -> dict[str, Any]:
    chapters = [chapter for chapter in edition.chapters if chapter.parent]  # not the guide
    return {
        "name": name(page).replace("/", "-"),
        "url": page.url,
        "parts": [section.title for section in page.ancestors][::-1],
        "number": chapters.index(page) + 1 if page in chapters else "",
        "html": article(page),
    }
