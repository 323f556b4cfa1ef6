"""axe-core finds no serious or critical fault on any page of the real book."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from .downloads.sample import SITE_URL
from .support.axe import faults, unfold_and_thin
from .support.browser import DESKTOP, PHONE, reader
from .support.pages import PAGES

pytestmark = pytest.mark.browser

# The other rules read the markup, which is the same at any width and in either scheme.
OF_COLOR_AND_LAYOUT = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_has_no_serious_fault_light_or_dark(browser, real_book, page):
    # The two languages of a page share out the four pairs of a width and a scheme.
    first, second = ("light", "slate") if page.startswith("zh/") else ("dark", "default")
    with reader(browser, real_book, PHONE, first) as (tab, problems):
        tab.goto(page)
        unfold_and_thin(tab)
        problems += faults(tab)

        tab.set_viewport_size({"width": DESKTOP, "height": 900})
        tab.locator("[data-md-component=palette] label:visible").dispatch_event("click")
        expect(tab.locator("body")).to_have_attribute("data-md-color-scheme", second)
        problems += faults(tab, rules=OF_COLOR_AND_LAYOUT)
    assert problems == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_for_a_wrong_address_has_none(browser, real_book, real_site, scheme):
    def from_the_root(route):
        """It may be served at any depth, so it names its files by the path in SITE_URL."""
        path = urlsplit(route.request.url).path.removeprefix(urlsplit(SITE_URL).path)
        route.fulfill(path=real_site / path)

    with reader(browser, real_book, PHONE, scheme) as (tab, problems):
        tab.route(lambda url: not url.startswith(real_book), from_the_root)
        tab.goto("404.html")
        problems += faults(tab)
    assert problems == []


def test_planted_faults_outlast_the_thinning(browser, real_book):
    with reader(browser, real_book, PHONE) as (tab, _):
        tab.goto("./")
        tab.locator("article").evaluate(
            """article => article.innerHTML = `<button style="padding: 2em"></button>
            <details><summary>fold</summary><svg role="img"><text>x</text></svg>
            <div class="highlight"><pre><code><span class="k" style="color: #ddd">def</span>`"""
        )
        unfold_and_thin(tab)
        kinds = {fault.partition(":")[0] for fault in faults(tab)}
    assert kinds == {"button-name", "color-contrast", "svg-img-alt"}
