"""The right `Rule` for a problem: the one that every mistake starts from."""

from tdexam.engine import multi_step, pieces, rules, traces
from tdexam.engine.algebra import applied
from tdexam.engine.sheet import Rule, Scheme
from tdexam.problem import Problem


def right_rule(problem: Problem, scheme: Scheme) -> Rule:
    return Rule(
        scheme=scheme,
        order=lambda plan: plan,
        exceptions={},
        offline=scheme.offline if problem.offline is None else problem.offline,
        places=problem.round,
        alpha=pieces.step_size,
        gamma=pieces.discount_factor,
        reward=lambda sheet, reward, number: reward,
        old=pieces.current,
        read=pieces.current,
        terminal=pieces.table_terminal if problem.table_terminals else pieces.zero_terminal,
        bootstrap=scheme.bootstrap,
        maximum=pieces.maximum,
        error=lambda sheet, target, old: applied(rules.td_error, target, old),
        store=lambda sheet, cell: cell,
        first_visit=scheme.first_visit,
        probabilities=pieces.action_probabilities,
        estimators=lambda own, other: (own, other),
        featured=lambda sheet: sheet.move.cell,
        rewards=multi_step.next_rewards,
        discount=multi_step.discount,
        last_weight=lambda lam, remaining: remaining,
        decay=traces.decay,
        replacing=problem.replacing,
        resets_traces=True,
        cuts_traces=True,
        ratio=rules.importance_ratio,
        ratio_delay=int(problem.table == "Q"),
        weighted=problem.weighted,
    )
