"""Material's controls, worked by keyboard alone, and checked by axe-core once they are open."""

import re

import pytest
from playwright.sync_api import expect

from .support.axe import faults
from .support.browser import DESKTOP, PHONE, reader, served
from .support.keyboard import tab_to
from .support.tiny_book import TinyBook, block

pytestmark = pytest.mark.browser

WIDE = "+".join("x" * 60)
CHAPTER = f"""
## Section {{#section}}

Regret 遗憾.

??? hint "Hint"

    Look again.

$$
{WIDE}
$$

$$
x
$$

| a | b |
|---|---|
| ${WIDE}$ | 1 |

```python
{WIDE}
```

{block("print('word ' * 60)")}
"""
WORDS = {
    "": {"menu": "Contents", "back": "Back from", "formula": "Formula", "table": "Table"},
    "zh/": {"menu": "全书目录", "back": "返回上一级", "formula": "公式", "table": "表格"},
}
BOTH_WIDTHS = pytest.mark.parametrize("width", [PHONE, DESKTOP])


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    book = TinyBook(tmp_path_factory.mktemp("keyboard"))
    book.page("chapter", CHAPTER)
    book.page("deep", "Deep.", "深处。")
    nav = "[index.md, {Part: [chapter.md, {Inner: [deep.md]}]}]"
    (book.root / "mkdocs.yml").write_text(f"INHERIT: real.yml\nnav: {nav}\n")
    built = book.build()
    assert built.returncode == 0, built.log
    with served(built.site) as address:
        yield address


@pytest.fixture(params=WORDS, ids=["en", "zh"])
def home(request):
    return request.param


@pytest.fixture
def width():
    return PHONE


@pytest.fixture
def tab(browser, address, home, width):
    """The chapter; of its two languages, one is light at each width and the other dark."""
    scheme = "dark" if bool(home) == (width == PHONE) else "light"
    with reader(browser, address, width, scheme, permissions=["clipboard-read"]) as (tab, problems):
        tab.goto(f"{home}chapter/")
        yield tab
    assert problems == []


def test_the_drawer_and_its_panels(tab, address, home):
    menu = tab.get_by_role("button", name=WORDS[home]["menu"])
    back = tab.get_by_role("button", name=WORDS[home]["back"])
    inner = tab.get_by_role("button", name="Inner", exact=True)
    tab_to(tab, menu)
    tab.keyboard.press("Space")
    expect(menu).to_have_attribute("aria-expanded", "true")
    expect(back).to_be_focused()
    assert faults(tab) == []
    tab.keyboard.press("Escape")
    expect(menu).to_be_focused()
    expect(menu).to_have_attribute("aria-expanded", "false")

    tab.keyboard.press("Enter")
    tab.keyboard.press("Enter")  # back, from the chapter's part to the whole book
    expect(tab.get_by_role("button", name="Part", exact=True)).to_be_focused()
    assert faults(tab) == []
    tab.keyboard.press("Space")
    tab_to(tab, inner)
    tab.keyboard.press("Enter")
    tab_to(tab, tab.locator(".md-sidebar--primary a[href*=deep]"))
    tab.keyboard.press("Enter")
    tab.wait_for_url(f"{address}{home}deep/")


def test_the_drawer_leads_to_a_section_and_closes_behind_the_focus(tab, home):
    menu = tab.get_by_role("button", name=WORDS[home]["menu"])
    tab_to(tab, menu)
    tab.keyboard.press("Enter")
    tab_to(tab, tab.locator("summary"))
    expect(menu).to_have_attribute("aria-expanded", "false")

    tab_to(tab, menu, "Shift+Tab")
    tab.keyboard.press("Enter")
    tab_to(tab, tab.locator(".md-nav__link[for=__toc]"))
    tab.keyboard.press("Enter")
    assert faults(tab) == []
    tab_to(tab, tab.locator(".md-sidebar--primary a[href='#section']"))
    tab.keyboard.press("Enter")
    tab.wait_for_url("**/#section")
    expect(tab.locator(".md-sidebar--primary")).to_be_hidden()


@pytest.mark.parametrize("width", [DESKTOP])
def test_a_group_in_the_sidebar_unfolds(tab, address, home):
    tab_to(tab, tab.get_by_role("button", name="Inner"))
    tab.keyboard.press("Space")
    assert faults(tab) == []
    tab_to(tab, tab.locator(".md-sidebar--primary a[href*=deep]"))
    tab.keyboard.press("Enter")
    tab.wait_for_url(f"{address}{home}deep/")


@BOTH_WIDTHS
def test_search(tab, address, home):
    tab.goto(f"{home}deep/")
    tab_to(tab, tab.locator(".md-search__input"))
    tab.keyboard.insert_text("遗憾" if home else "regret")
    tab.keyboard.press("End")
    result = tab.locator(".md-search-result__link[href$='#section']")
    expect(result).to_be_visible()
    assert faults(tab) == []
    tab.keyboard.press("Escape")
    expect(result).to_be_hidden()
    # Material learns of the lost focus from a timer, which a scripted key can overtake.
    tab.evaluate("new Promise((done) => setTimeout(done, 50))")
    tab.keyboard.press("/")
    expect(result).to_be_visible()
    tab.keyboard.press("ArrowDown")  # the page
    tab.keyboard.press("ArrowDown")  # its section
    expect(result).to_be_focused()
    tab.keyboard.press("Enter")
    tab.wait_for_url(re.compile(re.escape(f"{address}{home}chapter/?h=")))
    expect(tab.locator("article mark").first).to_be_attached()
    assert faults(tab) == []


@BOTH_WIDTHS
def test_the_switches_of_scheme_and_language(tab, address, home):
    body = tab.locator("body")
    before = body.get_attribute("data-md-color-scheme")
    tab_to(tab, tab.locator(".md-option").first)
    expect(tab.locator(".md-option + label:visible")).to_have_css("outline-style", "solid")
    tab.keyboard.press("Enter")
    expect(body).not_to_have_attribute("data-md-color-scheme", before)
    tab_to(tab, tab.locator(".language-switch"))
    tab.keyboard.press("Enter")
    tab.wait_for_url(f"{address}{'' if home else 'zh/'}chapter/")


@BOTH_WIDTHS
def test_folds_wide_things_and_the_copy_button(tab, home):
    def scroll(box):
        tab_to(tab, box)
        expect(box).to_have_attribute("tabindex", "0")  # Safari needs it
        tab.keyboard.press("ArrowRight")
        expect(box).not_to_have_js_property("scrollLeft", 0)

    tab_to(tab, tab.locator("summary"))
    tab.keyboard.press("Enter")
    expect(tab.locator("details p")).to_be_visible()
    scroll(tab.get_by_role("group", name=WORDS[home]["formula"]))  # the short one is no group
    scroll(tab.get_by_role("group", name=WORDS[home]["table"]))
    tab_to(tab, tab.get_by_role("button", name="复制" if home else "Copy").first)
    tab.keyboard.press("Enter")
    assert tab.evaluate("navigator.clipboard.readText()").strip() == WIDE
    scroll(tab.locator("pre > code").first)
    assert tab.locator("pre.printed").evaluate("pre => pre.scrollWidth === pre.clientWidth")
    tab_to(tab, tab.locator(".md-footer__link--next"))
