"""Dynamic programming, solved exactly: policy evaluation, policy iteration and the optimal values."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from sympy import S

from tdexam.engine import linear, sweeps
from tdexam.engine.algebra import greatest, simplified
from tdexam.engine.pieces import state_value
from tdexam.engine.records import Improvement, Move, Record, Run, Working
from tdexam.engine.right import right_rule
from tdexam.engine.sheet import Memory, Scheme, Sheet
from tdexam.formula import Name, bare
from tdexam.i18n import _
from tdexam.numerals import Exact
from tdexam.problem import Model, Outcome, Problem, cell_of

# Each state's chance of each action. None is the one action of a model without actions.
Mixture: TypeAlias = Mapping[str, Mapping[str | None, Exact]]
Values: TypeAlias = dict[str, Exact]


def _model(problem: Problem) -> Model:
    assert problem.model is not None
    return problem.model


def given_policy(problem: Problem) -> Mixture:
    if problem.policy is None or not problem.actions:
        return {state: {None: S.One} for state in problem.states}
    return {
        state: {a: p for a, p in problem.probabilities(problem.policy, state).items() if p != 0}
        for state in problem.states
    }


def process_of(problem: Problem, policy: Mixture) -> linear.Process:
    return {
        state: [
            Outcome(chance * outcome.probability, outcome.reward, outcome.next)
            for action, chance in policy[state].items()
            for outcome in _model(problem)[state][action]
        ]
        for state in problem.states
    }


def _evaluate(problem: Problem, policy: Mixture) -> Values:
    entries = problem.initial if problem.table_terminals else {}
    fixed = {state: entries.get(cell_of("V", state), S.Zero) for state in problem.terminal}
    return linear.values(process_of(problem, policy), problem.gamma, fixed)


def _action_values(problem: Problem, values: Values) -> Working:
    memory = Memory(problem, formulas=True)
    memory.table.update((cell_of("V", state), value) for state, value in values.items())
    rule = right_rule(problem, Scheme(sweeps.plan, sweeps.optimality_target, state_value))
    return sweeps.action_values(Sheet(Move(0, Name("V"), 0, 0), rule, memory))


def _finish(problem: Problem, records: list[Record], values: Values, *, show_actions: bool = True) -> Run:
    working = _action_values(problem, values)
    final = {cell_of("V", state): value for state, value in values.items()}
    final.update((cell, simplified(bare(term))) for cell, term in working.lines.items())
    return Run(problem, [*records, working] if show_actions and working.lines else records, final)


def evaluate_policy(problem: Problem) -> Run:
    policy = given_policy(problem)
    values = _evaluate(problem, policy)
    title = _("The Bellman equations, and their solution")
    return _finish(problem, [linear.system(title, process_of(problem, policy), problem.gamma, values, None)], values)


def _sole_action(chances: Mapping[str | None, Exact]) -> str | None:
    return next(iter(chances)) if len(chances) == 1 else None


def _iterate(problem: Problem, policy: Mixture) -> Iterator[tuple[Mixture, Values, Working, Mixture]]:
    """Evaluate and improve until the policy is stable. Improvement keeps the current action on a tie."""
    while True:
        values = _evaluate(problem, policy)
        working = _action_values(problem, values)
        improved = dict(policy)
        for state, actions in problem.actions.items():
            if state in values:
                row = {a: simplified(bare(working.lines[cell_of("Q", state, a)])) for a in actions}
                best, current = greatest(row), _sole_action(policy[state])
                improved[state] = {current if current in best else best[0]: S.One}
        yield policy, values, working, improved
        if improved == policy:
            return
        policy = improved


def iterate_policy(problem: Problem) -> Run:
    records: list[Record] = []
    for number, (policy, values, working, improved) in enumerate(_iterate(problem, given_policy(problem)), 1):
        title = _("Round {round}: evaluate the policy").format(round=number)
        before, after = ({s: _sole_action(row) for s, row in each.items()} for each in (policy, improved))
        records += [
            linear.system(title, process_of(problem, policy), problem.gamma, values, number),
            Improvement(number, {cell.at(number): term for cell, term in working.lines.items()}, before, after),
        ]
    return _finish(problem, records, values, show_actions=False)


def optimal_values(problem: Problem) -> Run:
    """Where value iteration converges, found by policy iteration from a policy whose values exist."""
    *_earlier, (policy, values, _working, _improved) = _iterate(problem, _safe_policy(problem))
    title = _("The Bellman equations of an optimal policy, and their solution")
    return _finish(problem, [linear.system(title, process_of(problem, policy), problem.gamma, values, None)], values)


def _safe_policy(problem: Problem) -> Mixture:
    """Rest for ever where that costs nothing; elsewhere take the likeliest step towards an end."""
    model = _model(problem)
    choice = _resting_actions(problem)
    settled = {*problem.terminal, *choice}
    while len(choice) < len(model):
        found = {}
        for state in (state for state in model if state not in settled):
            chances = {
                action: sum((o.probability for o in outcomes if o.next in settled), S.Zero)
                for action, outcomes in model[state].items()
            }
            if any(chance != 0 for chance in chances.values()):
                found[state] = greatest(chances)[0]
        if not found:
            break
        choice |= found
        settled |= set(found)
    if problem.gamma == 1 and len(choice) < len(model):
        raise linear.no_value(state for state in model if state not in choice)
    return {state: {choice.get(state, next(iter(model[state]))): S.One} for state in problem.states}


def _resting_actions(problem: Problem) -> dict[str, str | None]:
    """The states that can go on for ever with no reward, each with an action that does so."""
    model = _model(problem)
    resting = set(model)
    while True:
        choice = {
            state: action
            for state in resting
            for action, outcomes in reversed(list(model[state].items()))
            if all(outcome.reward == 0 and outcome.next in resting for outcome in outcomes)
        }
        if len(choice) == len(resting):
            return choice
        resting = set(choice)
