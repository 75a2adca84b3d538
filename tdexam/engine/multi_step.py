"""The forward view: n-step returns, and the λ-return that averages them."""

from collections.abc import Iterator, Sequence

from tdexam import limits
from tdexam.engine import one_step, rules
from tdexam.engine.pieces import LAMBDA
from tdexam.engine.records import Skip
from tdexam.engine.sheet import Plan, Sheet
from tdexam.formula import Name, Value, total
from tdexam.i18n import N_
from tdexam.problem import Problem

TOO_FEW_REWARDS = N_("No update: the data stops before this step's n rewards are in.")
# A term of a long return costs about as much as this many of a short one: γⁿ has many digits.
LONG_RETURN = 4


def plan(problem: Problem) -> Plan:
    terms = sum(len(episode) * min(problem.n or len(episode), len(episode)) for episode in problem.passes)
    limits.WORKING.check(terms * LONG_RETURN)
    return one_step.plan(problem)


def power(base: Value, exponent: int) -> Value:
    return base**exponent if exponent else 1


def next_rewards(sheet: Sheet, n: int, skipping: int = 0) -> Sequence[Value]:
    move = sheet.move
    ahead = move.episode[move.at + skipping : move.at + skipping + n]
    return [
        sheet.reward(transition.reward, number, f"r{number}")
        for number, transition in enumerate(ahead, move.number + skipping)
    ]


def discount(sheet: Sheet, n: int) -> Value:
    return power(sheet.gamma(), n)


def _reward_sums(sheet: Sheet, n: int) -> Iterator[Value]:
    """r1, then r1 + γ·r2, and so on to n rewards."""
    rewards, gamma = sheet.rule.rewards(sheet, n), sheet.gamma()
    running: Value = 0
    for index in range(n):
        if index < len(rewards):
            running = running + power(gamma, index) * rewards[index]
        yield running


def _bootstrapped(sheet: Sheet, rewards: Value, n: int) -> Value:
    last = sheet.move.episode[sheet.move.at + n - 1]
    return rules.td_target(rewards, sheet.rule.discount(sheet, n), sheet.arrival(last))


def n_step_target(sheet: Sheet) -> Value | Skip:
    problem, move = sheet.problem, sheet.move
    assert problem.n is not None
    n = min(problem.n, len(move.episode) - move.at)
    last = move.episode[move.at + n - 1]
    if n < problem.n and last.next not in problem.terminal:
        return Skip(move, TOO_FEW_REWARDS)
    if problem.table == "Q" and one_step.lacks_next_action(problem, last):
        return Skip(move, one_step.NO_NEXT_ACTION)
    *_shorter, rewards = _reward_sums(sheet, n)
    return sheet.line(Name("G", (str(move.number),)), _bootstrapped(sheet, rewards, n), stamped=False)


def lambda_target(sheet: Sheet) -> Value:
    """Each n-step return times its weight. The longest takes all the weight that is left."""
    lam, longest = sheet.named(LAMBDA, sheet.problem.lam), len(sheet.move.episode) - sheet.move.at
    terms = []
    for n, rewards in enumerate(_reward_sums(sheet, longest), 1):
        weigh = sheet.rule.last_weight if n == longest else rules.lambda_weight
        n_step_return = sheet.line(Name(f"G{n}"), _bootstrapped(sheet, rewards, n))
        terms.append(sheet.line(Name(f"weight{n}"), weigh(lam, power(lam, n - 1))) * n_step_return)
    return total(terms)
