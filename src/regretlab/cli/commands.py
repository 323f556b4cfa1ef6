"""The four commands, and their options."""

from dataclasses import dataclass
from functools import partial

import click

from regretlab.cli import options, signals, usage
from regretlab.cli.messages import BadOption, Translate


@dataclass(frozen=True)
class Command:
    name: str
    title: str
    settings: list[options.Setting]
    always_writes: bool = False

    @property
    def default_folder(self) -> str:
        return f"results/{self.name}"


COMMANDS = [
    Command(
        "ftl-square",
        "Follow the leader on squared loss",
        [options.rounds(), options.seed(42)],
    ),
    Command(
        "ogd-linear",
        "Online gradient descent on alternating linear losses",
        [options.rounds()],
    ),
    Command(
        "hedge",
        "Hedge on three experts, the best of which turns bad",
        [options.rounds()],
        always_writes=True,
    ),
    Command(
        "hedge-drift",
        "Hedge on fixed classifiers, while the true one drifts",
        [
            options.rounds(2000, options.MOST_DRIFT_ROUNDS),
            options.seed(0),
            options.EXPERTS,
            options.DIM,
            options.NOISE,
        ],
    ),
]


def commands(translate: Translate) -> click.Group:
    group = usage.Group(
        "regretlab",
        translate,
        callback=_help_unless_a_command_follows,
        invoke_without_command=True,
        subcommand_metavar="COMMAND",
        help=translate("Play an online learning experiment, and compare regret with its bound."),
        params=[options.language_option(translate)],
    )
    for command in COMMANDS:
        params: list[click.Parameter] = [
            *(setting.option(translate) for setting in command.settings),
            *options.output_options(translate, command.default_folder, command.always_writes),
            options.language_option(translate),
        ]
        run, title = partial(_run, command, translate), translate(command.title)
        group.add_command(
            usage.Command(command.name, translate, callback=run, params=params, help=title)
        )
    click.version_option(
        package_name="regretlab",
        message="regretlab %(version)s",
        help=translate("Show the version."),
    )(group)
    for each in (group, *group.commands.values()):
        click.help_option("-h", "--help", help=translate("Show this help."))(each)
    return group


@click.pass_context
def _help_unless_a_command_follows(context: click.Context) -> None:
    if not context.invoked_subcommand:
        print(context.get_help())


def _run(
    command: Command, translate: Translate, out: str | None, plot: bool, **given: float
) -> None:
    settings = {setting.name: given[setting.name] for setting in command.settings}
    options.refuse_too_many_weights(settings)
    if out is not None and (not out or out.startswith("--")):  # as an unset shell variable gives
        raise BadOption("--out must name a directory")
    if plot or command.always_writes:
        out = out or command.default_folder
    with signals.held():
        from regretlab.cli.running import run  # help and mistakes need not wait for NumPy

    run(command.name, command.title, settings, out, plot, translate)
