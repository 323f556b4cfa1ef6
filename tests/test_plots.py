import gzip
import io
import re
import subprocess
import sys
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from matplotlib.image import imread
from scipy.spatial import KDTree

from regretlab.charts import Band, Bars, Chart, Heatmap, Line, Points
from regretlab.plots import draw, save, svg


def texts(chart):
    return [e.text for e in ElementTree.fromstring(svg(chart)).findall(".//{*}text")]


def laid_out(chart):
    figure = draw(chart)
    FigureCanvasAgg(figure).draw()
    return figure


def test_marks_are_drawn_where_their_data_is():
    chart = Chart(Line([5, 3], dashed=True), Points([7], x=[1.5]), Band([0, 1], [2, 4]))
    [axes] = draw(chart).axes
    line, points = axes.lines
    assert (line.get_xydata().tolist(), line.get_linestyle()) == ([[1, 5], [2, 3]], "--")
    assert (points.get_xydata().tolist(), points.get_linestyle()) == ([[1.5, 7]], "None")
    corners = set(map(tuple, axes.collections[0].get_paths()[0].vertices))
    assert corners == {(1, 0), (2, 1), (1, 2), (2, 4)}


def test_a_line_of_one_round_is_a_dot():
    assert draw(Chart(Line([1]))).axes[0].lines[0].get_marker() == "o"


def test_bars_stand_side_by_side_under_their_names():
    [axes] = draw(Chart(Bars([1, 2], names="ab"), Bars([3, 4, 5], names="bcc"))).axes
    assert [label.get_text() for label in axes.get_xticklabels()] == list("abcc")
    assert [bar.get_center()[0] for bar in axes.patches] == pytest.approx(
        [-0.2, 0.8, 1.2, 2.2, 3.2]
    )
    assert [bar.get_height() for bar in axes.patches] == [1, 2, 3, 4, 5]


def colors_at(chart, places):
    """What is painted at these places, as positions from 0 to 1 on the scale of a heat map."""
    figure = laid_out(chart)
    picture = np.asarray(figure.canvas.buffer_rgba())[::-1] / 255
    x, y = figure.axes[0].transData.transform(places).astype(int).T
    scale = matplotlib.colormaps["viridis"](np.arange(256))
    return np.abs(picture[y, x][:, None] - scale).sum(axis=-1).argmin(axis=-1) / 255


def test_a_heat_map_runs_across_then_upwards():
    chart = Chart(Heatmap([[0, 4], [0, 10], [7, 4]]))
    places = [(x, y) for x in (1, 2, 3) for y in (1, 2)]
    assert colors_at(chart, places) == pytest.approx([0, 0.4, 0, 1, 0.7, 0.4], abs=0.02)
    assert draw(chart).axes[0].axis() == (0.5, 3.5, 0.5, 2.5)


def test_a_long_heat_map_is_averaged_but_keeps_its_scale():
    chart = Chart(Heatmap(np.tile([[0], [1]], (1000, 1))))
    assert colors_at(chart, [(x, 1) for x in range(20, 1990, 7)]) == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("value", [0, 3])
def test_a_heat_map_of_one_value_lies_in_the_middle_of_its_scale(value):
    assert colors_at(Chart(Heatmap([[value]])), [(1, 1)]) == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("log", [False, True])
def test_a_cloud_drops_only_dots_that_lie_under_others(log):
    cloud = np.random.default_rng(0).normal(size=(2, 10**5))
    x, y = np.exp(cloud) if log else cloud
    [axes] = laid_out(Chart(Points(y, x=x), log_x=log, log_y=log)).axes
    [dots] = axes.lines
    drawn, given = (axes.transData.transform(xy) for xy in (dots.get_xydata(), np.c_[x, y]))
    assert len(drawn) < 10**4
    assert KDTree(drawn).query(given)[0].max() < dots.get_markersize() * axes.figure.dpi / 72


def test_a_mark_without_a_color_takes_a_free_one():
    lines = draw(Chart(*(Line([1], color=c) for c in (1, None, None, 0)))).axes[0].lines
    one, zero, two, zero_again = (to_hex(line.get_color()) for line in lines)
    assert zero == zero_again and len({zero, one, two}) == 3


@pytest.mark.parametrize("log_x", [False, True])
def test_a_million_points_become_few_and_keep_their_spikes(log_x):
    y = np.zeros(10**6)
    y[[4, 777_776]] = 9, -9
    drawn = draw(Chart(Line(y), log_x=log_x)).axes[0].lines[0].get_xydata().tolist()
    assert len(drawn) < 1000
    assert {(1, 0), (5, 9), (777_777, -9), (10**6, 0)} <= set(map(tuple, drawn))


def test_a_path_that_turns_back_keeps_every_point():
    angle = np.linspace(0, 20, 3000)
    assert (
        len(draw(Chart(Line(np.sin(angle), x=np.cos(angle)))).axes[0].lines[0].get_xdata()) == 3000
    )


@pytest.mark.parametrize(
    "labels", [["a"], [f"expert {i}" for i in range(12)], ["a long label " * 8, "很长的标签" * 12]]
)
def test_the_legend_covers_nothing_and_all_text_fits(labels):
    lines = (Line([0, 1], label=label) for label in labels)
    figure = laid_out(Chart(*lines, title=labels[-1] * 2, y_label=labels[0]))
    assert figure.legends[0].get_window_extent().y1 <= figure.axes[0].get_tightbbox().y0
    drawn = figure.get_tightbbox()
    assert all(figure.bbox_inches.contains(*corner) for corner in drawn.corners())


def test_a_legend_of_two_rows_is_balanced():
    figure = laid_out(Chart(*(Line([1], label=f"the expert {i}") for i in range(4))))
    corners = [text.get_window_extent().p0 for text in figure.legends[0].texts]
    assert [len(set(np.round(values))) for values in np.transpose(corners)] == [2, 2]


def test_labels_are_plain_text():
    labels = ["$5 or $6", r"$\bad{$", "<script>&", "_hidden", "遗憾 √T", "#1a1a1b m0123456789"]
    assert set(labels) <= set(texts(Chart(*(Line([1, 2], label=label) for label in labels))))


def test_logarithmic_ticks_are_plain_text_in_one_notation():
    assert {"1", "10²", "10⁶"} <= set(texts(Chart(Line([1, 1e6]), log_y=True)))
    assert {"2", "5", "10"} <= set(texts(Chart(Line([1.5, 30], x=[-9, -8]), log_y=True)))


def test_svg_follows_the_page_and_leaves_it_alone():
    drawing = svg(Chart(Line([1, 2], label="a")), alt='"a" & b', name="one")
    root = ElementTree.fromstring(drawing)
    assert root.get("aria-label") == '"a" & b'
    assert all("fill: currentColor" in text.get("style") for text in root.findall(".//{*}text"))
    assert not re.search("<style|font-family|DejaVu|#ffffff|<\\?xml", drawing)
    ids = set(re.findall(r' id="(.+?)"', drawing))
    assert ids == set(re.findall(r'(?:href="|url\()#([\w-]+)', drawing))
    assert {name.partition("-")[0] for name in ids} == {"one"}


def test_in_a_notebook_a_chart_is_legible_on_any_theme():
    style = ElementTree.fromstring(Chart(Line([1, 2]))._repr_svg_()).get("style")
    assert "background: white" in style and "color: black" in style


def test_svg_is_repeatable_and_two_charts_share_no_id():
    first, again, other = (svg(Chart(Line([1, y]))) for y in (2, 2, 3))
    assert first == again
    assert not set(re.findall(r' id=".+?"', first)) & set(re.findall(r' id=".+?"', other))


@pytest.mark.parametrize(
    ("mark", "shape", "kilobytes"),
    [(Line, 2000, 8), (Line, 10**6, 8), (Points, 2000, 20), (Heatmap, (2000, 60), 150)],
)
def test_svg_of_pure_noise_has_no_bitmap_and_is_small(mark, shape, kilobytes):
    drawing = svg(Chart(mark(np.random.default_rng(0).random(shape))))
    assert "<image" not in drawing
    assert len(gzip.compress(drawing.encode())) < 1000 * kilobytes


def test_chinese_is_drawn_with_its_own_glyphs(tmp_path):
    def picture(title):
        save(Chart(Line([1, 2]), title=title), tmp_path / "chart.png")
        return imread(io.BytesIO((tmp_path / "chart.png").read_bytes()))

    # A missing glyph would also warn, and a warning fails the test.
    assert not np.array_equal(picture("遗憾"), picture("损失"))


def test_a_pdf_embeds_the_simplified_chinese_face_and_no_date(tmp_path):
    save(Chart(Line([1, 2]), title="遗憾"), tmp_path / "chart.pdf")
    pdf = (tmp_path / "chart.pdf").read_bytes()
    assert b"NotoSansCJKsc" in pdf and b"CreationDate" not in pdf


def test_another_format_is_refused(tmp_path):
    with pytest.raises(ValueError, match=r"\.png or \.pdf, not 'chart\.gif'"):
        save(Chart(Line([1])), tmp_path / "chart.gif")
    assert list(tmp_path.iterdir()) == []


def test_matplotlib_settings_neither_matter_nor_change():
    chart = Chart(Line([1, 2]))
    usual = svg(chart)
    with matplotlib.rc_context({"font.size": 30, "axes.facecolor": "red"}):
        before = dict(matplotlib.rcParams.copy())
        assert svg(chart) == usual
        assert dict(matplotlib.rcParams.copy()) == before


def test_pyplot_is_never_loaded():
    code = "import sys, regretlab as rl; rl.Chart(rl.Line([1]))._repr_svg_(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "matplotlib.figure" in modules and "matplotlib.pyplot" not in modules
