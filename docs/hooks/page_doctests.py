"""A pytest plugin that runs the interpreter sessions shown on a page as one doctest."""

import doctest
from collections.abc import Iterator
from pathlib import Path

import pytest

from hooks.bilingual.outline import Part, outline
from hooks.bilingual.record import read
from hooks.cell import new_namespace


def sessions(markdown: str) -> list[Part]:
    """The `pycon` blocks, and any other that opens with a prompt: a typo must not skip a check."""
    return [
        part
        for part in outline(markdown)
        if part.kind == "code block"
        and (part.info.split()[:1] == ["pycon"] or part.text.lstrip().startswith(">>>"))
    ]


def failures(markdown: str, page: str, flags: int = 0) -> str:
    """Run the page's sessions in one namespace and describe what fails, by page and line."""
    namespace = new_namespace()
    report: list[str] = []
    for block in sessions(markdown):
        try:
            examples = doctest.DocTestParser().get_examples(block.text, "this block")
        except ValueError as error:
            report.append(f'File "{page}", line {block.line}: {error}\n')
            continue
        if not examples:
            report.append(f'File "{page}", line {block.line}: this block has no >>> to check\n')
        test = doctest.DocTest(examples, {}, "a pycon block", page, block.line, block.text)
        test.globs = namespace  # the constructor would copy it
        runner = doctest.DocTestRunner(verbose=False, optionflags=flags)
        runner.run(test, out=report.append, clear_globs=False)
    return "".join(report)


class PageDoctest(pytest.Item):
    def runtest(self) -> None:
        flags = 0
        for name in self.config.getini("doctest_optionflags"):
            flags |= doctest.OPTIONFLAGS_BY_NAME[name]
        if report := failures(read(self.path), self.page, flags):
            pytest.fail(report, pytrace=False)

    @property
    def page(self) -> str:
        return self.nodeid.partition("::")[0]

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"[doctest] {self.page}"


class Page(pytest.File):
    def collect(self) -> Iterator[PageDoctest]:
        if sessions(read(self.path)):
            yield PageDoctest.from_parent(self, name="pycon")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Page | None:
    return Page.from_parent(parent, path=file_path) if file_path.suffix == ".md" else None
