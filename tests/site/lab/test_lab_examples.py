"""Edit, Run and Reset in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from ..support.browser import PHONE, reader
from .reading import PATIENCE, Block, example

pytestmark = pytest.mark.browser


def test_reading_loads_one_small_script_and_running_no_editor(tab, lab_site):
    asked = []
    tab.context.on("request", lambda request: asked.append(request.url))
    tab.goto("./", wait_until="networkidle")
    assert not [url for url in asked if "/lab/" in url]
    tab.goto("chapter/", wait_until="networkidle")
    assert {url.split("/")[-1] for url in asked if "/lab/" in url} == {"main.js", "lab.css"}
    assert next(lab_site.glob("assets/lab/*/main.js")).stat().st_size < 20_000
    example(tab, "first").run()
    assert not [url for url in asked if url.endswith(("editor.js", "chart.js", "tex.js"))]


def test_a_block_gets_the_state_of_those_before_it_however_often_it_runs(tab):
    tab.goto("chapter/")
    first, second, heavy = (example(tab, name) for name in ("first", "second", "heavy"))
    assert [second.run(), second.run(), first.run()] == ["[1, 2, 3]", "[1, 2, 3]", "[1, 2]"]
    first.write("seen.append(7)")
    assert second.run() == "[1, 7, 3]"

    first.write("1 / 0")
    assert second.press("run") == "earlier"
    assert re.search(r"chapter\.py:first.*ZeroDivisionError", second.output.text_content(), re.S)
    first.button("reset").click()
    assert first.output.text_content() == "[1, 2]"
    assert second.run() == "[1, 2, 3]"

    expect(heavy.root).to_contain_text("needs SciPy")
    assert heavy.root.locator(".lab-button").count() == 0


def test_output_is_text_and_a_flood_is_cut(tab):
    tab.goto("chapter/")
    block, markup = example(tab, "first"), "<b class=planted>x</b>"
    for code in (
        f"print({markup!r})",
        f"{markup!r}",
        f"raise ValueError({markup!r})",
        f"rl.Table([{markup!r}], [[rl.TeX({markup!r} + '}}')]])",
        f"rl.Chart(rl.Bars([1], names=[{markup!r}], label={markup!r}), title={markup!r})",
    ):
        assert "class=planted>x</b>" in block.run(code)
        assert tab.locator(".planted").count() == 0

    assert re.match("before.*line 2.*SystemExit", block.run("print('before')\nexit()"), re.S)
    for flood in ("for i in range(10**5): print(i)", "'x' * 10**7", "rl.Table('a', [[1]] * 10**5)"):
        assert len(block.run(flood)) < 21_000
        expect(block.output).to_contain_text(block.words["cut"])
    assert "at most 100000 numbers" in block.run("rl.Chart(rl.Points(np.ones(10**6)))")


def test_an_endless_loop_is_stopped_and_python_starts_again(tab):
    tab.goto("zh/chapter/")
    block = example(tab, "first")
    block.write("while True: print('again')")
    block.button("run").click()
    expect(block.output).to_contain_text(block.words["cut"], timeout=PATIENCE)
    assert block.press("stop") == "stopped"
    expect(block.output).to_contain_text("again")
    assert example(tab, "second").root.get_by_role("button", name="运行").is_enabled()
    assert block.run("seen") == "[1]"


@pytest.mark.parametrize("file", ["worker.js", "pyodide.asm.mjs", "pyodide.asm.wasm", "chart.js"])
def test_a_failed_download_says_so_and_can_be_retried(tab, file):
    tab.context.route(f"**/{file}", lambda route: route.abort(), times=1)
    tab.goto("chapter/")
    block = example(tab, "bars")
    assert block.press("run") == "downloadFailed"
    expect(block.root.get_by_role("status")).to_contain_text("download failed")
    expect(block.output.locator("figure svg")).to_be_visible()
    assert block.press("retry") == "ran"
    expect(block.output.locator(".lab-chart")).to_be_visible()


def test_a_stalled_download_shows_its_progress_and_can_be_stopped(tab):
    held = []
    tab.context.route("**/numpy.zip", lambda route: held.append(route))
    tab.goto("chapter/")
    block = example(tab, "first")
    block.button("run").click()
    tab.wait_for_function("document.querySelector('progress:not([hidden])')?.value > 0.5")
    assert block.root.get_by_role("progressbar").evaluate("bar => bar.value") < 1
    assert block.press("stop") == "stopped"
    held[0].abort()


def test_the_keyboard_enters_runs_and_leaves_the_editor(tab):
    tab.context.route("**/editor.js", lambda route: route.abort(), times=1)
    tab.goto("chapter/")
    block = example(tab, "first")
    block.button("edit").press("Enter")
    block.button("retry").press("Enter")
    expect(block.root.get_by_role("textbox")).to_be_focused()
    tab.keyboard.press("ControlOrMeta+a")
    tab.keyboard.type("for n in seen:\nprint(n, 'fps/.')")  # these keys are the theme's shortcuts
    tab.keyboard.press("ControlOrMeta+Enter")
    expect(block.output).to_have_text("1 fps/.", timeout=PATIENCE)
    for word in ("edit", "run", "reset"):
        tab.keyboard.press("Tab")
        expect(block.button(word)).to_be_focused()


def test_every_kind_of_mark_is_drawn_in_chinese_on_a_dark_phone(browser, lab_book):
    with reader(browser, lab_book, PHONE, "dark") as (tab, problems):
        tab.goto("zh/chapter/")
        curves, bars, heat, plane = (example(tab, n) for n in ("curves", "bars", "heat", "plane"))
        assert {block.press("run") for block in (curves, bars, heat, plane)} == {"ran"}

        def boxes(block, selector):
            return block.output.locator(selector).evaluate_all(
                "all => all.map(shape => shape.getBoundingClientRect().toJSON())"
            )

        keys = curves.output.locator(".lab-legend span").all_text_contents()
        assert keys == ["范围", "遗憾", "专家 2"]
        [band], dots = boxes(curves, "[data-part=area] path"), boxes(curves, "circle")
        # On a logarithmic axis from 1 to 1000, 10 and 100 are a third of the way apart.
        assert dots[1]["x"] - dots[0]["x"] == pytest.approx(band["width"] / 3, abs=1)
        assert curves.output.locator("[stroke-dasharray]").get_attribute("stroke") == "#d55e00"

        three, minus_one, two, _ = boxes(bars, "[data-part=rect] rect")
        assert three["height"] == pytest.approx(3 * minus_one["height"], abs=1)
        assert (minus_one["top"], two["left"]) == pytest.approx(
            (three["bottom"], three["right"]), abs=1
        )
        expect(heat.output.locator("[data-part=raster] image")).to_be_visible()
        expect(heat.output.locator(".lab-scale-ramp")).to_contain_text("权重")
        [outline] = boxes(plane, "[data-part=line] path")
        assert outline["width"] == pytest.approx(3 * outline["height"], rel=0.03)

        ink = "node => getComputedStyle(node)"
        text = curves.output.locator("text").first.evaluate(f"{ink}.fill")
        assert text == tab.locator("article").evaluate(f"{ink}.color")
        assert "my own words" in curves.run("rl.Chart(rl.Line([1, 2], label='my own words'))")
        assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE
    assert problems == []


@pytest.mark.parametrize(
    ("page", "peeked", "wrong"),
    [
        ("chapter/", "round 1 used the data of round 1", "Repeat the last value."),
        ("zh/chapter/", "第 1 轮的决策用到了第 1 轮的数据", "请重复上一个值。"),
    ],
)
def test_check_explains_a_failure_in_the_language_of_the_page(tab, page, peeked, wrong):
    tab.goto(page)
    exercise = Block(tab, ".coding-exercise")
    for code, status, shown in [
        (None, "failed", peeked),
        ("def predict(y): return [0, 0, 0]", "failed", wrong),
        ("def predict(y): return 1 / 0", "failed", "ZeroDivisionError"),
        ("def predict(y): return [0, *y[:-1]]", "passed", ""),
        ("pass", "raised", "'predict' is not defined"),
        ("def predict(y:", "raised", "SyntaxError"),
    ]:
        if code:
            exercise.write(code)
        assert exercise.press("check") == status
        assert shown in exercise.output.text_content()


def test_the_library_refuses_an_overflow_that_the_browser_does_not_signal(tab):
    tab.goto("chapter/")
    for code in (
        "rl.play(rl.OGD(rl.Ball(2), eta=1), np.full((2, 2, 2), 1e200))",
        "list(map(rl.Hedge(2, eta=1).observe, [[0, 1e308]] * 2))",
    ):
        assert "out of range for float64" in example(tab, "first").run(code)
