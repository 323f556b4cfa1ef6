"""Markdown extension: put a written table in the box that a computed one has, where it can scroll.

Material's script adds a box too, but only after the page is drawn, which would move the text.
"""

from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor


class _Wrap(Treeprocessor):
    def run(self, root: Element) -> None:
        for box in list(root.iter("table")):  # an element does not know its parent
            table = Element("table", box.attrib)
            table.extend(box)
            box.tag, box.attrib, box[:] = "div", {"class": "table"}, [table]


class TableBoxes(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Wrap(md), "table-boxes", 12)  # before the HTML is indented
