"""The backward view: eligibility traces share one δ among the cells visited so far."""

from collections.abc import Mapping

from tdexam.engine import rules
from tdexam.engine.pieces import LAMBDA, greedy_now
from tdexam.engine.sheet import Sheet
from tdexam.formula import Name, Value, bare
from tdexam.numerals import Exact
from tdexam.problem import Cell


def decay(sheet: Sheet, trace: Value) -> Value:
    return rules.decayed(trace, sheet.gamma(), sheet.named(LAMBDA, sheet.problem.lam))


def _inherited(sheet: Sheet) -> Mapping[Cell, Exact]:
    """The traces that the last step left."""
    last, rule = sheet.memory.last, sheet.rule
    if last is None:
        return {}
    is_new_episode = last.move.round != sheet.move.round
    if (is_new_episode and rule.resets_traces) or (last.cuts_traces and rule.cuts_traces):
        return {}
    return last.traces or {}


def credits(sheet: Sheet) -> dict[Cell, Value]:
    """Decay every trace, then mark the visited cell. Traces that reach 0 are dropped."""
    traces = {
        cell: sheet.rule.decay(sheet, sheet.named(Name("e", cell.args), trace))
        for cell, trace in _inherited(sheet).items()
    }
    visited = sheet.move.cell
    traces[visited] = 1 if sheet.rule.replacing else traces.get(visited, 0) + 1
    written = {cell: sheet.line(Name("e", cell.args), trace) for cell, trace in traces.items()}
    sheet.traces = {cell: bare(trace) for cell, trace in written.items() if bare(trace) != 0}
    return {cell: written[cell] for cell in sheet.traces}


def watkins_credits(sheet: Sheet) -> dict[Cell, Value]:
    """As `credits`, and the traces end after this step if the next action is not greedy."""
    transition = sheet.move.transition
    if transition.next_action is not None and transition.next not in sheet.problem.terminal:
        sheet.cuts_traces = transition.next_action not in greedy_now(sheet, transition.next)
    return credits(sheet)
