"""The pages on which the laboratory is tried."""

from ..support.tiny_book import TinyBook, block, sections

EXAMPLES = {
    "hidden": "import numpy as np\nimport regretlab as rl\nseen = [1]",
    "first": "seen.append(2)\nprint(seen)",
    "heavy": "import scipy",
    "second": "seen.append(3)\nprint(seen)",
    "curves": """
        rl.Chart(
            rl.Band([1, 5, 50], [4, 30, 400], x=[1, 10, 1000], label="spread"),
            rl.Line([2, 10, 100], x=[1, 10, 1000], label="regret", dashed=True),
            rl.Points([3, 20], x=[10, 100], label="expert 2"),
            title="spread", y_label="loss", log_x=True, log_y=True,
        )""",
    "bars": """
        rl.Chart(
            rl.Bars([3, -1], names=["easy", "hard"], label="FTL"),
            rl.Bars([2, 1], names=["easy", "hard"], label="OGD"),
            x_label="",
        )""",
    "heat": "rl.Chart(rl.Heatmap([[0, 1], [0.2, 1], [0.4, 1]], label='weight'), y_label='expert')",
    "plane": "rl.Chart(rl.Line([0, 0, 1, 1, 0], x=[0, 3, 3, 0, 0]), equal_axes=True)",
    "table": r"rl.Table(['step', rl.TeX(r'\eta')], [[(rl.TeX('x^2'), 'the regret'), 0.5]])",
}
CHARTS = ("curves", "bars", "heat", "plane")
OPTIONS = {"hidden": 'code="hidden"', "heavy": 'needs="scipy"', "table": 'code="folded"'}
OPTIONS |= dict.fromkeys(CHARTS, 'alt="图"')

EXERCISE = {
    "last_starter": "def predict(y):\n    return y",
    "last_solution": "def predict(y):\n    return [0, *y[:-1]]",
    "last_mistake": "def predict(y):\n    return y[::-1]",
    "last_check": """
        import regretlab as rl
        rl.check_online(predict, [1, 2, 3]).require()
        assert list(predict([1, 2, 3])) == [0, 1, 2], "Repeat the last value."
        """,
}


def fences(names):
    return "\n".join(block(f'--8<-- "chapter.py:{name}"', OPTIONS.get(name, "")) for name in names)


def sample_book(root):
    book = TinyBook(root, whole=True)
    book.write("examples/chapter.py", sections(**EXAMPLES))
    book.write("exercises/chapter.py", sections(**EXERCISE))
    labels = '"spread" = "范围"\n"Repeat the last value." = "请重复上一个值。"'
    book.write("translations/labels/chapter.toml", labels)
    book.page("chapter", fences(EXAMPLES) + "\n```exercise\nchapter.py:last\n```")
    games = (f"```adversary\n{name}\n```" for name in ("ftl", "ogd", "hedge"))
    book.page("games", "\n\n".join(games))
    return book
