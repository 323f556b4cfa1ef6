"""Every block of the real book gives in the browser what it gave in the build."""

import json
import re

import pytest
from hooks import DOCS
from hooks.cell import new_namespace, run_cell
from hooks.exercises import load
from hooks.lab.worker.figures import figure
from hooks.lab.worker.labels import translation

from ..support.browser import DESKTOP, PHONE, reader
from ..support.pages import NAMES, address_of
from .reading import Block

pytestmark = pytest.mark.browser

_RUNS = re.compile(r'(?m)^ *```(python .*exec="on"|exercise|adversary)')
PAGES = [name for name in NAMES if _RUNS.search((DOCS / f"en/{name}.md").read_text("utf-8"))]

KEEP_THE_LAST_REPLY = """window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => { window.reply = data.reply ?? window.reply });
  }
}"""

# Each part of an output: a table as its cells, with each formula's TeX; a chart as its name only.
# A printed rounding error, such as 2e-16, differs between machines and counts as 0.
READ = r"""output => [...output.children].map((part) =>
  part.matches(".chart") ? "chart"
  : part.matches(".table") ? [...part.querySelectorAll("tr")].map((row) =>
      [...row.cells].map((cell) => cell.textContent))
  : part.textContent.replace(/-?(\d(\.\d+)?e-1[2-9]|0(\.0+)?e\+00)\b/g, "0"))"""


def roughly(data):
    """The same nested data, with room for rounding in each number."""
    if isinstance(data, dict):
        return {key: roughly(part) for key, part in data.items()}
    if isinstance(data, list):
        return [roughly(part) for part in data]
    return pytest.approx(data, rel=1e-6, abs=1e-9) if isinstance(data, float) else data


def squeezed(text):
    return re.sub(r"\s", "", text)


@pytest.mark.parametrize(("language", "width"), [("en", DESKTOP), ("zh", PHONE)])
@pytest.mark.parametrize("page", PAGES)
def test_a_page_runs_in_the_browser(browser, real_book, page, language, width):
    translate, namespace = translation(language, page.split("/")[-1]), new_namespace()
    with reader(browser, real_book, width) as (tab, problems):
        tab.add_init_script(KEEP_THE_LAST_REPLY)
        tab.goto(address_of(page, language))
        tab.locator("article details").evaluate_all("all => all.forEach(d => d.open = true)")

        for root in tab.locator("div.example:not([data-needs])").all():
            block = Block(tab, f'.example[data-block="{root.get_attribute("data-block")}"]')
            where = root.get_attribute("data-source")
            value = run_cell(root.locator(".example-code code").text_content(), namespace).value
            built, built_text = block.output.evaluate(READ), block.output.text_content()
            root.locator("[data-primary]").dispatch_event("click")  # a hidden block's too
            assert block.settled() == "ran", (where, block.output.text_content())
            assert block.output.evaluate(READ) == built, where
            if "chart" in built:
                # The built drawing holds no numbers, so they come from the build's own Python.
                [live] = json.loads(tab.evaluate("window.reply"))["outputs"]
                assert live == roughly(figure(value.translated(translate))), where
                labels = [
                    live["title"],
                    *(p["label"] for p in [live["x"], live["y"], *live["marks"]]),
                ]
                for text in (built_text, block.output.text_content()):
                    assert all(squeezed(label) in squeezed(text) for label in labels), where

        for root in tab.locator("div.coding-exercise").all():
            reference = root.get_attribute("data-exercise")
            exercise = Block(tab, f'.coding-exercise[data-exercise="{reference}"]')
            assert exercise.press("check") == "failed", reference
            exercise.write(load(reference).solution)
            assert exercise.press("check") == "passed", (reference, exercise.output.text_content())

        for root in tab.locator("div.adversary").all():
            game = Block(tab, f"[data-game={root.get_attribute('data-game')}]")
            assert (game.press("play"), game.press("showAttack")) == ("playing", "matched")
        assert tab.evaluate("document.documentElement.scrollWidth") <= width
    assert problems == []
