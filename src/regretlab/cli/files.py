"""The formats of the saved results."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regretlab.cli import signals
from regretlab.cli.folder import Results
from regretlab.cli.messages import Translate
from regretlab.cli.progress import progress_bar
from regretlab.cli.reports import Report

_ROWS_AT_ONCE = 10_000


def write(
    results: Results, settings: dict[str, float], report: Report, plot: bool, translate: Translate
) -> list[str]:
    """Write every file of a run, and return their names."""
    _write_rounds(results.new / results.rounds, report, translate)
    figures = _write_figures(results, report, translate) if plot else []
    results.write_summary(
        {
            "command": results.command,
            "settings": settings,
            "versions": {package: version(package) for package in ("regretlab", "numpy")},
            "results": _totals(report),
        }
    )
    return [results.rounds, results.summary, *figures]


def _write_rounds(path: Path, report: Report, translate: Translate) -> None:
    rounds = report.experiment.run.rounds
    columns = report.columns(rounds) | report.details()
    with (
        path.open("w", encoding="utf-8", newline="") as file,
        progress_bar(translate("writing"), rounds) as advance,
    ):
        # No cell needs quoting, and the csv module is slower.
        file.write(",".join(map(_key, columns)) + "\n")
        for start in range(0, rounds, _ROWS_AT_ONCE):
            cells = [_exact_text(c[start : start + _ROWS_AT_ONCE]) for c in columns.values()]
            file.write("\n".join(map(",".join, zip(*cells, strict=True))) + "\n")
            advance(len(cells[0]))


def _exact_text(numbers: NDArray[Any]) -> list[str]:
    """Formatting is the slow part, and most columns repeat a few values: format each once."""
    values, places = np.unique(numbers + 0, return_inverse=True)  # adding 0 turns −0.0 into 0.0
    return np.array(list(map(repr, values.tolist())), dtype=object)[places].tolist()


def _write_figures(results: Results, report: Report, translate: Translate) -> list[str]:
    files = {
        f"{results.command}-{name}.{kind}": chart.translated(translate)
        for name, chart in report.experiment.charts().items()
        for kind in ("png", "pdf")
    }
    with progress_bar(translate("drawing"), len(files)) as advance:
        with signals.held():
            from regretlab.plots import save  # matplotlib loads only when something is drawn

        for name, chart in files.items():
            save(chart, results.new / name)
            advance(1)
    return list(files)


def _totals(report: Report) -> dict[str, Any]:
    totals: dict[str, Any] = {_key(name): value for name, value in report.totals.items()}
    for title, table in report.tables.items():
        keys = list(map(_key, table.columns))
        totals[_key(title)] = [dict(zip(keys, row, strict=True)) for row in table.rows]
    return totals


def _key(label: str) -> str:
    """Names in files are the same in every language: `FTL regret` is `ftl_regret`."""
    return label.lower().replace(" ", "_")
