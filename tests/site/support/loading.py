"""Watch a page load: what it fetches, and how far its content moves."""

import gzip
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

_WATCH = Path(__file__).with_name("watch_loading.js")
_TALL = 4000  # pixels: only what is on the screen counts as having moved


class Visit(NamedTuple):
    fetched: set[str]
    shift: float  # cumulative layout shift, as the browser scores it
    moved: list[str]  # each element that moved, from where and to where


def visit(tab, page):
    """Load a page as over a slow line: it is drawn first, then scripts arrive, and then fonts."""
    fetched, fonts = set(), []

    def once_drawn(route):
        tab.evaluate("drawnUnlessBlocked()")
        route.continue_()

    tab.set_viewport_size(tab.viewport_size | {"height": _TALL})
    tab.context.on("request", lambda request: fetched.add(request.url))
    tab.route("**/javascripts/bundle.*.js", once_drawn)
    tab.route("**/*.woff2", lambda route: fonts.append(route))
    tab.add_init_script(path=_WATCH)
    tab.goto(page, wait_until="domcontentloaded")
    tab.evaluate("themeStarted.then(drawn)")
    while tab.evaluate("document.fonts.status") == "loading":
        while fonts:
            fonts.pop().continue_()
    tab.wait_for_load_state("networkidle")
    return Visit(fetched, *tab.evaluate("drawn().then(() => [shift, moved])"))


def weight(site, address, urls):
    """The bytes of the site's files among `urls`, each gzipped as a web server would."""
    paths = {urlsplit(url.removeprefix(address)).path for url in urls if url.startswith(address)}
    files = [
        site / path / "index.html" if (site / path).is_dir() else site / path for path in paths
    ]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
