"""A page is light, and stands still as it loads."""

import pytest

from .support.browser import DESKTOP, PHONE, reader, served
from .support.loading import visit, weight
from .support.pages import PAGES

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_light_and_nothing_on_it_moves(browser, real_site, real_book, page):
    width = PHONE if page.startswith("zh/") else DESKTOP  # the two languages share out the widths
    with reader(browser, real_book, width) as (tab, problems):
        seen = visit(tab, page)
    assert problems == []
    assert not [url for url in seen.fetched if "search_index" in url]
    assert weight(real_site, real_book, seen.fetched) <= 400_000
    assert seen.shift == 0, seen.moved


def test_a_table_is_not_drawn_before_its_widest_row_has_arrived(browser, book):
    pause = '<script src="pause.js"></script>'
    book.page("chapter", f"| a | b |\n|---|---|\n| {pause} | d |\n| {'wide ' * 20} | f |")

    def resume(route):
        tab.evaluate("Promise.race([drawn(), new Promise((done) => setTimeout(done, 1000))])")
        route.fulfill(content_type="text/javascript")

    with served(book.build().site) as address, reader(browser, address) as (tab, _):
        tab.route("**/pause.js", resume)
        assert visit(tab, "chapter/").moved == []


def test_a_font_that_comes_late_is_noticed(browser, book):
    # In this font an I is far wider than in any stand-in.
    book.page("chapter", r"Some $\mathfrak{IIIIIIIIIIIIIIII}$ words and more words. " * 50)
    with served(book.build().site) as address, reader(browser, address) as (tab, _):
        assert visit(tab, "chapter/").shift > 0


def test_search_loads_from_the_icon_on_a_phone_and_for_words_to_highlight(browser, book):
    book.page("chapter", "An expert.")
    site = book.build().site
    with served(site) as address, reader(browser, address, PHONE) as (tab, problems):
        tab.goto("./")
        tab.locator(".md-header__button[for=__search]").click()
        tab.locator(".md-search__input").press_sequentially("expert")
        tab.locator(".md-search-result__link").first.click()
        tab.locator("article mark").first.wait_for(state="attached")
    assert problems == []
