"""Slips of the formula, most of them seen in public solutions."""

from collections.abc import Callable, Sequence

from tdexam.engine.records import Skip
from tdexam.engine.running import traits
from tdexam.engine.sheet import Rule, Sheet
from tdexam.formula import Term, Value, bare, call
from tdexam.i18n import N_
from tdexam.problem import Cell, Problem, Transition
from tdexam.teaching.mistakes.entry import Bend, Mistake, Variant, always, has, once, using, ways

_SKIPPED = N_("No update.")


def _alpha_as(change: Callable[[Value], Value]) -> Bend:
    return lambda rule: rule._replace(alpha=lambda sheet: change(rule.alpha(sheet)))


def _flipped_error(rule: Rule) -> Rule:
    return rule._replace(error=lambda sheet, target, old: rule.error(sheet, old, target))


def _swap_alpha_gamma(rule: Rule) -> Rule:
    return rule._replace(alpha=rule.gamma, gamma=rule.alpha)


def _discount_rewards(rule: Rule) -> Rule:
    return rule._replace(reward=lambda sheet, reward, step: sheet.gamma() * rule.reward(sheet, reward, step))


def _discount_old(rule: Rule) -> Rule:
    return rule._replace(error=lambda sheet, target, old: rule.error(sheet, target, sheet.gamma() * old))


def _own_row(sheet: Sheet, transition: Transition) -> Value:
    return sheet.rule.maximum(sheet, sheet.problem.row(transition.state))


def _floor_at_zero(rule: Rule) -> Rule:
    def maximum(sheet: Sheet, cells: Sequence[Cell]) -> Value:
        best = rule.maximum(sheet, cells)
        return call("max", bare(best) * 0, best, 0) if bare(best).is_negative else best

    return rule._replace(maximum=maximum)


def _misread_rewards(is_misread: Callable[[Value, int], bool]) -> Bend:
    def bend(rule: Rule) -> Rule:
        def reward(sheet: Sheet, value: Value, step: int) -> Value:
            if is_misread(bare(value), step):
                value = Term(-value.value, value.name) if isinstance(value, Term) else -value
            return rule.reward(sheet, value, step)

        return rule._replace(reward=reward)

    return bend


def _misread_one_reward(problem: Problem, number: int) -> Sequence[Variant]:
    """The misreading belongs to the reward, so it enters every return that holds it."""
    return [Variant(_misread_rewards(lambda reward, step: step == number), steps=(number,))]


def _skipping(is_skipped: Callable[[Sheet], bool]) -> Bend:
    def bend(rule: Rule) -> Rule:
        def target(sheet: Sheet) -> Value | Skip:
            return Skip(sheet.move, _SKIPPED) if is_skipped(sheet) else rule.scheme.target(sheet)

        return rule._replace(scheme=rule.scheme._replace(target=target))

    return bend


def _has_plain_alpha(problem: Problem) -> bool:
    return "data" in traits(problem) and problem.has_constant_alpha


COMMON = (
    Mistake(
        "forgot-old-value",
        N_("Computing old + α·target"),
        N_("Subtract the old value first: it is the error δ = target − old that α scales."),
        has("data"),
        ways(using(error=lambda sheet, target, old: target)),
    ),
    Mistake(
        "delta-sign",
        N_("Computing old − α·δ"),
        N_("δ is target − old, and it is added: the value must move towards the target."),
        has("data"),
        ways(_flipped_error, _alpha_as(lambda alpha: -alpha)),
    ),
    Mistake(
        "swapped-weights",
        N_("Computing α·old + (1 − α)·target"),
        N_("α is the weight of the target: new = (1 − α)·old + α·target."),
        has("data"),
        ways(_alpha_as(lambda alpha: 1 - alpha)),
    ),
    Mistake(
        "swapped-alpha-gamma",
        N_("Exchanging α and γ"),
        N_("γ discounts the future, inside the target. α is the step size, which multiplies δ."),
        lambda problem: _has_plain_alpha(problem) and problem.alpha != problem.gamma,
        ways(_swap_alpha_gamma),
    ),
    Mistake(
        "discounted-reward",
        N_("Discounting the first reward too"),
        N_("The reward that comes at once is not discounted. γ starts with what follows it."),
        lambda problem: problem.gamma != 1,
        ways(_discount_rewards),
    ),
    Mistake(
        "misplaced-bracket",
        N_("Computing r + γ·(next − old)"),
        N_("γ multiplies the next value alone. The old value is subtracted in full: δ = r + γ·next − old."),
        lambda problem: "one-step" in traits(problem) and problem.gamma != 1,
        ways(_discount_old),
    ),
    Mistake(
        "max-wrong-state",
        N_("Taking the max over the row of the state that was left"),
        N_("The max is over the actions of the next state, s′."),
        has("max"),
        ways(using(bootstrap=_own_row)),
    ),
    Mistake(
        "max-floored-at-zero",
        N_("Taking 0 as the max of a row that is all negative"),
        N_("The max is one of the row's own values. If all are negative, it is the one nearest to 0."),
        has("max"),
        ways(_floor_at_zero),
    ),
    Mistake(
        "reward-sign",
        N_("Dropping or flipping a reward's sign"),
        N_("Copy each reward with its sign, and keep a negative one in brackets."),
        always,
        ways(
            _misread_rewards(lambda reward, step: bool(reward.is_negative)), _misread_rewards(lambda reward, step: True)
        ),
        lapses=_misread_one_reward,
    ),
    Mistake(
        "skipped-update",
        N_("Skipping an update"),
        N_("Every step makes its update, also when its cell has been updated before."),
        has("data"),
        ways(
            _skipping(lambda sheet: sheet.move.cell in sheet.memory.visits),
            _skipping(lambda sheet: not sheet.move.first_visit),
        ),
        lapses=lambda problem, number: [once(_skipping(lambda sheet: True), number)],
    ),
)
