"""The data that the browser draws is the data that matplotlib draws."""

import numpy as np
import pytest
from hooks.lab.worker.figures import figure
from matplotlib.colors import to_hex

import regretlab as rl
from regretlab.plots import draw

RNG = np.random.default_rng(0)


@pytest.mark.parametrize("log_x", [False, True])
def test_curves_and_their_colours(log_x):
    colors = [2, None, None, None, None, None, None, None, 9]
    marks = [rl.Line(RNG.normal(size=5000), color=color) for color in colors]
    chart = rl.Chart(*marks, rl.Points([1, 2]), log_x=log_x)
    for mark, line in zip(figure(chart)["marks"], draw(chart).axes[0].lines, strict=True):
        assert np.array_equal([mark["x"], mark["y"]], line.get_data())
        assert mark["color"] == to_hex(line.get_color())


def test_bars():
    chart = rl.Chart(rl.Bars([1, 2, 3], names="aba"), rl.Bars([4, 5], names="cb"))
    described, axes = figure(chart), draw(chart).axes[0]
    assert described["names"] == [label.get_text() for label in axes.get_xticklabels()]
    bars = [
        (x, y, m["width"]) for m in described["marks"] for x, y in zip(m["x"], m["y"], strict=True)
    ]
    drawn = [(bar.get_center()[0], bar.get_height(), bar.get_width()) for bar in axes.patches]
    assert np.allclose(bars, drawn)


def test_a_heat_map():
    values = RNG.random((600, 200))
    chart = rl.Chart(rl.Heatmap(values))
    [mark], [cells] = figure(chart)["marks"], draw(chart).axes[0].collections
    assert np.allclose(mark["rows"], values.reshape(200, 3, 100, 2).mean(axis=(1, 3)).T)
    assert tuple(mark["scale"]) == cells.get_clim()
