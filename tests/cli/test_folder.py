"""Whatever stops a write, and wherever, the folder holds one run and no one else's file is lost."""

import errno
import json
import os
import shutil
from contextlib import contextmanager, suppress
from itertools import count

import pytest

from regretlab.cli.folder import Results
from regretlab.cli.messages import Problem

OLD = {"game.csv": "old rounds", "game-a.png": "old figure", "game-same.png": "same"}
NEW = {"game.csv": "new rounds", "game-b.png": "new figure", "game-same.png": "same"}
THEIRS = {"notes.txt": b"mine", "game-mine.png": b"my figure"}


def save(folder, files):
    results = Results(folder, "game")
    with results.replacing():
        for name, text in files.items():
            (results.new / name).write_text(text)
        results.write_summary({})


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def prepared(folder, files):
    folder.mkdir()
    for name, data in THEIRS.items():
        (folder / name).write_bytes(data)
    if files:
        save(folder, files)
    return folder


@contextmanager
def before_each_change(action):
    """Call `action` ahead of every change to the file system, other than those it makes itself."""
    busy = []

    def watched(function):
        def call(*args, **kwargs):
            if not busy:
                busy.append(True)
                try:
                    action()
                finally:
                    busy.clear()
            return function(*args, **kwargs)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("mkdir", "rename", "unlink", "rmdir", "fsync"):
            patch.setattr(os, name, watched(getattr(os, name)))
        patch.setattr(shutil, "copyfile", watched(shutil.copyfile))
        yield


def killed_states(folder, work):
    """Copies of the folder in each state in which a kill during `work` could leave it."""
    states, seen = [], []

    def snapshot():
        state = {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
        if state not in seen:
            seen.append(state)
            states.append(shutil.copytree(folder, folder.with_name(f"{folder.name}-{len(states)}")))

    with before_each_change(snapshot):
        work(folder)
    return states


def start_and_give_up(folder):
    with suppress(KeyboardInterrupt), Results(folder, "game").replacing():
        raise KeyboardInterrupt


def test_a_new_run_replaces_the_old_one_and_nothing_else(tmp_path):
    folder = prepared(tmp_path / "out", OLD)
    save(folder, NEW)
    found = contents(folder)
    assert set(json.loads(found.pop("game.json"))["files"]) == set(NEW)
    assert found == THEIRS | {name: text.encode() for name, text in NEW.items()}
    assert not (folder / ".regretlab/game").exists()


@pytest.mark.parametrize("earlier", [OLD, {}], ids=["over a run", "first run"])
def test_a_kill_at_any_moment_leaves_one_run_and_the_next_run_repairs_it(tmp_path, earlier):
    folder, new = prepared(tmp_path / "out", earlier), contents(prepared(tmp_path / "new", NEW))
    old, halfway = contents(folder), 0
    for state in killed_states(folder, lambda folder: save(folder, NEW)):
        found = contents(state)
        assert THEIRS.items() <= found.items()
        if found not in (old, new):
            halfway += 1
            assert "game.json" not in found
            assert found.items() <= old.items() or found.items() <= new.items()
            assert contents(state / ".regretlab/game/previous") | THEIRS == old
        for killed_again in [*killed_states(state, start_and_give_up), state]:
            start_and_give_up(killed_again)
            assert contents(killed_again) == (new if found == new else old)
    assert halfway >= 3


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()], ids=repr)
def test_a_failure_at_any_moment_leaves_one_whole_run(tmp_path, error):
    old, new = contents(prepared(tmp_path / "old", OLD)), contents(prepared(tmp_path / "new", NEW))
    outcomes = []
    for moment in range(40):
        folder, changes = prepared(tmp_path / str(moment), OLD), count()

        def fail(moment=moment, changes=changes):
            if next(changes) == moment:
                raise error

        with suppress(Problem, KeyboardInterrupt), before_each_change(fail):
            save(folder, NEW)
        outcomes.append([old, new].index(contents(folder)))
    assert next(changes) < moment, "some moments were not tried"
    assert outcomes.count(0) > 15


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("game.csv", b"edited"),
        ("game-b.png", b"not listed"),
        ("game.json", b'{"files": {}}'),
        ("game.json", b"[1, 2]"),
        ("game.json", b"\xff not JSON"),
        ("game.json", b'{"format": "regretlab-results", "format_version": 2, "files": {}}'),
    ],
)
def test_a_file_that_is_not_ours_is_never_overwritten(tmp_path, name, data):
    folder = prepared(tmp_path / "out", OLD)
    (folder / name).write_bytes(data)
    before = contents(folder)
    with pytest.raises(Problem) as caught:
        save(folder, NEW)
    assert caught.value.line(str).startswith(f"{folder / name} was edited")
    assert contents(folder) == before


def test_an_edited_figure_is_kept(tmp_path):
    folder = prepared(tmp_path / "out", OLD)
    (folder / "game-a.png").write_text("annotated")
    save(folder, NEW)
    assert (folder / "game-a.png").read_text() == "annotated"


def test_a_summary_cannot_claim_a_file_outside_its_folder(tmp_path):
    folder = prepared(tmp_path / "out", OLD)
    (folder / "game-a.png").rename(tmp_path / "outside.png")
    summary = folder / "game.json"
    summary.write_text(summary.read_text().replace("game-a.png", "../outside.png"))
    save(folder, NEW)
    assert (tmp_path / "outside.png").exists()


def test_a_second_writer_is_refused_and_does_not_disturb_the_first(tmp_path):
    first = Results(tmp_path, "game")
    with first.replacing():
        (first.new / "game.csv").write_text("first")
        with pytest.raises(Problem, match="another run"):
            save(tmp_path, NEW)
        first.write_summary({})
    assert (tmp_path / "game.csv").read_text() == "first"
