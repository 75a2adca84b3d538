"""The mistakes that belong to one family of methods."""

from collections.abc import Mapping, Sequence

from sympy import S

from tdexam.engine import multi_step, pieces, rules
from tdexam.engine.running import rule_for, traits
from tdexam.engine.sheet import Rule, Sheet
from tdexam.formula import Value, bare
from tdexam.i18n import N_
from tdexam.problem import Cell, Problem
from tdexam.teaching.mistakes.classic import arrival_cell
from tdexam.teaching.mistakes.entry import Mistake, always, has, no_lapses, using, ways


def _is_epsilon_greedy(problem: Problem) -> bool:
    return "expected" in traits(problem) and problem.policy is None


def _taken_as_greedy(sheet: Sheet, state: str) -> Mapping[str, Value]:
    taken = sheet.move.transition.next_action
    return pieces.epsilon_greedy(sheet, state, [taken] if taken else pieces.greedy_now(sheet, state))


def _epsilon_to_the_rest(sheet: Sheet, state: str) -> Mapping[str, Value]:
    epsilon, greedy = sheet.named(pieces.EPSILON, sheet.problem.epsilon), pieces.greedy_now(sheet, state)
    actions = sheet.problem.actions[state]
    if len(greedy) == len(actions):
        return pieces.epsilon_greedy(sheet, state, greedy)
    return {a: (1 - epsilon) / len(greedy) if a in greedy else epsilon / (len(actions) - len(greedy)) for a in actions}


def _shifted_rewards(sheet: Sheet, n: int) -> Sequence[Value]:
    return multi_step.next_rewards(sheet, n, skipping=1) or [S.Zero]


def _looks_ahead(problem: Problem) -> bool:
    return bool(traits(problem) & {"n-step", "forward"})


def _decay_by_lambda(sheet: Sheet, trace: Value) -> Value:
    undiscounted: Value = 1
    return rules.decayed(trace, undiscounted, sheet.named(pieces.LAMBDA, sheet.problem.lam))


def _is_off_policy(problem: Problem) -> bool:
    return problem.behaviour is not None


def _inverted_ratio(target: Value, behaviour: Value, later: Value) -> Value:
    return rules.importance_ratio(*((target, behaviour) if bare(target) == 0 else (behaviour, target)), later)


def _other_sampling(rule: Rule) -> Rule:
    if not rule.weighted:
        return rule._replace(weighted=True)
    return rule._replace(weighted=False, alpha=lambda sheet: S.One / (sheet.memory.visits.get(sheet.move.cell, 0) + 1))


def _newest(sheet: Sheet, cell: Cell) -> Value:
    return sheet.named(cell, sheet.memory.pending.get(cell, sheet.memory.table[cell]))


def _unless_closing(sheet: Sheet, reward: Value, _step: int) -> Value:
    """The sweeps keep their rewards; only the Q that is worked out after them, as step 0, loses its own."""
    return reward if sheet.move.number else S.Zero


def _as_the_round_began(sheet: Sheet, cell: Cell) -> Value:
    return sheet.named(cell, sheet.memory.before.get(cell, sheet.memory.table[cell]))


def _is_offline(problem: Problem) -> bool:
    return rule_for(problem).offline


def _could_use_new_values(problem: Problem) -> bool:
    """First-visit Monte Carlo reads a cell only once an episode, before it changes."""
    return _is_offline(problem) and not rule_for(problem).first_visit


FURTHER = (
    Mistake(
        "greedy-weight-on-taken",
        N_("Giving the greedy probability to the action that was taken"),
        N_("The large probability goes to the action with the highest Q in the next state, whichever was taken."),
        _is_epsilon_greedy,
        ways(using(probabilities=_taken_as_greedy)),
        classic=always,
    ),
    Mistake(
        "epsilon-share",
        N_("Sharing ε among the non-greedy actions only"),
        N_("Exploration picks among all actions, so each gets ε/|A|, and the greedy one 1 − ε on top of that."),
        _is_epsilon_greedy,
        ways(using(probabilities=_epsilon_to_the_rest)),
        classic=always,
    ),
    Mistake(
        "one-table-target",
        N_("Picking and valuing the next action with one table"),
        N_("The table that is being updated picks the action. The other table gives that action's value."),
        has("double"),
        ways(using(estimators=lambda own, other: (own, own)), using(estimators=lambda own, other: (other, other))),
        classic=always,
    ),
    Mistake(
        "swapped-tables",
        N_("Letting the other table pick the next action"),
        N_("The table that is being updated picks the action. The other table gives that action's value."),
        has("double"),
        ways(using(estimators=lambda own, other: (other, own))),
    ),
    Mistake(
        "next-features",
        N_("Updating the weights by the next state's features"),
        N_("Each weight moves by α·δ times its feature in the state that was left."),
        lambda problem: problem.features is not None,
        ways(using(featured=arrival_cell)),
        classic=always,
    ),
    Mistake(
        "reward-index",
        N_("Starting the rewards one step late"),
        N_("A step's return starts with the reward of that very step: the one received on leaving its state."),
        _looks_ahead,
        ways(using(rewards=_shifted_rewards)),
        classic=always,
    ),
    Mistake(
        "bootstrap-discount",
        N_("Discounting the estimate by the wrong power of γ"),
        N_("After n rewards, the estimate is n steps away: multiply it by γ to the power n."),
        lambda problem: _looks_ahead(problem) and problem.gamma != 1,
        ways(
            using(discount=lambda sheet, n: multi_step.discount(sheet, max(n - 1, 1))),
            using(discount=lambda sheet, n: sheet.gamma()),
            using(discount=lambda sheet, n: multi_step.discount(sheet, n + 1)),
        ),
    ),
    Mistake(
        "last-weight",
        N_("Putting the factor 1 − λ on the full return too"),
        N_("The longest return takes all the weight that is left, with no factor 1 − λ, so the weights add up to 1."),
        has("forward"),
        ways(using(last_weight=rules.lambda_weight)),
        classic=always,
    ),
    Mistake(
        "trace-without-gamma",
        N_("Decaying the traces by λ alone"),
        N_("At each step, every trace is multiplied by γ·λ."),
        lambda problem: "traces" in traits(problem) and problem.gamma != 1,
        ways(using(decay=_decay_by_lambda)),
        classic=always,
    ),
    Mistake(
        "trace-not-reset",
        N_("Carrying the traces into the next episode"),
        N_("All traces start at 0 in each episode. Only the values carry over."),
        lambda problem: "traces" in traits(problem) and len(problem.passes) > 1,
        ways(using(resets_traces=False)),
        classic=always,
    ),
    Mistake(
        "trace-not-cut",
        N_("Keeping the traces after an exploratory action"),
        N_("In Watkins's Q(λ), all traces are cleared after a step whose next action was not greedy."),
        has("watkins"),
        ways(using(cuts_traces=False)),
        classic=always,
    ),
    Mistake(
        "other-traces",
        N_("Mixing up accumulating and replacing traces"),
        N_("On a revisit, an accumulating trace gains 1, and a replacing trace is set to 1."),
        has("traces"),
        ways(lambda rule: rule._replace(replacing=not rule.replacing)),
    ),
    Mistake(
        "ratio-start",
        N_("Starting the importance ratio at the wrong action"),
        N_("For Q(s,a) the action is given, so the ratio starts after it. For V(s) it includes that action."),
        _is_off_policy,
        ways(lambda rule: rule._replace(ratio_delay=1 - rule.ratio_delay)),
        classic=always,
    ),
    Mistake(
        "ratio-inverted",
        N_("Dividing the behaviour's probability by the policy's"),
        N_("The ratio is π/b: the policy that is evaluated goes on top."),
        _is_off_policy,
        ways(using(ratio=_inverted_ratio)),
    ),
    Mistake(
        "other-sampling",
        N_("Mixing up ordinary and weighted importance sampling"),
        N_("Ordinary sampling divides Σρ·G by the number of returns. Weighted sampling divides it by Σρ."),
        _is_off_policy,
        ways(_other_sampling),
        lapses=no_lapses,
    ),
    Mistake(
        "updated-too-soon",
        N_("Using new values before the sweep or episode is over"),
        N_("Synchronous and offline updates read only the table as it was when the sweep or episode began."),
        _could_use_new_values,
        ways(using(read=_newest, old=_newest)),
        classic=always,
    ),
    Mistake(
        "updated-too-late",
        N_("Reading the previous sweep's values in an in-place sweep"),
        N_("In place, each new value is used at once by the states that come after it."),
        lambda problem: "model" in traits(problem) and not _is_offline(problem),
        ways(using(read=_as_the_round_began)),
        classic=always,
    ),
    Mistake(
        "reward-left-out",
        N_("Leaving the immediate reward out of Q"),
        N_("An action's value is its reward plus the discounted value of where it leads: Σ p·(r + γ·V(s′))."),
        has("model"),
        ways(using(reward=lambda sheet, reward, step: 0), using(reward=_unless_closing)),
        classic=always,
    ),
)
