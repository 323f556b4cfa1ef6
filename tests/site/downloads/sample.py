"""A small book with all that is awkward to print or to put in a notebook."""

import shutil

from hooks import DOCS
from hooks.partial_build import chosen_pages

from ..support.tiny_book import ROOT, TinyBook, block, sections

SITE_URL, REPO_URL = "https://example.invalid/book/", "https://example.invalid/repository"
LANGUAGES = {"en": "", "zh": "zh/"}
CHAPTERS = sorted(
    page.stem
    for page in DOCS.glob("en/*.md")
    if page.name in (chosen_pages(DOCS) or [page.name]) and page.stem not in ("index", "downloads")
)


def long_sum(terms):
    return "$$\n" + " + ".join(["x"] * terms) + " = 987654\n$$"


WIDE = [
    long_sum(30),
    "|" + "heading|" * 14 + "\n|" + "-|" * 14 + "\n|" + "cell|" * 13 + "LastCell|",
    block(f"letters = {'a' * 250!r}  # EndOfCode\nprint('b' * 250, 'EndOfOutput')"),
    "```text\n" + "".join(f"line{n}.\n" for n in range(150)) + "```",
]

DENSE = [
    '"the cloud\'s dots", `"code"`',
    block(
        "import numpy as np\nimport regretlab as rl\n"
        "noise = np.random.default_rng(0).random((900, 2))\n"
        "rl.Chart(rl.Heatmap(noise), x_label='')",
        'alt="Heat map 热图"',
    ),
    block("rl.Chart(rl.Points(noise[:, 0]), x_label='')", 'alt="Cloud 点云"'),
]

CHAPTER = f"""\
See [the far end](wide.md#far), [here](#top), [the facts](reference/facts.md) and `[no](link.md)`.

{block("kept = 'HiddenCode' and 6", 'code="hidden"')}
{block("shown = 'FoldedCode'", 'code="folded"')}
The answer is `#!value kept * 7`, and $a*b*c$ is a product. **强调：**文字

!!! exercise "Exercise 1 (doubling)"

    TheQuestion about `#!value kept + 1`.

    ```exercise
    chapter.py:double
    ```

    ??? hint "Hint"

        TheHint

    ??? solution "Solution"

        TheSolution is `#!value kept + 2`.

        ```answer
        chapter.py:double
        ```

        ```python exec="on"
        print(kept * 1001)
        ```

AfterTheExercise
"""

EXERCISE = {
    "double_starter": "def double(x):\n    return x",
    "double_solution": "def double(x):\n    return x + x",
    "double_mistake": "def double(x):\n    return x * x",
    "double_check": "assert double(3) == 6",
}


def sample_book(root, figures=()):
    book = TinyBook(root)
    for name in ("pyproject.toml", "README.md", "LICENSE"):  # for the wheel
        shutil.copy(ROOT / name, root)
    english = (DOCS / "en/downloads.md").read_text(encoding="utf-8")
    book.page("downloads", "\n\n".join(p for p in english.split("\n") if "data-download" in p))
    book.write("exercises/chapter.py", sections(**EXERCISE))
    book.page("chapter", CHAPTER)
    book.page("wide", "\n\n".join([*WIDE, "## FarSection {#far}"]))
    book.page("reference/facts", "\n\n".join(["Facts.", *figures]))
    return book
