"""Fixed linear rules as experts, while the true rule drifts."""

import math
from dataclasses import dataclass

import numpy as np

from regretlab._validation import Array, Seed, count, generator, real_number
from regretlab.charts import Chart, Heatmap, Line, Points
from regretlab.experiments.experiment import Experiment, Progress
from regretlab.experiments.rules import Rules, drifting_rule, random_rules
from regretlab.game import Run, play
from regretlab.learners import Hedge
from regretlab.tables import Table
from regretlab.theorems.hedge import hoeffding


@dataclass(frozen=True, eq=False, repr=False)
class DriftingClassifier(Experiment):
    """The result of `drifting_classifier`.

    `run` pays the distribution loss, the expected number of mistakes, and the bound covers that.
    It does not cover `sampled`, which is one play and may be luckier or unluckier.

    Attributes:
        sampled: The play in which each round follows one expert, drawn from the weights.
        experts: The experts' rules ⟨w, x⟩ < b, as `normals` and `biases` with a row an expert.
        truth: The true rule in the same form, with a row a round.
        x: The points to classify, one a round.
        labels: Their labels after noise, 0 or 1.

    Examples:
        >>> experiment = drifting_classifier(rounds=50, dim=2)
        >>> list(experiment.charts())
        ['mistakes', 'difference', 'weights', 'regret', 'boundary']
    """

    sampled: Run
    experts: Rules
    truth: Rules
    x: Array
    labels: Array

    @property
    def best_expert(self) -> int:
        """The index, from 0, of the expert with the fewest mistakes; the first of any that tie."""
        return int(self.run.gradients.sum(axis=0).argmin())

    def mistakes_chart(self) -> Chart:
        """Draw the cumulative mistakes of the sampled play and of the best expert in hindsight."""
        return Chart(
            Line(self.sampled.losses.cumsum(), label="sampled play"),
            Line(self._best_mistakes().cumsum(), label="best expert in hindsight"),
            y_label="cumulative mistakes",
        )

    def difference_chart(self) -> Chart:
        """Draw the difference of those two curves, and its expected value."""
        best = self._best_mistakes()
        return Chart(
            Line((self.sampled.losses - best).cumsum(), label="sampled play"),
            Line((self.run.losses - best).cumsum(), label="expected value", dashed=True),
            y_label="mistakes beyond the best expert",
        )

    def weights_chart(self) -> Chart:
        """Draw the weights as a heat map, rounds across and experts upwards."""
        return Chart(Heatmap(self.run.decisions, label="weight"), y_label="expert")

    def best_experts_table(self) -> Table:
        """List the five experts with the fewest mistakes, numbered from 1."""
        mistakes, weights = self.run.gradients.sum(axis=0), self.run.learner_after.decide()
        rows = [
            (int(i) + 1, int(mistakes[i]), mistakes[i] / self.run.rounds, weights[i])
            for i in mistakes.argsort(kind="stable")[:5]
        ]
        return Table(["expert", "mistakes", "error rate", "final weight"], rows)

    def boundary_chart(self) -> Chart:
        """Draw the true boundary at the start, middle and end, and that of the best expert.

        Behind them are the points of the first 200 rounds, by label.

        Raises:
            ValueError: Unless the dimension is 2.
        """
        if self.x.shape[1] != 2:
            raise ValueError(f"a boundary can be drawn only if dim is 2, not {self.x.shape[1]}")
        T, x, labels = self.run.rounds, self.x[:200], self.labels[:200]
        return Chart(
            *(
                Points(x[labels == y, 1], x=x[labels == y, 0], label=f"label {y}", color=5 - y)
                for y in np.unique(labels).astype(int).tolist()
            ),
            *(self.truth.boundary(t - 1, f"round {t}") for t in sorted({1, (T + 1) // 2, T})),
            self.experts.boundary(self.best_expert, "best expert in hindsight", dashed=True),
            x_label="first coordinate",
            y_label="second coordinate",
            equal_axes=True,
        )

    def charts(self) -> dict[str, Chart]:
        """Return `mistakes`, `difference`, `weights`, `regret` and, in dimension 2, `boundary`."""
        charts = {
            "mistakes": self.mistakes_chart(),
            "difference": self.difference_chart(),
            "weights": self.weights_chart(),
            **super().charts(),
        }
        return charts | {"boundary": self.boundary_chart()} if self.x.shape[1] == 2 else charts

    def _best_mistakes(self) -> Array:
        return self.run.gradients[:, self.best_expert]


def drifting_classifier(
    rounds: int = 2000,
    seed: Seed = 0,
    n_experts: int = 60,
    dim: int = 8,
    noise: float = 0.1,
    *,
    progress: Progress = None,
) -> DriftingClassifier:
    """Play Hedge over fixed linear rules, on labels from a linear rule that slowly moves.

    A rule answers whether ⟨w, x⟩ < b, for a random unit normal w and a standard Gaussian bias b.
    The points x are standard Gaussian, and a wrong answer loses 1. In each round the true normal
    turns by one fixed small rotation, and the true bias moves by one fixed amount. The learning
    rate is η = √(ln N / T), so the bound is (9/8)·√(T ln N).

    Args:
        rounds: The number of rounds T.
        seed: Chooses the rules, the points, the noise and the sampled experts.
        n_experts: The number of experts N, at least 2.
        dim: The dimension of the points.
        noise: The probability that a label is flipped.
        progress: As in `play`.

    Examples:
        >>> round(drifting_classifier(rounds=2000, n_experts=60).bound, 4)
        101.8028
    """
    T, N, dim = count(rounds, "rounds"), count(n_experts, "n_experts", least=2), count(dim, "dim")
    if not 0 <= (noise := real_number(noise, "noise")) <= 1:
        raise ValueError(f"noise must be a probability, from 0 to 1, not {noise}")
    rng = generator(seed)
    experts, truth = random_rules(rng, N, dim), drifting_rule(rng, T, dim)
    x = rng.standard_normal((T, dim))
    labels = (np.vecdot(truth.normals, x) < truth.biases) ^ (rng.random(T) < noise)
    mistakes = (x @ experts.normals.T < experts.biases) != labels[:, None]
    run = play(Hedge(N, eta=math.sqrt(math.log(N) / T)), mistakes, progress=progress)
    return DriftingClassifier(run, hoeffding, run.sampled(rng), experts, truth, x, 1.0 * labels)
