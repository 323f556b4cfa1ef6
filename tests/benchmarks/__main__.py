"""Measure the library and the book against their targets, and print Markdown tables.

Usage: uv run --group bench python -m tests.benchmarks [SECTION ...]
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads: idle threads count as processor time
os.environ["PYTHONDONTWRITEBYTECODE"] = ""  # modules are compiled once, as after an install

from functools import partial

import click

from . import against_loops, against_peers, authors, command_line, growth, lab, readers
from .report import hardware, print_table

LIBRARY = {
    "peers": ("Against other libraries", against_peers.rows),
    "play": ("One run through `play`", partial(against_loops.one_run, "play")),
    "step": ("One run, step by step", partial(against_loops.one_run, "step")),
    "batch": ("1,000 runs at once", against_loops.many_runs),
    "combine": ("`combine`, 10 forecasts", against_loops.combining),
    "cli": ("The command line, start-up included", command_line.rows),
    "growth": ("Import, long games and memory", growth.rows),
}
SECTIONS = LIBRARY | {
    "authors": ("Authors", authors.waits),
    "tests": ("Tests", authors.tests),
    "readers": ("Readers", readers.rows),
    "lab": ("The laboratory", lab.rows),
}
LEGEND = (
    "The library's times are processor time for one round of one run, the best of several taken "
    "in turns with the rival's. Vectors have 10 entries unless a row says otherwise. Both sides "
    "are checked to give the same result, except in rows marked †, where the rules or the "
    "draws differ."
)


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(["library", *SECTIONS]))
def main(sections):
    """Measure SECTIONS, or all of them. `library` stands for those from `peers` to `growth`."""
    chosen = {*sections, *(LIBRARY if "library" in sections else ())} or set(SECTIONS)
    print(f"# Benchmarks\n\n{hardware()}")
    if chosen & LIBRARY.keys():
        print(f"\n{LEGEND}")
    for name, (title, rows) in SECTIONS.items():
        if name in chosen:
            print_table(title, rows())


if __name__ == "__main__":
    main()
