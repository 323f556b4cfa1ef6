"""A wrong doctest fails pytest, which names the page and the line."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hooks.page_doctests import failures

ROOT = Path(__file__).parents[2]
PAGE = """\
---
title: Sums
---

```pycon
>>> total = 1 + 1
```

!!! exercise "练习"

    ??? solution

        ```pycon
        >>> total
        2
        ```
"""


def test_the_blocks_of_a_page_share_a_namespace():
    assert failures(PAGE, "sums.md") == ""


def test_pages_do_not_share_a_namespace():
    failures(PAGE, "sums.md")
    assert "NameError" in failures("```pycon\n>>> total\n2\n```", "other.md")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("        2", "        3", 14, "Expected:\n    3\nGot:\n    2"),
        ("1 + 1", "1 / 0", 6, "ZeroDivisionError"),
        ("1 + 1", "__import__('numpy').log(0)", 6, "RuntimeWarning"),
        (">>> total = ", "total = ", 5, "no >>> to check"),
        (">>> total = ", ">>>total = ", 5, "lacks blank after >>>"),
        ("pycon\n>>> total = 1 + 1", "pyocn\n>>> 1 + 1", 6, "Expected nothing"),
    ],
)
def test_a_failure_names_its_line(old, new, line, message):
    report = failures(PAGE.replace(old, new), "sums.md")
    assert f'File "sums.md", line {line}' in report
    assert message in report


def test_plain_pytest_finds_a_wrong_doctest_in_a_docstring_and_in_either_language(tmp_path):
    shutil.copytree(ROOT / "docs/hooks", tmp_path / "docs/hooks")
    for file in ("pyproject.toml", "tests/suite.py", "docs/conftest.py"):
        (tmp_path / file).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / file, tmp_path / file)
    wrong = PAGE.replace("        2", "        3")
    for file, text in {
        "docs/en/right.md": PAGE,
        "docs/en/sums.md": wrong,
        "docs/zh/reference/sums.md": wrong,
        "src/sums.py": '"""\n>>> 1 + 1\n3\n"""\n',
    }.items():
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text(text, encoding="utf-8")

    command = [sys.executable, "-m", "pytest", "-n0"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    assert result.returncode == 1
    assert "3 failed, 1 passed" in result.stdout
    assert 'File "docs/en/sums.md", line 14' in result.stdout
    assert 'File "docs/zh/reference/sums.md", line 14' in result.stdout
    assert "sums.py:2: DocTestFailure" in result.stdout
