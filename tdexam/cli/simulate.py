"""`tdexam simulate`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tdexam.cli import options
from tdexam.i18n import _

if TYPE_CHECKING:
    from tdexam.document.model import Document
    from tdexam.simulation.results import Results

IMAGES = ("png", "svg")
WIDEST = 100


def _experiments(incomplete: str) -> list[str]:
    from tdexam.simulation.experiments import EXPERIMENTS

    return [name for name in EXPERIMENTS if name.startswith(incomplete)]


def _parameter(name: str, help: str) -> Any:
    return typer.Option(name, metavar="NUMBER", help=f"{help} Repeat it to compare.")


def _count(name: str, help: str) -> Any:
    return typer.Option(name, metavar="COUNT", min=1, help=help)


def simulate(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME_OR_FILE]",
            help="An experiment, or a problem file with a model or a grid. Leave it out to list the experiments.",
            autocompletion=_experiments,
        ),
    ] = None,
    method: options.Methods = None,
    alpha: Annotated[list[str] | None, _parameter("--alpha", "The step size, such as 0.1 or 1/N.")] = None,
    epsilon: Annotated[
        list[str] | None, _parameter("--epsilon", "The chance of a random move, such as 0.1 or 1/k.")
    ] = None,
    lam: Annotated[list[str] | None, _parameter("--lambda", "The trace decay, such as 0.8 or 0.99^k.")] = None,
    n: Annotated[list[str] | None, _parameter("--n", "The steps that an n-step target looks ahead.")] = None,
    gamma: options.Gamma = None,
    initial: Annotated[str | None, typer.Option(metavar="NUMBER", help="The value that every cell starts at.")] = None,
    start: Annotated[
        str | None, typer.Option(metavar="STATE", help="Where episodes start: a state, or random.")
    ] = None,
    runs: Annotated[int | None, _count("--runs", "Runs to average. By default, a second or two's worth.")] = None,
    episodes: Annotated[int | None, _count("--episodes", "Episodes in each run.")] = None,
    max_steps: Annotated[int | None, _count("--max-steps", "Cut an episode off after this many steps.")] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same result.")] = 0,
    format: Annotated[str | None, options.format_option("json", "csv", *IMAGES)] = None,
    output: options.Output = None,
    lang: options.Lang = None,
) -> None:
    """Watch methods learn, in a textbook world or your own.

    \b
    Examples:
      tdexam simulate cliff-walking
      tdexam simulate cliff-walking --epsilon 1/k --output cliff.png
      tdexam simulate world.yaml --method sarsa --alpha 0.1 --alpha 0.5
    """
    from tdexam.cli.output import EXTENSIONS, chosen_format
    from tdexam.simulation import running
    from tdexam.simulation.plans import Request, plan_for

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or NumPy starts threads that spin and are never used
    if source is None:
        _list_experiments(format, output)
        return
    format = chosen_format(format, output, {**EXTENSIONS, **{f".{name}": name for name in ("csv", *IMAGES)}})
    if format in IMAGES:
        from tdexam.report.simulation.images import require_matplotlib

        require_matplotlib()
    parameters = {"alpha": alpha or (), "epsilon": epsilon or (), "lambda": lam or (), "n": n or ()}
    plan = plan_for(source, Request(method or (), parameters, gamma, initial, start, runs, episodes, max_steps, seed))
    with _progress() as progress:
        results = running.simulate(plan, progress)
    _write(results, format, output, [] if plan.experiment.world else [Path(source)])


def _list_experiments(format: str | None, output: Path | None) -> None:
    from tdexam.cli.output import emit
    from tdexam.report.simulation.document import experiments_document

    if format in ("csv", *IMAGES):
        raise typer.BadParameter(_("Name an experiment or a file."))
    emit(experiments_document, lambda: {"experiments": _experiments("")}, format, output)


@contextmanager
def _progress() -> Iterator[Callable[[float], None] | None]:
    """A bar on a terminal, which is wiped when the work is done."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(_("Simulating"), total=1)
        yield lambda share: bar.update(task, completed=share)


def _write(results: "Results", format: str, output: Path | None, inputs: list[Path]) -> None:
    from tdexam.cli.output import emit, emit_bytes, emit_text
    from tdexam.report.simulation.data import simulation_csv, simulation_json

    if format == "csv":
        emit_text(simulation_csv(results), output, inputs)
    elif format in IMAGES:
        from tdexam.report.simulation.document import simulation_image

        emit_bytes(simulation_image(results, format), output, inputs)
    else:
        emit(lambda: _document(results, format, output), lambda: simulation_json(results), format, output, inputs)


def _document(results: "Results", format: str, output: Path | None) -> "Document":
    from tdexam.cli.output import console, is_file
    from tdexam.report.simulation.document import simulation_document
    from tdexam.report.simulation.plots import Screen

    terminal = console()
    screen = Screen() if is_file(output) else Screen(min(terminal.width, WIDEST), terminal.encoding.startswith("utf"))
    return simulation_document(results, screen if format == "text" else None)
