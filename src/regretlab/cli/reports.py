"""The numbers that each command prints and saves."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from regretlab import experiments
from regretlab.cli.messages import Translate
from regretlab.run import Run
from regretlab.tables import Table

Columns: TypeAlias = dict[str, NDArray[Any]]
FIRST_ROUNDS, DIGITS = 5, 6
_EXPECTED = (
    "Loss and regret are expected values over the draw of experts.",
    "The bound covers them; one sampled play may exceed it.",
)


@dataclass
class Report:
    """An experiment, with what it adds to the columns and totals that all have.

    Attributes:
        shown: Columns to print and save.
        details: Makes the columns that are only saved.
        more_totals: Totals to give after the bound.
        notes: Lines to print under the totals.
        tables: Tables to print last, by title.
    """

    experiment: experiments.Experiment
    shown: Columns
    details: Callable[[], Columns] = dict
    more_totals: dict[str, float] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    tables: dict[str, Table] = field(default_factory=dict)

    def columns(self, rounds: int) -> Columns:
        """The first `rounds` rows. To print five, a million need not be worked out."""
        run = self.experiment.run
        if rounds < run.rounds:
            run = Run(run.domain, run.f[:rounds], run.decisions[:rounds])
        return {
            "round": np.arange(1, run.rounds + 1),
            **{name: column[:rounds] for name, column in self.shown.items()},
            "loss": run.losses,
            "regret": run.regret_curve,
        }

    @cached_property
    def totals(self) -> dict[str, float]:
        run = self.experiment.run
        return {
            "learner loss": run.loss,
            "best fixed loss": run.comparator_loss,
            "regret": run.regret,
            "bound": self.experiment.bound,
            **self.more_totals,
        }

    def paragraphs(self, translate: Translate) -> Iterator[str]:
        def text(table: Table) -> str:
            return repr(Table(table.columns, table.rows, DIGITS).translated(translate))

        first = self.columns(FIRST_ROUNDS)
        yield text(Table(list(first), zip(*first.values(), strict=True)))
        heading, *rows = self.totals.items()  # a table whose first line is a row like the rest
        yield text(Table(heading, rows))
        if self.notes:
            yield "\n".join(map(translate, self.notes))
        for title, table in self.tables.items():
            yield f"{translate(title)}\n{text(table)}"


def ftl_square(**settings: Any) -> Report:
    game = experiments.ftl_square(**settings)
    return Report(game, {"prediction": game.run.decisions, "observation": game.y})


def ogd_linear(**settings: Any) -> Report:
    game = experiments.ogd_linear(**settings)
    ftl = game.ftl
    return Report(
        game,
        {"decision": game.run.decisions, "gradient": game.run.gradients},
        lambda: {
            "FTL decision": ftl.decisions,
            "FTL loss": ftl.losses,
            "FTL regret": ftl.regret_curve,
        },
        {"FTL regret": ftl.regret},
        ("The bound covers gradient descent, not FTL.",),
    )


def hedge(**settings: Any) -> Report:
    game = experiments.switching_experts(**settings)
    return Report(
        game,
        {f"weight {i}": column for i, column in enumerate(game.run.decisions.T, start=1)},
        lambda: {
            f"expert {i} loss": column for i, column in enumerate(game.run.gradients.T, start=1)
        },
        notes=_EXPECTED,
    )


def hedge_drift(experts: int, **settings: Any) -> Report:
    game = experiments.drifting_classifier(n_experts=experts, **settings)
    sampled = game.sampled
    return Report(
        game,
        {
            "label": game.labels.astype(int),
            "sampled expert": sampled.decisions.argmax(axis=1) + 1,
            "sampled loss": sampled.losses,
        },
        lambda: {"best expert loss": game.run.gradients[:, game.best_expert]},
        {"sampled loss": sampled.loss, "sampled regret": sampled.regret},
        _EXPECTED,
        {"best experts": game.best_experts_table()},
    )


OF_COMMAND: dict[str, Callable[..., Report]] = {
    "ftl-square": ftl_square,
    "ogd-linear": ogd_linear,
    "hedge": hedge,
    "hedge-drift": hedge_drift,
}
