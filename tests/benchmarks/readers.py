"""What a page costs its reader before any Run: bytes, and how far its text jumps."""

from itertools import product

from ..site.support.browser import DESKTOP, PHONE, chromium, reader, served
from ..site.support.loading import visit, weight
from . import book
from .report import at_most


def rows():
    site, weights, shifts = book.site(), [], []
    pages = [f"{file.parent.relative_to(site).as_posix()}/" for file in site.rglob("index.html")]
    with served(site) as address, chromium() as browser:
        for page, width in product(pages, (PHONE, DESKTOP)):
            with reader(browser, address, width) as (tab, problems):
                seen = visit(tab, page)
            if problems:
                raise RuntimeError(f"{page}: {problems}")
            weights.append((weight(site, address, seen.fetched), page))
            shifts.append((seen.shift, page, seen.moved))
    size, page = max(weights)
    yield at_most("heaviest page, gzipped", size / 1000, 400, " KB", f" ({page})")
    shift, page, moved = max(shifts)
    cause = f" ({page}: {'; '.join(moved)})" if shift else ""
    yield at_most("largest layout shift, with late scripts and fonts", shift, 0, "", cause)
