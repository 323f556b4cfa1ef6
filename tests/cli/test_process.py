"""The command as a real process: signals, a write that fails, pipes and terminals."""

import os
import pty
import resource
import signal
import subprocess
import sys
import termios
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "regretlab.cli"]
# A shell's background job passes on an ignored SIGINT. Bound now: a fixture patches `signal`.
HEED_SIGINT = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)


def start(line, encoding="utf-8", **how):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    env = os.environ | {"PYTHONIOENCODING": encoding}
    return subprocess.Popen([*COMMAND, *line.split()], env=env, encoding=encoding, **streams | how)


def finish(process):
    out, error = process.communicate(timeout=120)
    return process.returncode, out, error


def saved():
    return {path.name: path.read_bytes() for path in Path("results/hedge").glob("hedge*")}


@pytest.fixture
def earlier(regretlab):
    regretlab("hedge")
    assert len(saved()) == 2
    return saved()


@pytest.mark.parametrize(
    ("number", "status", "message"),
    [
        (signal.SIGINT, 130, "regretlab: interrupted\n"),
        (signal.SIGTERM, 143, "regretlab: interrupted\n"),
        (signal.SIGKILL, -9, ""),
    ],
)
def test_a_signal_during_the_write_leaves_earlier_results(
    regretlab, earlier, number, status, message
):
    work = Path("results/hedge/.regretlab/hedge")
    process = start("hedge --rounds 400000", preexec_fn=HEED_SIGINT)
    while not (work / "new/hedge.csv").exists() and process.poll() is None:
        time.sleep(0.005)
    process.send_signal(number)
    assert finish(process) == (status, "", message)
    assert saved() == earlier
    assert work.exists() == (number == signal.SIGKILL)
    assert regretlab("hedge --rounds 5").returncode == 0
    assert not work.exists()


# Stands in for a compiled module, which reports whatever stops its import as an ImportError.
CTRL_C_WHILE_IMPORTING = """
import runpy, signal, sys

class Finder:
    def find_spec(name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except BaseException as error:
                raise ImportError(name) from error

sys.meta_path.insert(0, Finder)
runpy.run_module("regretlab.cli", run_name="__main__")
"""


@pytest.mark.parametrize("module", ["click", "numpy", "filelock", "matplotlib"])
def test_ctrl_c_during_an_import_gets_one_line(earlier, module):
    script = CTRL_C_WHILE_IMPORTING.format(module=module)
    done = subprocess.run(
        [sys.executable, "-c", script, "hedge", "--rounds", "5", "--plot", "--lang", "zh"],
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
        capture_output=True,
        preexec_fn=HEED_SIGINT,
    )
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "regretlab: 已中断\n")
    assert saved() == earlier


def test_a_write_that_the_system_refuses_leaves_earlier_results(earlier):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    message = "regretlab: cannot write to results/hedge: File too large\n"
    assert finish(start("hedge --rounds 5000", preexec_fn=limit)) == (1, "", message)
    assert saved() == earlier


@pytest.mark.parametrize(("line", "files"), [("hedge", 2), ("--help", 0)])
def test_a_closed_pipe_gets_one_line_and_loses_no_file(regretlab, line, files):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        status, _, error = finish(start(line, stdout=pipe))
    assert (status, error) == (1, "regretlab: cannot print the output: the pipe is closed\n")
    assert len(saved()) == files


def test_a_terminal_without_chinese_is_told_so_before_anything_is_written(regretlab):
    status, out, error = finish(start("hedge --lang zh", encoding="latin-1"))
    [line] = error.splitlines()
    assert (status, out, saved()) == (1, "", {})
    assert "cannot show Chinese" in line


@pytest.mark.parametrize(
    ("line", "encoding", "text"),
    [("hedge --lang zh", "gbk", "遗憾界"), ("hedge --out é", "ascii", r"Saved in \xe9:")],
)
def test_other_encodings_work(regretlab, line, encoding, text):
    status, out, error = finish(start(line, encoding))
    assert (status, error) == (0, "")
    assert text in out


def test_a_long_run_shows_progress_on_a_terminal():
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    process = start("ogd-linear --rounds 1000000", stderr=terminal)
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # how Linux says that the process has ended
        while b"/1000000" not in shown and (more := os.read(screen, 1000)):
            shown += more
    process.terminate()
    finish(process)
    os.close(screen)
    assert b"playing" in shown
    assert b"/1000000" in shown


@pytest.mark.parametrize(("word", "needed"), [("ftl-square", {"numpy"}), ("--help", set())])
def test_a_run_that_only_prints_loads_nothing_that_it_does_not_need(word, needed):
    script = "import sys, regretlab.cli; regretlab.cli.main(); print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script, word], text=True)
    assert {"numpy", "scipy", "matplotlib", "tqdm", "filelock"} & set(output.split()) == needed
