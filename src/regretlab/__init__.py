"""Online learning algorithms that read like their formulas, with proofs that run.

Examples:
    >>> import regretlab as rl
    >>> rl.play(rl.OGD(rl.Interval(-1, 1), eta=0.5), [0.5, -1, 1]).regret
    1.0
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# Every name loads on first use, so that the command can heed Ctrl-C before NumPy starts to load.
if TYPE_CHECKING:
    from regretlab.bandits import *
    from regretlab.charts import *
    from regretlab.checks import *
    from regretlab.domains import *
    from regretlab.forecasts import *
    from regretlab.game import *
    from regretlab.learners import *
    from regretlab.losses import *
    from regretlab.shortcuts import *
    from regretlab.sparse import *
    from regretlab.tables import *

_CORE = ("bandits", "charts", "domains", "game", "learners", "losses", "shortcuts")
_EXTRAS = ("tables", "checks", "sparse", "forecasts")
_UNDER_THEIR_OWN_NAMES = (
    "adversaries",
    "dynamic",
    "experiments",
    "intervals",
    "plots",
    "theorems",
    "zero_sum",
)


def __getattr__(name: str) -> Any:
    if name in _CORE + _EXTRAS + _UNDER_THEIR_OWN_NAMES:
        return import_module(f"regretlab.{name}")
    modules = (import_module(f"regretlab.{module}") for module in _CORE + _EXTRAS)
    if name == "__all__":
        return [public for module in modules for public in module.__all__]
    # `from regretlab import _rows` asks here first, perhaps while those modules are half loaded.
    for module in () if name.startswith("_") else modules:
        if name in module.__all__:
            return globals().setdefault(name, getattr(module, name))
    raise AttributeError(f"module 'regretlab' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*{*globals(), *__getattr__("__all__"), *_UNDER_THEIR_OWN_NAMES}]
