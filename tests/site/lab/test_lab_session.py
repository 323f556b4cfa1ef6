"""The worker's Python: a block always starts from the same state."""

import io

import pytest
from hooks.lab.worker.session import Block, EarlierBlockFailed, Session

from .reading import example

SETUP = Block("setup", "import numpy as np, regretlab as rl, random, collections, dataclasses")


@pytest.fixture
def session():
    session = Session()
    yield session
    session.restart()


def run(session, *codes):
    return session.run([SETUP, *(Block("b", code) for code in codes)], io.StringIO())


# Each with its second item.
ITERATORS = [
    ("iter([5, 5, 6])", 5),
    ("iter('αβγ')", "β"),
    ("iter(range(1000, 2000))", 1001),
    ("iter({1, 2, 3})", 2),
    ("iter(dict(a=1, b=2, c=3).items())", ("b", 2)),
    ("reversed([1, 2, 3])", 2),
    ("enumerate(np.arange(5, 9))", (1, 6)),
    ("zip('abc', map(abs, filter(None, (0, -1, -2, -3))))", ("b", 2)),
]
REWOUND = [
    ("n = 1", "n += 1; n", 2),
    ("", "first = 'late' not in globals(); late = 1; first", True),
    ("a = {'k': [{1}]}", "a['k'][0].add(len(a['k'][0]) + 1); len(a['k'][0])", 2),
    ("a = np.zeros(3); view = a[1:]", "a += 1; view.sum()", 2),
    ("h = rl.OGD(rl.Interval(-9, 9), 1)", "h.observe(1); h.decide()", -1),
    ("def f(seen=[]): seen.append(1); return len(seen)", "f()", 1),
    ("def f(): return T\nT = 1", "T += 1; f()", 2),
    ("def g(n=0):\n def f():\n  nonlocal n; n += 1; return n\n return f\nf = g()", "f()", 1),
    ("class C: n = 0\nc = C()", "C.n += 1; c.n", 1),
    ("@dataclasses.dataclass\nclass C: n: int\nc = C(0)", "c.n += 1; c.n", 1),
    ("r = np.random.default_rng(42)", "r.integers(0, 2, size=5).tolist()", [0, 1, 1, 0, 0]),
    ("r = np.random.default_rng(0)", "r.spawn(1)[0].bit_generator.seed_seq.spawn_key", (0,)),
    ("random.seed(1); x = random.random(); random.seed(1)", "random.random() == x", True),
    ("", "s = str(np.ones(1) / 3); np.set_printoptions(precision=1); s", "[0.33333333]"),
    ("from regretlab.theorems.ogd import any_step as t; r = t.hard()", "round(r.regret)", 25),
    ("s = rl.TeX('x'); s.n = 0", "s.n += 1; s.n", 1),
    ("class P(tuple): pass\np = P(); p.n = 0", "p.n += 1; p.n", 1),
    ("a = np.zeros(2); view = a[:]; view.flags.writeable = False", "a += 1; view.sum()", 2),
    # Iterators that the block leaves where they were: spent, new, or half used.
    ("steps = map(rl.TeX, 'ab'); rows = list(steps)", "list(steps)", []),
    ("numbers = (n for n in range(3)); total = sum(numbers)", "total += 1; total", 4),
    ("numbers = (n for n in range(3)); n = 0", "n += 1; n", 1),
    ("a = [1, 2]; it = iter(a); next(it)", "a.append(3); it.__length_hint__()", 2),
    *((f"it = {iterator}; next(it); n = 0", "n += 1; n", 1) for iterator, _ in ITERATORS),
]
REPLAYED = [
    ("numbers = (n for n in range(9))", "next(numbers)", 0),
    ("q = collections.deque()", "q.append(1); len(q)", 1),
    ("q = collections.Counter()", "q['a'] += 1; q['a']", 1),
    ("class C: __slots__ = 'n',\nc = C(); c.n = 0", "c.n += 1; c.n", 1),
    ("a = np.zeros(2)", "a += 1; a.flags.writeable = False; a.sum()", 2),
    ("a = np.zeros(2)", "shape = a.shape; a.resize(1, 2); shape", (2,)),
    (
        "a = np.zeros(1); a.setflags(write=False)",
        "a.setflags(write=True); a += 1; a.setflags(write=False); a[0]",
        1,
    ),
    # Iterators that the block moves, however it reaches them, and those that hide their place.
    *((f"it = {iterator}; next(it)", "next(it)", second) for iterator, second in ITERATORS),
    ("draw = iter([1, 2, 3]).__next__", "draw()", 1),
    ("inner = iter([1, 2, 3]); outer = (n for n in inner)", "next(inner)", 1),
    ("numbers = (n for n in [5, 5, 6, 7]); next(numbers)", "next(numbers)", 5),
    ("numbers = (n for n in [1])", "list(numbers)", [1]),
    ("import itertools; numbers = itertools.count()", "next(numbers)", 0),
    ("a = [1]; it = iter(a); next(it)", "a.append(2); list(it)", [2]),
    ("d = dict(a=1, b=2, c=3); del d['a']; it = iter(d); next(it)", "next(it)", "c"),
    ("d = {1: 1}; it = iter(d); d[2] = 2", "d[len(d) + 1] = 0; len(d)", 3),
]


@pytest.mark.parametrize(("before", "block", "value"), REWOUND + REPLAYED)
def test_runs_do_not_accumulate(session, before, block, value):
    assert [run(session, before, block) for _ in range(3)] == [value] * 3


@pytest.mark.parametrize(("before", "block", "_"), REWOUND)
def test_earlier_blocks_run_only_once(session, capsys, before, block, _):
    for _ in range(3):
        run(session, "import sys; sys.stderr.write('ran')", before, block)
    assert capsys.readouterr().err == "ran"


@pytest.mark.browser
def test_the_browsers_own_python_rewinds_and_replays_alike(tab):
    code = f"""
import contextlib, io
from hooks.lab.worker.session import Block, Session
for before, block, value in {REWOUND + REPLAYED!r}:
    session, log = Session(), io.StringIO()
    codes = {SETUP.code!r}, "import sys; sys.stderr.write('+')", before, block
    with contextlib.redirect_stderr(log):
        values = [session.run([Block("b", c) for c in codes], io.StringIO()) for _ in range(3)]
    session.restart()
    assert values == [value] * 3, (before, block, values)
    print(len(log.getvalue()), end="")
"""
    tab.goto("chapter/")
    assert example(tab, "first").run(code).startswith("1" * len(REWOUND))
    assert example(tab, "first").settled() == "ran"


def test_a_failure_halfway_leaves_nothing_behind(session):
    with pytest.raises(ZeroDivisionError):
        run(session, "a = []", "a.append(1); 1 / 0")
    with pytest.raises(EarlierBlockFailed):
        run(session, "a = []", "a.append(2); 1 / 0", "a")
    assert run(session, "a = []", "a.append(3)", "a") == [3]
    assert run(session, "a = [0]", "a.append(3)", "a") == [0, 3]
