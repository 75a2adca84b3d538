"""Batch TD(0): the values of the model that the data suggests (certainty equivalence)."""

from collections import Counter, defaultdict

from sympy import Integer, Rational, S

from tdexam.engine import linear, one_step
from tdexam.engine.records import Lines, Record, Run, Working
from tdexam.formula import Name, Term
from tdexam.i18n import _
from tdexam.problem import Outcome, Problem, Transition, cell_of


def solve(problem: Problem) -> Run:
    leaving: dict[str, list[Transition]] = defaultdict(list)
    for moves in one_step.plan(problem):
        for move in moves:
            leaving[move.transition.state].append(move.transition)
    process = {
        state: [Outcome(Rational(1, len(leaving[state])), seen.reward, seen.next) for seen in leaving[state]]
        for state in problem.states
        if state in leaving
    }
    kept = problem.initial if problem.table_terminals else problem.cells
    values = linear.values(process, problem.gamma, {cell.args[0]: problem.initial[cell] for cell in kept})
    records: list[Record] = [
        Working(_("The model that the data suggests"), _estimates(leaving)),
        linear.system(_("Its Bellman equations, and their solution"), process, problem.gamma, values, None),
    ]
    final = {cell: problem.initial[cell] for cell in problem.cells}
    return Run(problem, records, final | {cell_of("V", state): value for state, value in values.items()})


def _estimates(leaving: dict[str, list[Transition]]) -> Lines:
    """Each transition's frequency, and each state's mean reward."""
    lines: Lines = {}
    for state, transitions in leaving.items():
        visits = Term(Integer(len(transitions)), Name("N", (state,)))
        for arrival, count in Counter(seen.next for seen in transitions).items():
            lines[Name("P", (arrival, state))] = Term(Integer(count), Name("N", (state, arrival))) / visits
        rewards = sum((seen.reward for seen in transitions), S.Zero)
        lines[Name("R", (state,))] = Term(rewards, Name("Σr", (state,))) / visits
    return lines
