"""Every exercise in docs/exercises/: its check accepts the solution and nothing else on offer."""

import ast
import re

import pytest
from hooks import DOCS
from hooks.exercises import discover, load
from hooks.lab.worker.labels import catalogues
from hooks.page import Mistake

from regretlab.language import translator

from .support.tiny_book import sections

EXERCISES = discover()
PLACED = [
    (page.stem, reference)
    for page in DOCS.glob("en/*.md")
    for reference in re.findall(r"```exercise\s+(\S+)", page.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("reference", EXERCISES)
def test_the_solution_passes(reference):
    exercise = load(reference)
    exercise.attempt(exercise.solution)


@pytest.mark.parametrize("reference", EXERCISES)
def test_a_wrong_answer_fails_with_a_message_that_is_translated(reference):
    exercise = load(reference)
    messages = [
        node.msg.value
        for node in ast.walk(ast.parse(exercise.check))
        if isinstance(node, ast.Assert) and isinstance(node.msg, ast.Constant)
    ]
    for answer in (exercise.starter, exercise.mistake):
        with pytest.raises(AssertionError, match=r"\w") as failure:
            exercise.attempt(answer)
        messages.append(str(failure.value))
    for page in (page for page, placed in PLACED if placed == reference):
        translate = translator("zh", catalogues(page))
        assert all(translate(message) != message for message in messages)


def test_the_pages_show_exactly_these_exercises():
    assert {reference for _, reference in PLACED} == set(EXERCISES)


def test_an_exercise_with_a_section_missing_is_found_and_refused(tmp_path):
    (tmp_path / "page.py").write_text(sections(half_done_starter="1", half_done_check="2"))
    assert discover(tmp_path) == ["page.py:half-done"]
    with pytest.raises(Mistake, match="half-done-solution"):
        load("page.py:half-done", tmp_path)
