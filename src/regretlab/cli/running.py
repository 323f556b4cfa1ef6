"""Play a command's experiment, save it if asked, and print it."""

from pathlib import Path

from regretlab.cli import reports, signals
from regretlab.cli.messages import Translate, one_line
from regretlab.cli.progress import progress_bar


def run(
    command: str,
    title: str,
    settings: dict[str, float],
    out: str | None,
    plot: bool,
    translate: Translate,
) -> None:
    def play() -> reports.Report:
        with progress_bar(translate("playing"), settings["rounds"]) as advance:
            return reports.OF_COMMAND[command](**settings, progress=advance)

    if out:
        with signals.held():
            from regretlab.cli import files, folder  # a run that only prints starts sooner

        # The folder is claimed first, so that a long game is not played for nothing; and the
        # files are in place before anything is printed, so that a closed pipe loses none.
        results = folder.Results(Path(out), command)
        with results.replacing():
            report = play()
            names = files.write(results, settings, report, plot, translate)
        saved = one_line(translate("Saved in {folder}:").format(folder=results.folder))
        footer = ["\n  ".join([saved, *names])]
    else:
        report, footer = play(), []
    chosen = " ".join(f"--{name} {value}" for name, value in settings.items())
    print(f"{translate(title)}\n{chosen}", *report.paragraphs(translate), *footer, sep="\n\n")
