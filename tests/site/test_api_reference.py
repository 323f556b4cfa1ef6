"""The API reference, built for real around a learner that no page mentions."""

import shutil

import pytest
from hooks import DOCS
from hooks.confirm import confirm, find

LEARNER = '''\
class Lazy(list):
    """Never move.

    Examples:
        >>> Lazy().decide()
        0
    """

    @classmethod
    def decide(cls) -> int:
        """Stay at the origin."""
        return 0
'''
CHINESE = "# Lazy\n\n从不移动。\n\n# Lazy.decide\n\n停在原点。\n"


@pytest.fixture
def book(book):
    """The real page of learners, in a library whose only exported learner is a new one."""
    learners = book.root / "src/regretlab/learners"
    (learners / "lazy.py").write_text(LEARNER)
    with (learners / "__init__.py").open("a") as package:
        package.write('from regretlab.learners.lazy import Lazy\n__all__ = ["Lazy"]\n')
    book.write("translations/api/learners.lazy.md", CHINESE)
    shutil.copy(DOCS / "translations/api/learners.md", book.docs / "translations/api")
    confirm(find("learners.lazy", book.docs))
    page = (DOCS / "en/reference/api/learners.md").read_text(encoding="utf-8")
    book.page("api", page[page.index(":::") :])
    return book


def shown(build, url):
    """The text of a page, less the source listings, which are English in both languages."""
    article = build.html(url).article
    for listing in article.select(".mkdocstrings-source"):
        listing.decompose()
    return article.get_text()


def test_each_language_has_its_own_prose_and_labels_around_the_same_example(book):
    build = book.build()
    assert build.returncode == 0, build.log
    english, chinese = shown(build, "api"), shown(build, "zh/api")
    for ours, theirs in [
        ("Never move.", "从不移动。"),
        ("Stay at the origin.", "停在原点。"),
        ("Examples:", "示例："),
        ("Bases:", "基类："),
        ("classmethod", "类方法"),
    ]:
        assert (ours in english, theirs in english) == (True, False)
        assert (ours in chinese, theirs in chinese) == (False, True)
    assert english.count(">>> Lazy().decide()") == chinese.count(">>> Lazy().decide()") == 1


def test_a_missing_an_outdated_and_a_leftover_translation_each_fail_once(book):
    changed = LEARNER.replace("Never", "Seldom") + '\n    def rest(self):\n        """Wait."""\n'
    (book.root / "src/regretlab/learners/lazy.py").write_text(changed)
    book.write("translations/api/learners.gone.md", "# Gone\n\n已删除。\n")

    build = book.build("-q")

    assert build.returncode == 1
    assert "Aborted with 3 warnings" in build.log
    for message in [
        "learners.lazy.md: regretlab.learners.lazy.Lazy.rest has no translation",
        "learners.lazy.md: a docstring in regretlab.learners.lazy has changed",
        "learners.gone.md: `# Gone` translates nothing",
    ]:
        assert message in build.log
