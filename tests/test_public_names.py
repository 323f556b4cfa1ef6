"""Every public name is shown at work, and importing the library stays light."""

import doctest
import importlib
import inspect
import pkgutil
import re
import subprocess
import sys
import types
import typing
from pathlib import Path

import pytest

import regretlab as rl
from regretlab.theorems import Theorem


def public_modules():
    """The package, its public subpackages, and the modules directly in it that export names."""
    names = [m.name for m in pkgutil.iter_modules(rl.__path__) if not m.name.startswith("_")]
    modules = [importlib.import_module(f"regretlab.{name}") for name in names if name != "cli"]
    return [rl, *(m for m in modules if hasattr(m, "__path__") or hasattr(m, "__all__"))]


def is_type_alias(value):
    return typing.get_origin(value) is not None


def public_objects():
    """Each exported object once, under the first name that exports it."""
    found = {}
    for module in public_modules():
        for name in getattr(module, "__all__", []):
            value = getattr(module, name)
            if not isinstance(value, Theorem | types.ModuleType) and not is_type_alias(value):
                found.setdefault(id(value), pytest.param(value, id=f"{module.__name__}.{name}"))
    return list(found.values())


def has_doctest(value):
    # Not inspect.getdoc: a docstring inherited from a base class is about the base class.
    return bool(doctest.DocTestParser().get_examples(inspect.cleandoc(value.__doc__ or "")))


@pytest.mark.parametrize("module", public_modules(), ids=lambda module: module.__name__)
def test_a_public_module_says_what_it_exports(module):
    assert module.__doc__
    assert module.__all__


@pytest.mark.parametrize("value", public_objects())
def test_a_public_name_has_a_docstring_with_a_doctest(value):
    assert has_doctest(value)


def test_every_name_of_the_package_is_in_the_api_reference():
    pages = (Path(__file__).parents[1] / "docs/en/reference/api").glob("*.md")
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    shown = set(re.findall(r"(?m)^::: (\S+)", text))
    names = {name for m in public_modules() if m.__name__ in shown for name in m.__all__}
    assert set(rl.__all__) - names == set()


def test_an_inherited_or_bare_docstring_is_not_enough():
    class Shown:
        """Add.

        >>> 1 + 1
        2
        """

    class Inherited(Shown):
        pass

    class Bare:
        """Add."""

    assert [has_doctest(value) for value in (Shown, Inherited, Bare)] == [True, False, False]


def test_importing_the_library_loads_nothing_heavier_than_numpy():
    script = "import sys, regretlab; regretlab.ftl_square; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "numpy" in loaded
    assert not loaded & {"scipy", "matplotlib", "click", "pandas", "numpy.random"}


def test_a_name_that_loads_on_first_use_is_like_any_other():
    script = (
        "import regretlab as rl; assert 'combine' in dir(rl) and not hasattr(rl, 'combined');"
        "from regretlab import *; print(check_online.__module__, Table.__module__)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert modules == ["regretlab.checks.online", "regretlab.tables"]


def test_any_module_can_be_the_first_to_be_imported():
    script = """
import importlib, sys
for first in sys.argv[1:]:
    for name in [name for name in sys.modules if name.startswith("regretlab")]:
        del sys.modules[name]
    importlib.import_module(first)
"""
    names = [module.name for module in pkgutil.iter_modules(rl.__path__, "regretlab.")]
    assert subprocess.run([sys.executable, "-c", script, *names]).returncode == 0
