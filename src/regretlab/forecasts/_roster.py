"""What a learner remembers from one day to the next: its columns, its loss and its last date."""

import copy
from typing import Any

import numpy as np

from regretlab._rounds import domain_of
from regretlab.domains import Simplex
from regretlab.forecasts._dates import require_later
from regretlab.forecasts._history import History
from regretlab.game import Learner
from regretlab.learners.linearized import Linearized


def enrolled(learner: Learner, names: tuple[str, ...] | None, n: int) -> tuple[Any, list[int]]:
    """Return a copy of `learner` that remembers the names, and the column of each expert."""
    domain = domain_of(learner)
    if hasattr(learner, "domain") and not isinstance(domain, Simplex):
        raise ValueError(f"the learner must play weights on a Simplex, not points of {domain}")
    known = getattr(learner, "expert_names", None)
    order = list(range(n)) if known is None else _matched(known, names)
    after: Any = copy.deepcopy(learner)
    shape = np.shape(copy.deepcopy(learner).decide())
    if shape != (n,):
        raise ValueError(f"forecasts has {n} columns, but the learner's weights have shape {shape}")
    if not hasattr(after, "__dict__"):  # a class with slots has no room for the names
        after = Linearized(after)
        after.domain = Simplex(n)
    if known is None and names is not None:
        vars(after)["expert_names"] = names
    return after, order


def carry_on(after: Any, history: History, loss: str) -> None:
    """Refuse what one long run could not have been, and note today's run on the copy `after`."""
    notes = vars(after)
    if notes.setdefault("combined_with", loss) != loss:
        raise ValueError(
            f"the learner has run with {notes['combined_with']}, not {loss}: "
            "give the same again, or start a new learner"
        )
    if history.dates is not None:
        if "learned_until" in notes:
            require_later(history.dates[0], notes["learned_until"])
        if history.known.any():
            notes["learned_until"] = history.dates[np.flatnonzero(history.known)[-1]]


def _matched(known: tuple[str, ...], names: tuple[str, ...] | None) -> list[int]:
    if names is None:
        raise ValueError(
            f"the learner knows its experts as {list(known)}, but these forecasts have no column "
            "names: give a table or a dict"
        )
    place = {name: i for i, name in enumerate(names)}
    if place.keys() != set(known):
        absent, new = [k for k in known if k not in place], [k for k in names if k not in known]
        raise ValueError(
            f"the columns are not those that the learner knows: absent {absent}, new {new}. "
            "Keep the names, and give an absent expert a column of NaN"
        )
    return [place[name] for name in known]
