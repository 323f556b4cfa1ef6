"""How the suite runs: in parallel, with cached bytecode, and collecting only what holds tests."""

import gc
import importlib
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from _pytest.runner import runtestprotocol

ROOT = Path(__file__).parents[1]

# Before NumPy loads. The arrays are small, and the workers already fill the cores.
for library in ("OPENBLAS", "OMP", "MKL"):
    os.environ.setdefault(f"{library}_NUM_THREADS", "1")

# Containers often forbid bytecode, and then every subprocess would compile NumPy and MkDocs anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.hookimpl(wrapper=True)  # so that it runs before xdist reads the option
def pytest_cmdline_main(config):
    """The whole suite gets workers. Tests named by path run in this process, unless -n is given."""
    is_worker = hasattr(config, "workerinput")
    if config.option.numprocesses is None and not config.option.file_or_dir and not is_worker:
        config.option.numprocesses = "auto"
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Spare the garbage collector the modules and tests, which live as long as the run."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path):
    """Look for doctests outside tests/ only, which also holds scripts and support."""
    collectors = yield
    if file_path.is_relative_to(ROOT / "tests"):
        return [collector for collector in collectors if type(collector) is pytest.Module]
    return collectors


def pytest_collection_modifyitems(items):
    """Start with the files that run other programs, so that no worker ends alone on a long one."""
    slow = (ROOT / "tests/site", ROOT / "tests/cli")
    is_slow = {path: any(map(path.is_relative_to, slow)) for path in {item.path for item in items}}
    items.sort(key=lambda item: not is_slow[item.path])


def pytest_runtest_protocol(item, nextitem):
    """A worker keeps a quick, sound setup or teardown to itself: telling costs more than a test."""
    if not hasattr(item.config, "workerinput"):
        return None
    item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
    for report in runtestprotocol(item, log=False, nextitem=nextitem):
        if report.when == "call" or not report.passed or report.duration > 0.05:
            item.ihook.pytest_runtest_logreport(report=report)
    item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
    return True


def pytest_collectstart(collector):
    """Import a library module first: pytest would run it a second time after its package did."""
    if isinstance(collector, pytest.Module) and collector.path.is_relative_to(ROOT / "src"):
        name = ".".join(collector.path.relative_to(ROOT / "src").with_suffix("").parts)
        with suppress(Exception):  # pytest meets the same error next, and reports it
            importlib.import_module(name.removesuffix(".__init__"))
