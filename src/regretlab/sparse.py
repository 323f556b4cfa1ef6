"""Sparse rows, and progressive validation over a stream of them."""

import copy
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from regretlab._overflow import overflow_refused
from regretlab._sparse_rows import SparseRows, hashed, split
from regretlab._validation import real_number
from regretlab.learners._sparse_learner import SparseLearner
from regretlab.run import _plain

__all__ = ["SparseLearner", "SparseRows", "Validation", "hashed", "progressive_validation"]

_ROWS_A_STRETCH = 256  # enough to spread the cost of checking them


@dataclass(frozen=True)
class Validation:
    """The result of progressive validation.

    Attributes:
        examples: How many examples there were.
        loss: Their mean logistic loss; an array if the learner holds many models.
        learner_after: The learner after the last example, ready to go on.

    Examples:
        >>> import regretlab as rl
        >>> progressive_validation(rl.SparseFTRL(dim=3), [({0: 1}, -1)]).examples
        1
    """

    examples: int
    loss: Any
    learner_after: SparseLearner


def progressive_validation(
    learner: SparseLearner, examples: Iterable[tuple[Any, float]]
) -> Validation:
    """Test a copy of `learner` on each example, then train it on that example, in constant memory.

    Each label is used before the next example is tested. Where labels arrive later than that, call
    the learner's `predict` and `learn` in the order of the real events.

    Args:
        learner: A `SparseFTRL` or a `SparseOGD`. It is left as it was.
        examples: Pairs `(row, label)`, read once. A row is as in `SparseRows`, a label −1 or +1.

    Raises:
        ValueError: If there is no example, or one is bad. It names the example.

    Examples:
        >>> import regretlab as rl
        >>> stream = (({t % 2: 1}, (-1) ** t) for t in range(1000))
        >>> result = progressive_validation(rl.SparseFTRL(dim=2, alpha=1), stream)
        >>> result.examples, result.loss < 0.1
        (1000, True)
    """
    if not isinstance(learner, SparseLearner):
        raise ValueError(f"learner must be a SparseFTRL or a SparseOGD, not {learner!r}")
    if not isinstance(examples, Iterable):
        raise ValueError(f"examples must hold pairs (row, label), not {examples!r:.80}")
    learner, stream = copy.deepcopy(learner), _copies(examples, *learner.domain.shape)
    seen, total = 0, np.zeros(())
    while stretch := list(islice(stream, _ROWS_A_STRETCH)):
        rows, labels = zip(*stretch, strict=True)
        y = np.array(labels)
        scores = learner._learn(SparseRows(rows, *learner.domain.shape, first=seen), y, seen)
        with overflow_refused():
            total = total + np.logaddexp(0, -y * scores).sum(axis=-1)
        seen += len(y)
    if not seen:
        raise ValueError("examples is empty")
    return Validation(seen, _plain(total / seen), learner)


def _copies(examples: Iterable[Any], dim: int) -> Iterator[tuple[Any, float]]:
    """Copy each row as it comes, since a stream may refill one dict or array."""
    for t, example in enumerate(examples):
        if not (isinstance(example, tuple | list) and len(example) == 2):
            raise ValueError(f"examples[{t}] must be a pair (row, label), not {example!r:.80}")
        row, label = example
        if hasattr(row, "tocoo") and row.shape[-1] != dim:
            raise ValueError(f"rows[{t}] must have {dim} columns, not {row.shape[-1]}")
        is_plain = isinstance(label, int | float | np.integer) and label in (-1, 1)
        if not is_plain and abs(real_number(label, f"labels[{t}]")) != 1:
            raise ValueError(f"labels must be −1 or +1, but labels[{t}] is {label}")
        yield split(row, t), float(label)
