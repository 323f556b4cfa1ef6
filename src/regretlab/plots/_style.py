"""The size, fonts and lines that all figures share."""

from contextlib import AbstractContextManager
from functools import cache

from matplotlib import style
from matplotlib.font_manager import fontManager
from noto_cjk_sans_otc import FONT_PATH

INK = "#1a1a1b"  # of text and axes; in SVG it becomes the color of the surrounding text
WIDTH, HEIGHT, FONT = 384, 228, 11  # in points: scaled to a phone, the text is still legible

_STYLE = {
    "font.family": ["DejaVu Sans", "Noto Sans CJK SC"],
    "font.size": FONT,
    "text.parse_math": False,
    **dict.fromkeys(["text.color", "axes.labelcolor", "axes.edgecolor"], INK),
    **dict.fromkeys(["xtick.color", "ytick.color", "grid.color"], INK),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.linewidth": 0.6,
    "axes.axisbelow": True,
    "axes.xmargin": 0.02,
    "axes.formatter.useoffset": False,
    "grid.alpha": 0.13,
    "grid.linewidth": 0.6,
    "lines.linewidth": 1.6,
    "legend.frameon": False,
    "legend.columnspacing": 1.0,
    "legend.handlelength": 1.6,
    "legend.handletextpad": 0.5,
    "legend.labelspacing": 0.3,
    "svg.fonttype": "none",
    "svg.hashsalt": "regretlab",
}


def book_style() -> AbstractContextManager[None]:
    """Set aside the user's matplotlib settings for ours."""
    _register_chinese_font()
    return style.context(["default", _STYLE])


@cache
def _register_chinese_font() -> None:
    fontManager.addfont(str(FONT_PATH))
