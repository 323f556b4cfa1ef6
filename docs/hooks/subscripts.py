"""Markdown extension: lower the t of x_t, which a docstring writes so that `help` reads well."""

import re
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor

# One letter on each side, or braces: a name such as n_experts is left alone.
_SUBSCRIPT = (
    r"(?<![A-Za-z_][A-Za-z])(?<=[A-Za-zΑ-ωℓ])_(?:\{([^{}]+)\}|([A-Za-z0-9])(?![A-Za-z0-9_]))"
)


class _Lower(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        element = Element("sub")
        element.text = m[1] or m[2]
        return element, m.start(), m.end()


class Subscripts(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.inlinePatterns.register(_Lower(_SUBSCRIPT, md), "subscripts", 75)  # before emphasis
