"""Build support for the book. The library never imports it.

MkDocs loads each hook by its path, outside any package. Listed as the first hook, this file
imports the package under its real name, so that the others can say `from hooks.cell import ...`.
"""

import gc
import importlib
import sys
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent

if __name__ != "hooks":
    sys.path.insert(0, str(DOCS))
    importlib.import_module("hooks.bytecode").drop_doubtful_bytecode()  # before any other import
    gc.set_threshold(50_000)  # a build keeps most of what it makes, so most searches find nothing
