"""Fit matplotlib's SVG for a page."""

import re
from xml.etree import ElementTree

from regretlab.plots._style import INK


def inlined(root: ElementTree.Element, name: str) -> ElementTree.Element:
    """Return the drawing with no global styles, ids that start with `name`, and short numbers."""
    references = " ".join(value for element in root.iter() for value in element.attrib.values())
    used = dict.fromkeys(re.findall(r"#([mp][0-9a-f]{10})\b", references))
    ids = {old: f"{name}-{i}" for i, old in enumerate(used)}
    for element in root.iter():
        element[:] = [child for child in element if not child.tag.endswith("}style")]
        element.tag, element.tail = element.tag.partition("}")[2], None
        element.text = element.text if element.tag == "text" else None
        attributes = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
        if attributes.get("id") not in ids:
            attributes.pop("id", None)
        for key, value in attributes.items():
            if key in ("d", "x", "y"):
                value = re.sub(r"-?\d+\.\d+", lambda n: f"{float(n[0]):.1f}", value)
                value = re.sub(r"\s*([A-Za-z])\s*", r"\1", value)
            else:
                value = re.sub(r"[mp][0-9a-f]{10}", lambda old: ids[old[0]], value)
                value = re.sub(r"font-family: [^;]*;? ?", "", value).replace(INK, "currentColor")
            attributes[key] = value
        element.attrib = attributes
    root.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "stroke-linejoin": "round"}
    return root
