"""Draw a chart with matplotlib: as a figure, as SVG for a web page, or into a file."""

import hashlib
import io
from os import PathLike
from pathlib import Path
from xml.etree import ElementTree

from matplotlib.figure import Figure

from regretlab import _chart_layout as layout
from regretlab.charts import Chart
from regretlab.plots._inline import inlined
from regretlab.plots._marks import draw_mark
from regretlab.plots._style import FONT, HEIGHT, WIDTH, book_style
from regretlab.plots._text import add_legend, wrapped
from regretlab.plots._ticks import place_ticks

__all__ = ["draw", "save", "svg"]


def draw(chart: Chart) -> Figure:
    """Return the chart as a matplotlib figure, with its legend below the axes.

    Examples:
        >>> from regretlab import Line
        >>> figure = draw(Chart(Line([1, 2, 2.5]), y_label="regret"))
        >>> figure.axes[0].get_ylabel()
        'regret'
    """
    with book_style():
        figure = Figure(layout="constrained")
        axes = figure.add_subplot()
        axes.set_xscale("log" if chart.log_x else "linear")
        axes.set_yscale("log" if chart.log_y else "linear")
        axes.grid(True)
        artists = [
            draw_mark(axes, mark, color, chart)
            for mark, color in zip(chart.marks, layout.colors(chart), strict=True)
        ]
        place_ticks(axes, chart)
        axes.set_xlabel(wrapped(chart.x_label, 0.8 * WIDTH))
        axes.set_ylabel(wrapped(chart.y_label, 0.85 * HEIGHT))
        if chart.equal_axes:
            axes.set_aspect("equal")
        title = wrapped(chart.title, 0.9 * WIDTH)
        if title:
            figure.suptitle(title, fontsize=FONT + 1)
        entries = [(a, m.label) for a, m in zip(artists, chart.marks, strict=True) if a and m.label]
        lines = len(title.splitlines()) + add_legend(figure, entries)
        height = HEIGHT * (1.3 if chart.equal_axes else 1) + 1.5 * FONT * lines
        figure.set_size_inches(WIDTH / 72, height / 72)
    return figure


def svg(chart: Chart, *, alt: str = "", name: str = "") -> str:
    """Return the chart as an `<svg>` element that takes its font and text color from the page.

    Args:
        chart: What to draw.
        alt: A description for those who cannot see it.
        name: The start of every `id` inside it; by default, a digest of the drawing.

    Examples:
        >>> from regretlab import Line
        >>> ">regret</text>" in svg(Chart(Line([1, 2, 2.5]), y_label="regret"))
        True
    """
    file = io.StringIO()
    with book_style():
        blank = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        draw(chart).savefig(file, format="svg", transparent=True, metadata=blank)
    name = name or "chart-" + hashlib.sha256(file.getvalue().encode()).hexdigest()[:8]
    root = inlined(ElementTree.fromstring(file.getvalue()), name)
    root.attrib |= {"role": "img", "aria-label": alt or chart.title or chart.y_label}
    return ElementTree.tostring(root, encoding="unicode")


def save(chart: Chart, path: str | PathLike[str]) -> None:
    """Write the chart to a `.png` or `.pdf` file. Chinese labels need no installed font.

    Examples:
        >>> from tempfile import TemporaryDirectory
        >>> from regretlab import Line
        >>> with TemporaryDirectory() as folder:
        ...     save(Chart(Line([1, 2, 2.5]), y_label="遗憾"), Path(folder, "regret.pdf"))
        ...     Path(folder, "regret.pdf").read_bytes()[:4]
        b'%PDF'
    """
    suffix = Path(path).suffix.lower()
    if suffix not in (".png", ".pdf"):
        raise ValueError(f"path must end in .png or .pdf, not {Path(path).name!r}")
    with book_style():
        undated = {"CreationDate": None} if suffix == ".pdf" else None
        draw(chart).savefig(path, dpi=240, metadata=undated)
