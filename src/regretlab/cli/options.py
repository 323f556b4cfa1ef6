"""The options, and their limits."""

from contextlib import suppress
from dataclasses import dataclass

import click

from regretlab.cli.messages import BadOption, Translate
from regretlab.language import LANGUAGES

MOST_ROUNDS = 1_000_000
MOST_DRIFT_ROUNDS = 100_000
MOST_WEIGHTS = 10_000_000  # rounds × experts: a game keeps several tables of this size


@dataclass(frozen=True)
class Setting:
    """A number that defines an experiment. It is whole if its default is."""

    name: str
    meaning: str
    default: float
    least: int
    most: int

    def option(self, translate: Translate) -> click.Option:
        limits = translate("{meaning} From {least} to {most}; default {default}.")
        return click.Option(
            [f"--{self.name}"],
            default=str(self.default),
            metavar="N" if isinstance(self.default, int) else "P",
            callback=lambda context, option, text: self.read(text),
            help=limits.format(**vars(self) | {"meaning": translate(self.meaning)}),
        )

    def read(self, text: str) -> float:
        with suppress(ValueError):
            if self.least <= (value := type(self.default)(text)) <= self.most:
                return value
        raise BadOption(
            "--{name} must be a whole number from {least} to {most}, not {text!r}"
            if isinstance(self.default, int)
            else "--{name} must be a number from {least} to {most}, not {text!r}",
            text=text,
            **vars(self),
        )


def rounds(default: int = 400, most: int = MOST_ROUNDS) -> Setting:
    return Setting("rounds", "The number of rounds.", default, 1, most)


def seed(default: int) -> Setting:
    return Setting("seed", "The random seed.", default, 0, 2**32 - 1)


EXPERTS = Setting("experts", "The number of experts.", 60, 2, 10_000)
DIM = Setting("dim", "The dimension; with 2, --plot draws the boundary.", 8, 1, 100)
NOISE = Setting("noise", "The probability that a label is flipped.", 0.1, 0, 1)


def refuse_too_many_weights(settings: dict[str, float]) -> None:
    if (size := settings["rounds"] * settings.get("experts", 1)) > MOST_WEIGHTS:
        template = "--rounds times --experts must be at most {most}, not {size}"
        raise BadOption(template, most=MOST_WEIGHTS, size=size)


def output_options(translate: Translate, folder: str, always_writes: bool) -> list[click.Option]:
    default = (
        "{out} Default: {folder}." if always_writes else "{out} Default with --plot: {folder}."
    )
    out = translate("Write a CSV of the rounds and a JSON summary to DIR.")
    return [
        click.Option(
            ["--out"], metavar="DIR", help=translate(default).format(out=out, folder=folder)
        ),
        click.Option(["--plot"], is_flag=True, help=translate("Add the figures, as PNG and PDF.")),
    ]


def language_option(translate: Translate) -> click.Option:
    return click.Option(
        ["--lang"],
        metavar=f"[{'|'.join(LANGUAGES)}]",
        callback=lambda context, option, text: _refuse_unknown_language(text),
        expose_value=False,  # chosen_language has read it
        help=translate("The language of the output and figures. Default: en."),
    )


def _refuse_unknown_language(text: str | None) -> None:
    if text not in (None, *LANGUAGES):
        raise BadOption("--lang must be en or zh, not {text!r}", text=text)


def chosen_language(arguments: list[str]) -> str:
    """Read --lang ahead of the rest, so that help and mistakes are in that language too."""
    reader = click.Command(None, params=[click.Option(["--lang"])], add_help_option=False)
    context = reader.make_context(
        None, list(arguments), resilient_parsing=True, ignore_unknown_options=True
    )
    language = context.params["lang"]
    return language if language in LANGUAGES else "en"
