"""TD(0), SARSA, Q-learning, Expected SARSA and double Q-learning: a reward, then an estimate."""

from tdexam.engine import rules
from tdexam.engine.algebra import greatest
from tdexam.engine.records import Move, Skip, Working
from tdexam.engine.sheet import Plan, Sheet
from tdexam.formula import Name, Value, bare, call, total
from tdexam.i18n import N_, _
from tdexam.problem import Cell, Problem, Transition, cell_of

NO_NEXT_ACTION = N_("No update: the data stops before the next action, which the target needs.")


def plan(problem: Problem) -> Plan:
    """One move a transition, numbered through all the data."""
    rounds: Plan = []
    number = 0
    for round_number, episode in enumerate(problem.passes, 1):
        moves, seen = [], set[Cell]()
        for at, transition in enumerate(episode):
            if number == problem.last_step:
                break
            table = f"Q{problem.coins[number]}" if problem.coins else problem.table
            number += 1
            cell = cell_of(table, transition.state, transition.action)
            moves.append(Move(number, cell, round_number, number, episode, at, cell not in seen))
            seen.add(cell)
        rounds.append(moves)
    return rounds


def lacks_next_action(problem: Problem, transition: Transition) -> bool:
    return transition.next_action is None and transition.next not in problem.terminal


def target(sheet: Sheet) -> Value:
    transition = sheet.move.transition
    reward = sheet.reward(transition.reward, sheet.move.number)
    return rules.td_target(reward, sheet.gamma(), sheet.arrival(transition))


def sarsa_target(sheet: Sheet) -> Value | Skip:
    if lacks_next_action(sheet.problem, sheet.move.transition):
        return Skip(sheet.move, NO_NEXT_ACTION)
    return target(sheet)


def expected_value(sheet: Sheet, transition: Transition) -> Value:
    """Σ π(a|s′)·Q(s′,a), as a line of its own."""
    state = transition.next
    terms = [
        sheet.line(Name("pi", (action, state)), probability) * sheet.value(cell_of("Q", state, action))
        for action, probability in sheet.rule.probabilities(sheet, state).items()
    ]
    return sheet.line(Name("E", (state,)), total(terms))


def double_value(sheet: Sheet, transition: Transition) -> Value:
    """One table picks the action, the first listed on a tie, and the other values it."""
    own = sheet.move.cell.head
    picks, values = sheet.rule.estimators(own, "Q2" if own == "Q1" else "Q1")
    row = {cell: sheet.value(cell) for cell in sheet.problem.row(transition.next, picks)}
    best = greatest({cell: bare(value) for cell, value in row.items()})[0]
    sheet.line(Name("max", (transition.next,)), call("max", bare(row[best]), *row.values()))
    sheet.source = Name(values, best.args)
    return sheet.value(sheet.source)


def approximated_values(sheet: Sheet) -> Working:
    """The values that the final weights stand for."""
    for cell in sheet.problem.features or ():
        sheet.line(cell, sheet.dot(cell, sheet.rule.read), stamped=False)
    return Working(_("The values that these weights give"), sheet.lines)
