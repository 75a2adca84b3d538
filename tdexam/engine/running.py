"""Running a problem, rightly or under another rule."""

from collections.abc import Mapping

from tdexam.engine.loop import follow
from tdexam.engine.methods import METHODS
from tdexam.engine.records import Run
from tdexam.engine.right import right_rule
from tdexam.engine.sheet import Memory, Rule
from tdexam.errors import located
from tdexam.formula import Name
from tdexam.numerals import Exact
from tdexam.problem import Problem


def is_stepwise(problem: Problem) -> bool:
    """Whether the problem is worked in steps, where mistakes can be made, or solved as a linear system."""
    return METHODS[problem.method].is_stepwise(problem)


def is_diagnosable(problem: Problem) -> bool:
    """Whether it is worked in steps and in numbers, so that mistakes and roundings can be run through it."""
    return is_stepwise(problem) and not problem.symbols


def traits(problem: Problem) -> frozenset[str]:
    return METHODS[problem.method].traits


def rule_for(problem: Problem) -> Rule:
    """The right rule of a stepwise problem."""
    return problem.derived(_right_rule)


def _right_rule(problem: Problem) -> Rule:
    scheme = METHODS[problem.method].scheme
    assert scheme is not None
    return right_rule(problem, scheme)


def run(
    problem: Problem, rule: Rule | None = None, *, formulas: bool = False, written: Mapping[Name, Exact] | None = None
) -> Run:
    """Work the problem. Lines named in `written` take those results, as on a student's own paper."""
    solver = METHODS[problem.method].solver
    with located(*problem.origin):
        if solver and not is_stepwise(problem):
            return solver(problem)
        return follow(rule or rule_for(problem), Memory(problem, formulas=formulas, written=written))
