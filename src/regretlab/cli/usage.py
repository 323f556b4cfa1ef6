"""Click's commands, with our words in place of its own, so that they too can be translated."""

from typing import Any

import click

from regretlab.cli.messages import BadOption, Translate


class _Formatter(click.HelpFormatter):
    def __init__(self, translate: Translate) -> None:
        super().__init__()
        self.translate = translate

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, self.translate(args), self.translate("Usage: "))

    def write_heading(self, heading: str) -> None:
        self.write(self.translate(f"{heading}:") + "\n")


class Command(click.Command):
    allow_extra_args = True  # `parse_args` refuses them

    def __init__(self, name: str, translate: Translate, **more: Any) -> None:
        super().__init__(name, **more)
        self.translate = translate

    def get_help(self, ctx: click.Context) -> str:
        formatter = _Formatter(self.translate)
        self.format_help(ctx, formatter)
        return formatter.getvalue().rstrip("\n")

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            rest = super().parse_args(ctx, args)
        except click.NoSuchOption as e:
            raise BadOption("there is no option {name}: see --help", name=e.option_name) from None
        except click.BadOptionUsage as e:
            [option] = (p for p in self.params if e.option_name in p.opts)
            if isinstance(option, click.Option) and option.is_flag:
                raise BadOption("{name} takes no value", name=e.option_name) from None
            raise BadOption("{name} needs a value", name=e.option_name) from None
        if rest and not isinstance(self, click.Group):
            raise BadOption("{text!r} belongs to no option: see --help", text=rest[0])
        return rest


class Group(Command, click.Group):
    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in self.commands:
            raise BadOption(
                "there is no command {text!r}: choose one of {names}",
                text=args[0],
                names=", ".join(self.commands),
            )
        return super().resolve_command(ctx, args)
