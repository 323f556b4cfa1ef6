"""The laboratory on loopback: first result, later runs, slider moves and download size."""

from dataclasses import replace
from statistics import median

from ..site.support.browser import chromium, served
from ..site.support.loading import weight
from . import book
from .report import at_most

PAGES = ("ftl", "ogd", "hedge")
FIRST_SECONDS, MEGABYTES, LATER_MILLISECONDS = 6, 13, 100

# Milliseconds from a click, or a move of a slider, until its result is laid out on the page.
TIMED = """(control, position) => new Promise((resolve) => {
  const toolbar = control.closest(".example, .adversary").querySelector(".lab-toolbar");
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (toolbar.dataset.busy === "true") return;
    observer.disconnect();
    document.body.getBoundingClientRect();
    resolve([performance.now() - start, toolbar.dataset.status]);
  }).observe(toolbar, { attributeFilter: ["data-busy"] });
  if (position === null) control.click();
  else Object.assign(control, { value: position }).dispatchEvent(new Event("input"));
})"""


def timed(control, position=None):
    milliseconds, status = control.evaluate(TIMED, position)
    if status not in ("ran", "playing", "behind", "matched", "beaten"):
        raise RuntimeError(f"a request ended with the status {status}")
    return milliseconds


def later(work, milliseconds, detail=""):
    return at_most(work, milliseconds, LATER_MILLISECONDS, " ms", detail)


def blocks(tab):
    runs = tab.locator(".example [data-primary]").all()
    yield at_most("first result", timed(runs[0]) / 1000, FIRST_SECONDS, " s")
    firsts, repeats = [], {}
    for run in runs:
        firsts.append(timed(run))
        source = run.evaluate("button => button.closest('.example').dataset.source")
        repeats[source] = median(timed(run) for _ in range(3))
    slowest = max(repeats, key=repeats.get)
    yield later("next block, median", median(firsts))
    yield later("same block again, median", median(repeats.values()))
    yield later("same block again, slowest", repeats[slowest], f" ({slowest})")


def sliders(game):
    timed(game.locator("[data-primary]"))
    moves = []
    for slider in game.get_by_role("slider").all():  # T ends at its largest, for η's moves
        timed(game.get_by_role("button", name="Show the attack"))
        positions = range(int(slider.get_attribute("max")), -1, -2)
        moves += [timed(slider, position) for position in reversed(positions)]
    yield later("slider move, median", median(moves))
    yield later("slider move, slowest", max(moves))


def chapter(tab, address, page):
    fetched = set()
    tab.context.on("request", lambda request: fetched.add(request.url))
    tab.goto(f"{address}{page}/")
    tab.wait_for_load_state("networkidle")  # on a busy machine this can come before the load
    yield from blocks(tab)
    for game in tab.locator(".adversary").all():
        yield from sliders(game)
    tab.locator(".example .lab-button").first.click()  # the editor is a download too
    tab.locator(".cm-editor").wait_for()
    size = weight(book.site(), address, [url for url in fetched if "/assets/lab/" in url])
    yield at_most("download, gzipped", size / 1e6, MEGABYTES, " MB")


def rows():
    with served(book.site()) as address, chromium() as browser:
        for page in PAGES:
            with browser.new_context() as context:  # with an empty cache
                for row in chapter(context.new_page(), address, page):
                    yield replace(row, work=f"{page}: {row.work}")
