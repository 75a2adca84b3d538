"""A long run's steps, one row each."""

from collections.abc import Iterator, Sequence

from tdexam.document.model import Block, Math, Note, Table, Text, Toned, number
from tdexam.document.notation import plain
from tdexam.engine.records import Skip, Step
from tdexam.formula import Name
from tdexam.i18n import _

ALIGN = "rlrlrrrr"
# A row must not be split in two, so where it would be wider than this, the old value, s′ and r go in turn.
WIDEST, GAP = 78, 3
DISPENSABLE = (4, 3, 2)
# Numbers only grow longer as a run goes on, so its last rows are its widest.
MEASURED_ROWS = 200


def step_rows(steps: Sequence[Step | Skip]) -> Iterator[Block]:
    reward, arrival, delta = (Math(Name(head)) for head in ("r", "s′", "delta"))
    header: list[Text] = [_("step"), _("cell"), reward, arrival, _("old"), _("target"), delta, _("new")]
    rows = [_row(step) for step in steps]
    kept = _columns_that_fit([header, *rows[-MEASURED_ROWS:]])
    header, *rows = ([row[column] for column in kept] for row in (header, *rows))
    yield Table(header, rows, "".join(ALIGN[column] for column in kept))
    if any(isinstance(step, Step) and step.exploratory for step in steps):
        yield Note(["* ", _("an exploratory action")], "quiet")


def _columns_that_fit(rows: Sequence[Sequence[Text]]) -> list[int]:
    widths = {index: max(len(plain(cell)) for cell in column) for index, column in enumerate(zip(*rows, strict=True))}
    for column in DISPENSABLE:
        if sum(widths.values()) + GAP * (len(widths) - 1) > WIDEST:
            del widths[column]
    return list(widths)


def _row(step: Step | Skip) -> list[Text]:
    move = step.move
    cell: Text = [Math(move.cell), "*"] if isinstance(step, Step) and step.exploratory else Math(move.cell)
    start = [str(move.number), cell, number(move.transition.reward, brief=True), move.transition.next]
    if isinstance(step, Skip):
        return [*start, "", "", "", Toned("quiet", _("no update"))]
    return [*start, *(number(value, brief=True) for value in (step.old, step.target, step.delta, step.new))]
