"""The Perceptron."""

import numpy as np

from regretlab._checked import checked
from regretlab._rows import where
from regretlab._validation import Array, count
from regretlab.domains import Reals
from regretlab.losses import LabeledLosses, Loss


class Perceptron:
    r"""The Perceptron: after a mistake, add the example times its label to the weights.

    $$x_{t+1} = x_t + y_t z_t \cdot \mathbf 1[y_t \langle z_t, x_t\rangle \le 0]$$

    Args:
        dim: The number of features. For an intercept, include a feature that is always 1.

    Attributes:
        mistakes: The number of mistakes so far. A score of exactly 0 counts as one.

    Examples:
        >>> import regretlab as rl
        >>> examples = rl.HingeLosses([[1, 0], [1, 1], [2, -1]], labels=[1, -1, 1])
        >>> after = rl.play(Perceptron(dim=2), examples).learner_after
        >>> after.decide().tolist(), int(after.mistakes)
        ([0.0, -1.0], 2)

    The examples come as `HingeLosses` or `LogisticLosses`, so every label is −1 or +1. The choice
    between the two changes what a run records as paid, and no decision.
    """

    def __init__(self, dim: int) -> None:
        self.domain = Reals(count(dim, "dim"))
        self.x = np.zeros(self.domain.shape)
        self.mistakes = np.zeros((), np.int64)[()]

    def decide(self) -> Array:
        """Return the weights x. They predict the sign of ⟨z, x⟩."""
        return self.x.copy()

    @checked
    def observe(self, loss: Loss) -> None:
        """Learn from the example only if it was misclassified."""
        if not isinstance(loss, LabeledLosses):
            kind = type(loss).__name__
            raise ValueError(f"give labeled examples as HingeLosses or LogisticLosses, not {kind}")
        mistake = where(loss.margin(self.x) <= 0, 1, 0)
        if isinstance(mistake, np.ndarray) or mistake:  # one of many runs adds 0 instead
            self.x = self.x + (mistake * loss.labels)[..., None] * loss.features
            self.mistakes = self.mistakes + mistake
