"""What search reads of a page."""

import re

_UNSEARCHED = re.compile(
    r'<tex-math class="tex-display">.*?</tex-math>|<svg\b.*?</svg>'
    r'|<details class="(?:mkdocstrings-source|example-code|exercise-check)".*?</details>'
    r'|<div class="example-code">.*?</div>',
    re.DOTALL,
)
_INLINE_FORMULA = re.compile(
    r'<tex-math class="tex-inline">(.*?)<annotation.*?([^>]*)</tex-math>', re.S
)
_SCRIPT = re.compile(r"<m(sub|sup)>(<m[ino]\b[^>]*>[^<]*</m[ino]>)(.*?)</m\1>")


def searchable(html: str) -> str:
    """Drop figures, listings and display formulas; keep an inline formula as its symbols."""

    def symbols(formula: re.Match[str]) -> str:
        mathml = _SCRIPT.sub(r"\2<\1>\3</\1>", formula[1])
        mathml = mathml.replace("<msqrt>", "√")
        mathml = re.sub(r"(<mfrac>(?:<mrow>.*?</mrow>|<(\w+)\b.*?</\2>))", r"\1/", mathml)
        return re.sub(r"<(?!/?su[bp]>)[^>]*>|[\u2061-\u2064]", "", mathml) + formula[2]

    html = re.sub(r"</t[dh]>|<br>", r" \g<0>", _UNSEARCHED.sub(" ", html))  # keep cells apart
    return _INLINE_FORMULA.sub(symbols, html)
