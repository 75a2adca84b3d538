"""Dynamic programming by sweeps: each state's value is set to a Bellman backup through the model."""

from tdexam.engine import rules
from tdexam.engine.pieces import first_greatest
from tdexam.engine.records import Move, Working
from tdexam.engine.sheet import Plan, Sheet
from tdexam.formula import Name, Value, total
from tdexam.i18n import _
from tdexam.problem import Problem, Transition, cell_of


def plan(problem: Problem) -> Plan:
    order = problem.sweep_order or problem.states
    return [
        [
            Move(number, cell_of("V", state), sweep, sweep)
            for number, state in enumerate(order, (sweep - 1) * len(order) + 1)
        ]
        for sweep in range(1, (problem.sweeps or 0) + 1)
    ]


def action_value(sheet: Sheet, state: str, action: str | None) -> Value:
    """Σ p·(r + γ·V(s′))."""
    assert sheet.problem.model is not None
    terms = []
    for probability, reward, arrival in sheet.problem.model[state][action]:
        next_value = sheet.arrival(Transition(state, action, reward, arrival))
        backup = rules.td_target(sheet.reward(reward, sheet.move.number), sheet.gamma(), next_value)
        terms.append(backup if probability == 1 else sheet.named(Name("p"), probability) * backup)
    return total(terms)


def _action_line(sheet: Sheet, state: str, action: str) -> Value:
    return sheet.line(cell_of("Q", state, action), action_value(sheet, state, action))


def expectation_target(sheet: Sheet) -> Value:
    """Σ π(a|s)·Q(s,a)."""
    problem, state = sheet.problem, sheet.move.cell.args[0]
    if problem.policy is None or not problem.actions:
        return action_value(sheet, state, None)
    chances = {a: p for a, p in problem.probabilities(problem.policy, state).items() if p != 0}
    return total(
        (1 if p == 1 else sheet.named(Name("pi", (action, state)), p)) * _action_line(sheet, state, action)
        for action, p in chances.items()
    )


def optimality_target(sheet: Sheet) -> Value:
    """max Q(s,·)."""
    state = sheet.move.cell.args[0]
    if not sheet.problem.actions:
        return action_value(sheet, state, None)
    row = {cell: _action_line(sheet, state, cell.args[1]) for cell in sheet.problem.row(state)}
    return first_greatest(row)[1]


def action_values(sheet: Sheet) -> Working:
    """The Q that follows from the table as it stands."""
    for state in sheet.problem.states:
        for cell in sheet.problem.row(state):
            sheet.line(cell, action_value(sheet, state, cell.args[1]), stamped=False)
    return Working(_("The action values that follow from V"), sheet.lines)
