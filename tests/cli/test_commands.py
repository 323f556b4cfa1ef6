"""What each command prints and saves, and how it refuses bad options."""

import ast
import json
import math
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from regretlab import cli, experiments, plots
from regretlab.cli import files
from regretlab.cli.commands import COMMANDS
from regretlab.language import translator

NAMES = ["ftl-square", "ogd-linear", "hedge", "hedge-drift"]


def lines(result):
    assert (result.returncode, result.stderr) == (0, "")
    return {" ".join(line.split()) for line in result.stdout.splitlines()}


def listing(folder):
    return {path.name for path in Path(folder).iterdir() if path.is_file()}


def test_ftl_square_prints_the_reference_values(regretlab):
    assert lines(regretlab("ftl-square --rounds 400 --seed 42")) >= {
        "1 0.500000 0.000000 0.250000 0.250000",
        "2 0.000000 1.000000 1.000000 0.750000",
        "learner loss 101.985943",
        "best fixed loss 99.877500",  # 400 × 0.4825 × 0.5175
        "regret 2.108443",
        "bound 6.991465",
    }
    assert not list(Path().iterdir())


def test_ogd_linear_prints_the_reference_values(regretlab):
    assert lines(regretlab("ogd-linear --rounds 400")) >= {
        "2 -0.050000 -1.000000 0.050000 0.550000",
        "learner loss 19.950000",
        "best fixed loss -0.500000",
        "regret 20.450000",
        "bound 40.000000",
        "FTL regret 399.500000",
    }


def test_hedge_prints_the_reference_values_and_saves_by_default(regretlab):
    assert lines(regretlab("hedge --rounds 400")) >= {
        "1 0.333333 0.333333 0.333333 0.533333 0.333333",
        "best fixed loss 160.000000",
        "bound 29.646076",
    }
    assert listing("results/hedge") == {"hedge.csv", "hedge.json"}


def test_hedge_drift_keeps_the_sampled_play_apart_from_the_bound(regretlab):
    printed = lines(regretlab("hedge-drift --seed 3 --experts 7 --dim 2 --noise 0.2 --out o"))
    assert f"bound {9 / 8 * math.sqrt(2000 * math.log(7)):.6f}" in printed
    assert "The bound covers them; one sampled play may exceed it." in printed
    rounds = pd.read_csv("o/hedge-drift.csv")
    game = experiments.drifting_classifier(seed=3, n_experts=7, dim=2, noise=0.2)
    paid = game.run.gradients[np.arange(2000), rounds.sampled_expert - 1]
    assert_array_equal(rounds.sampled_loss, paid)
    assert f"sampled regret {paid.sum() - rounds.best_expert_loss.sum():.6f}" in printed
    best, *others = json.loads(Path("o/hedge-drift.json").read_text())["results"]["best_experts"]
    assert (best["mistakes"], len(others)) == (rounds.best_expert_loss.sum(), 4)


@pytest.mark.parametrize("name", NAMES)
def test_the_output_the_csv_and_the_summary_agree(regretlab, name):
    printed = lines(regretlab(f"{name} --rounds 30 --out a/b"))
    rounds, summary = (
        pd.read_csv(f"a/b/{name}.csv"),
        json.loads(Path(f"a/b/{name}.json").read_text()),
    )
    assert (summary["format"], summary["format_version"]) == ("regretlab-results", 1)
    assert (summary["command"], summary["settings"]["rounds"]) == (name, 30)
    assert rounds["round"].tolist() == list(range(1, 31))
    results = summary["results"]
    assert_allclose(rounds.loss.sum(), results["learner_loss"])
    assert_allclose(rounds.regret.iloc[-1], results["learner_loss"] - results["best_fixed_loss"])
    for key in ("learner_loss", "best_fixed_loss", "regret", "bound"):
        assert f"{key.replace('_', ' ')} {results[key]:.6f}" in printed


def test_the_csv_loses_no_digit_and_no_row(regretlab, monkeypatch):
    monkeypatch.setattr(files, "_ROWS_AT_ONCE", 7)
    regretlab("hedge --rounds 30")
    rounds = pd.read_csv("results/hedge/hedge.csv", dtype=str).map(float)
    run = experiments.switching_experts(30).run
    assert_array_equal(rounds[["weight_1", "weight_2", "weight_3"]], run.decisions)
    assert_array_equal(rounds[["expert_1_loss", "expert_2_loss", "expert_3_loss"]], run.gradients)


@pytest.mark.parametrize("name", NAMES)
def test_chinese_changes_the_words_and_neither_the_numbers_nor_the_files(regretlab, name):
    english, chinese = (regretlab(f"{name} --lang {x} --out {x}").stdout for x in ("en", "zh"))
    assert english.isascii()
    assert "遗憾界" in chinese
    assert not re.search("loss|regret|bound|round |expert ", chinese)
    assert re.findall(r"\d+\.\d{6}", chinese) == re.findall(r"\d+\.\d{6}", english)
    assert Path(f"zh/{name}.json").read_bytes() == Path(f"en/{name}.json").read_bytes()


@pytest.mark.parametrize(
    "line", ["--lang zh", "--lang=zh hedge", *(f"{n} --lang zh" for n in NAMES)]
)
def test_help_is_translated(regretlab, line):
    result = regretlab(line, "--help")
    assert lines(result) >= {"选项：", "-h, --help 显示本帮助。"}
    assert result.stdout.startswith("用法：regretlab ")
    assert not re.search("usage|option|command|default|show", result.stdout, re.IGNORECASE)


@pytest.mark.parametrize("line", ["", "--lang zh"])
def test_without_a_command_there_is_help(regretlab, line):
    assert lines(regretlab(line)) == lines(regretlab(line, "--help"))


@pytest.mark.parametrize("rounds", [2, 30])
@pytest.mark.parametrize("name", NAMES)
def test_the_printed_rounds_are_the_first_of_the_csv(regretlab, name, rounds):
    table = regretlab(f"{name} --rounds {rounds} --out o").stdout.split("\n\n")[1]
    printed = np.loadtxt(table.splitlines()[1:])
    assert_allclose(printed, pd.read_csv(f"o/{name}.csv").iloc[:5, : printed.shape[1]], atol=1e-6)


def test_every_error_line_has_a_translation_with_the_same_fields():
    sources = [path.read_text(encoding="utf-8") for path in Path(cli.__file__).parent.glob("*.py")]
    templates = [
        constant.value
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Raise) and re.match("raise (Problem|BadOption)", ast.unparse(node))
        for constant in ast.walk(node)
        if isinstance(constant, ast.Constant) and isinstance(constant.value, str)
    ]
    templates += cli.messages._REASONS.values()
    assert len(templates) > 10
    for template in templates:
        if "cannot show Chinese" not in template:
            fields = [set(re.findall("{.*?}", t)) for t in (template, translator("zh")(template))]
            assert fields[0] == fields[1]


def test_plot_draws_translated_figures_which_a_later_run_does_not_leave_stale(
    regretlab, monkeypatch
):
    labels, draw = set(), plots.draw
    monkeypatch.setattr(plots, "draw", lambda chart: labels.add(chart.y_label) or draw(chart))
    assert lines(regretlab("ogd-linear --plot --lang zh")) >= {"ogd-linear-regret.png"}
    assert labels == {"决策", "遗憾"}
    folder = Path("results/ogd-linear")
    for figure in ("decisions", "regret"):
        assert (folder / f"ogd-linear-{figure}.png").read_bytes().startswith(b"\x89PNG")
        assert (folder / f"ogd-linear-{figure}.pdf").read_bytes().startswith(b"%PDF")
    regretlab(f"ogd-linear --rounds 10 --out {folder}")
    assert listing(folder) == {"ogd-linear.csv", "ogd-linear.json"}


def test_commands_share_a_folder(regretlab):
    for name in NAMES:
        regretlab(f"{name} --rounds 3 --out o")
    assert listing("o") == {f"{name}.{kind}" for name in NAMES for kind in ("csv", "json")}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hedge --rounds 0", "--rounds must be a whole number from 1 to 1000000, not '0'"),
        ("hedge --rounds 1000001", "from 1 to 1000000"),
        ("hedge --rounds 2.5", "not '2.5'"),
        ("hedge --rounds {x}", "not '{x}'"),
        ("hedge --rounds " + "9" * 5000, "from 1 to 1000000"),
        ("hedge --rounds", "--rounds needs a value"),
        ("hedge --seed 1", "no option --seed"),
        ("hedge --lang fr", "--lang must be en or zh, not 'fr'"),
        ("hedge --lang", "--lang needs a value"),
        ("hedge --out=", "--out must name a directory"),
        ("hedge --out --plot", "--out must name a directory"),
        ("hedge 400", "'400' belongs to no option"),
        ("hegde", "no command 'hegde': choose one of ftl-square, ogd-linear, hedge, hedge-drift"),
        ("hedge --plot=yes", "--plot takes no value"),
        ("--version=2", "--version takes no value"),
        ("--rounds 5 hedge", "no option --rounds"),
        ("-- --what", "no command '--what'"),
        ("hedge -x", "no option -x"),
        ("ftl-square --seed -1", "--seed must be"),
        ("hedge-drift --rounds 100001", "from 1 to 100000,"),
        ("hedge-drift --experts 5001", "at most 10000000, not 10002000"),
        ("hedge-drift --noise nan", "--noise must be a number from 0 to 1"),
        ("hedge --rounds 0 --lang zh", "--rounds 必须是 1 至 1000000 的整数"),
        ("hedge --what --lang zh", "没有 --what 这个选项"),
        ("hedge --lang zh --rounds", "--rounds 后面需要一个值"),
        ("hedge --plot=yes --lang zh", "--plot 后面不能带值"),
        ("hedge 400 --lang zh", "'400' 不属于任何选项"),
        ("hegde --lang zh", "没有 'hegde' 这个命令"),
        ("--lang fr hedge --lang zh", "--lang 必须是 en 或 zh"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_option_gets_one_line_and_nothing_is_written(regretlab, line, message):
    result = regretlab(line)
    [error] = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert message in error
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", r"cannot write to a\n{b}: a file is in the way"),
        ("zh", r"无法写入 a\n{b}：路径被同名文件占用"),
    ],
)
def test_an_unusable_folder_is_refused_before_the_game(regretlab, monkeypatch, language, message):
    Path("a\n{b}").write_text("mine")
    monkeypatch.delattr(experiments, "switching_experts")
    result = regretlab(f"hedge --lang {language} --out", "a\n{b}")
    assert (result.returncode, result.stderr) == (1, f"regretlab: {message}\n")


@pytest.mark.parametrize(("language", "to", "comma"), [("en", "to", ", "), ("zh", "至", "、")])
def test_the_reference_page_gives_the_real_limits_and_columns(regretlab, language, to, comma):
    page = Path(__file__).parents[2] / f"docs/{language}/reference/cli.md"
    rows = page.read_text(encoding="utf-8").splitlines()
    for command in COMMANDS:
        for s in command.settings:
            [row] = [r for r in rows if re.match(rf"\| `--{s.name}` .*`{command.name}`", r)]
            assert f"| {s.least} {to} {s.most} | {s.default} |" in row
        regretlab(f"{command.name} --rounds 1 --out o")
        columns = pd.read_csv(f"o/{command.name}.csv").columns.drop(["round", "loss", "regret"])
        assert f"| `{command.name}` | `{f'`{comma}`'.join(columns)}` |" in rows


def test_a_sampled_play_can_exceed_the_bound_as_the_reference_page_says(regretlab):
    regretlab("hedge-drift --seed 0 --dim 2 --out o")
    results = json.loads(Path("o/hedge-drift.json").read_text())["results"]
    assert results["regret"] < results["bound"] < results["sampled_regret"]
