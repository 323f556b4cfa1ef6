"""Fit labels and the legend into the width of a figure."""

import math
import textwrap

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from regretlab.plots._style import FONT, WIDTH


def add_legend(figure: Figure, entries: list[tuple[Artist, str]]) -> int:
    """Put the legend below the axes in as few rows as fit, and return its height in lines."""
    if not entries:
        return 0
    key = 3.1 * FONT  # the sample beside a label, and the gaps around it
    labels = [wrapped(label, WIDTH - key - FONT) for _, label in entries]
    for n_rows in range(1, len(labels) + 1):
        n_columns = math.ceil(len(labels) / n_rows)
        columns = np.array_split(np.array(labels, dtype=object), n_columns)
        if sum(key + max(map(text_width, column)) for column in columns) <= WIDTH - FONT:
            break
    figure.legend([a for a, _ in entries], labels, loc="outside lower center", ncols=n_columns)
    return max(sum(len(label.splitlines()) for label in column) for column in columns)


def text_width(text: str) -> float:
    """Measure the longest line, in points."""
    measure = text_to_path.get_text_width_height_descent
    return max(measure(line, FontProperties(), ismath=False)[0] for line in text.split("\n"))


def wrapped(text: str, room: float, *, break_words: bool = True) -> str:
    """Break text into lines of at most `room` points."""
    lines = text
    for characters in range(len(text) - 1, 0, -1):
        if text_width(lines) <= room:
            break
        lines = textwrap.fill(text, characters, break_long_words=break_words)
    return lines
