"""The right pieces of a `Rule` that every family shares."""

from collections.abc import Mapping, Sequence

from sympy import Integer, S

from tdexam import limits
from tdexam.engine import rules
from tdexam.engine.algebra import greatest
from tdexam.engine.sheet import Sheet
from tdexam.errors import UserError
from tdexam.formula import OPERATIONS, Name, Term, Value, bare, call, evaluate
from tdexam.i18n import _
from tdexam.numerals import exact_text, size
from tdexam.problem import UNIFORM, Cell, Transition, cell_of

ALPHA, GAMMA, LAMBDA, EPSILON = Name("alpha"), Name("gamma"), Name("lambda"), Name("epsilon")
TARGET, DELTA = Name("target"), Name("delta")


def current(sheet: Sheet, cell: Cell) -> Value:
    return sheet.named(cell, sheet.memory.table[cell])


def discount_factor(sheet: Sheet) -> Value:
    return sheet.named(GAMMA, sheet.problem.gamma)


def step_size(sheet: Sheet) -> Value:
    """α: a constant, a formula in N, t and k, or this step's share of the importance ratios so far."""
    move, memory, alpha = sheet.move, sheet.memory, sheet.problem.alpha
    if sheet.rule.weighted:
        ratio = sheet.named(Name("rho", (str(move.number),)), sheet.weight)
        summed = Name("C", move.cell.args)
        return sheet.line(
            ALPHA, ratio / sheet.line(summed, sheet.named(summed, memory.weights.get(move.cell, S.Zero)) + ratio)
        )
    if not isinstance(alpha, Term):
        return sheet.named(ALPHA, alpha)
    counts = {"N": memory.visits.get(move.cell, 0) + 1, "t": move.number, "k": move.round}
    letters = {letter: sheet.named(Name(letter), Integer(count)) for letter, count in counts.items()}
    value = evaluate(alpha, letters, {**OPERATIONS, "^": _whole_power})
    if not bare(value).is_finite:
        raise UserError(_("At step {step}, `alpha` divides by zero.").format(step=move.number), key="alpha")
    if not (bare(value).is_Rational and 0 <= bare(value).p <= bare(value).q):
        message = _("At step {step}, `alpha` comes to {value}. It must be a fraction between 0 and 1.")
        raise UserError(message.format(step=move.number, value=exact_text(bare(value))[:30]), key="alpha")
    return sheet.line(ALPHA, value)


def _whole_power(base: Value, exponent: Value) -> Value:
    if not (bare(base).is_Rational and bare(exponent).is_Integer):
        raise UserError(_("Powers must be whole numbers, so that the result is exact."), key="alpha")
    limits.DIGITS.check(max(size(bare(base)), 1) * abs(int(bare(exponent))), key="alpha")
    return base**exponent


def terminal_name(sheet: Sheet, transition: Transition) -> Cell:
    return cell_of(sheet.problem.table, transition.next, "·")


def zero_terminal(sheet: Sheet, transition: Transition) -> Value:
    return sheet.named(terminal_name(sheet, transition), S.Zero)


def table_terminal(sheet: Sheet, transition: Transition) -> Value:
    """Bootstrap from the terminal's entry as from any other, if the table has one."""
    problem = sheet.problem
    table = sheet.move.cell.head
    row = [cell_of("V", transition.next)] if problem.table == "V" else problem.row(transition.next, table)
    if not row or row[0] not in problem.initial:
        return zero_terminal(sheet, transition)
    return sheet.rule.bootstrap(sheet, transition)


def state_value(sheet: Sheet, transition: Transition) -> Value:
    sheet.source = cell_of("V", transition.next)
    return sheet.value(sheet.source)


def taken_value(sheet: Sheet, transition: Transition) -> Value:
    """SARSA's Q(s′,a′). Without a next action there is only the max to go by."""
    if transition.next_action is None:
        return greatest_value(sheet, transition)
    sheet.source = cell_of("Q", transition.next, transition.next_action)
    return sheet.value(sheet.source)


def greatest_value(sheet: Sheet, transition: Transition) -> Value:
    """Q-learning's max Q(s′,·)."""
    return sheet.rule.maximum(sheet, sheet.problem.row(transition.next))


def maximum(sheet: Sheet, cells: Sequence[Cell]) -> Value:
    sheet.source, best = first_greatest({cell: sheet.value(cell) for cell in cells})
    return best


def first_greatest(values: Mapping[Cell, Value]) -> tuple[Cell, Value]:
    """The first of the tied maxima, and the max as a formula."""
    cell = greatest({cell: bare(value) for cell, value in values.items()})[0]
    return cell, values[cell] if len(values) == 1 else call("max", bare(values[cell]), *values.values())


def greedy_now(sheet: Sheet, state: str) -> list[str]:
    """The state's best actions on the table as this step finds it."""
    problem, read = sheet.problem, sheet.rule.read
    if problem.coins:
        pairs = zip(problem.row(state, "Q1"), problem.row(state, "Q2"), strict=True)
        values = [read(sheet, one) + read(sheet, other) for one, other in pairs]
    else:
        values = [sheet.dot(cell, read) if problem.features else read(sheet, cell) for cell in problem.row(state)]
    return greatest(dict(zip(problem.actions[state], map(bare, values), strict=True)))


def epsilon_greedy(sheet: Sheet, state: str, greedy: Sequence[str]) -> dict[str, Value]:
    epsilon, actions = sheet.named(EPSILON, sheet.problem.epsilon), sheet.problem.actions[state]
    return {
        action: rules.greedy_share(epsilon, len(actions), len(greedy))
        if action in greedy
        else rules.exploring_share(epsilon, len(actions))
        for action in actions
    }


def action_probabilities(sheet: Sheet, state: str) -> Mapping[str, Value]:
    """π(·|state): the file's `policy`, or else ε-greedy."""
    policy = sheet.problem.policy
    if policy is None:
        return epsilon_greedy(sheet, state, greedy_now(sheet, state))
    # A policy need not cover a terminal, whose row only a mistake would read.
    is_covered = isinstance(policy, str) or state in policy
    return sheet.problem.probabilities(policy if is_covered else UNIFORM, state)
