"""What each piece of a chapter becomes in a notebook."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from mkdocs.structure.pages import Page

from hooks import fences
from hooks.blocks import EXAMPLES
from hooks.downloads.edition import Edition, article
from hooks.downloads.pieces import Fence, Frame, pieces
from hooks.downloads.prose import Prose
from hooks.exercises import load
from hooks.library_source import source_of
from hooks.sections import expand

_OUTPUT = re.compile(r'<div class="example-output">(.*?)</div>', re.S)
_FORMULA = re.compile(r"<tex-math.*?<annotation[^>]*>(.*?)</annotation>.*?</tex-math>", re.S)


class Code(NamedTuple):
    """A cell that runs."""

    source: str
    tags: tuple[str, ...]
    folded: bool = False


class Cells:
    """Goes down one chapter, yielding code cells and pieces of Markdown."""

    def __init__(self, edition: Edition, chapter: Page):
        built = article(chapter)
        self.words = edition.words
        self.prose = Prose(edition, chapter, built)
        self.outputs = iter(_OUTPUT.findall(built))

    def __call__(self, markdown: str, in_fold: bool = False) -> Iterator[str | Code]:
        for piece in pieces(markdown):
            if isinstance(piece, Frame):
                yield from self._frame(piece, in_fold)
            elif isinstance(piece, Fence):
                yield from self._fence(piece, in_fold)
            else:
                yield from re.split(r"(?m)^(?=<a id=)", self.prose(piece))

    def _frame(self, frame: Frame, in_fold: bool) -> Iterator[str | Code]:
        title = f"<strong>{self.prose(frame.title)}</strong>"
        if frame.folded:
            before, after = f"<details><summary>{title}</summary>", "</details>"
        elif frame.kind == "exercise":
            before, after = f"### {title}", ""
        else:
            before, after = title, r"$\square$" if frame.kind == "proof" else "---"
        yield from [before, *self(frame.body, in_fold or frame.folded), after]

    def _fence(self, fence: Fence, in_fold: bool) -> Iterator[str | Code]:
        kind, options = fences.parse(fence.header)
        match kind:
            case "exec":
                code, output = expand(fence.body, EXAMPLES), next(self.outputs)
                if in_fold:  # a fold cannot hold a cell
                    yield from [_listing(code), *_results(output)]
                else:
                    yield Code(code, ("example",), folded="code" in options)
            case "source":
                yield _listing("\n\n\n".join(map(source_of, fence.body.split())))
            case "exercise":
                task = load(fence.body.strip())
                check = f'# The check: run it to test your answer.\n{task.check}\nprint("Passed.")'
                # Until it is solved an exercise fails, which must not stop "Run All".
                yield Code(task.starter, ("starter", "raises-exception"))
                yield Code(check, ("check", "raises-exception"), folded=True)
            case "answer":
                yield _listing(load(fence.body.strip()).solution)
            case "adversary":
                yield f"> {self.words['notebookGame']}"
            case _ if fence.header == "pycon":
                yield _listing(fence.body.rstrip())  # Jupyter has no colors for pycon
            case _:
                included = fence.header.startswith("python") and "--8<--" in fence.body
                yield _listing(expand(fence.body, EXAMPLES)) if included else fence.whole


def _listing(code: str, language: str = "python") -> str:
    return f"```{language}\n{code}\n```"


def _results(output: str) -> Iterator[str]:
    """The text and the table that a block shows on its page."""
    for text in re.findall(r"<samp>(.*?)</samp>", output, re.S):
        yield _listing(html.unescape(text), "text")
    for table in re.findall(r"<table>.*</table>", output, re.S):
        yield _FORMULA.sub(lambda formula: f"${html.unescape(formula[1])}$", table)
