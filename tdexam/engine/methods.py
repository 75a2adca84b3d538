"""The registry of methods: each one's names, keys, traits and pieces.

Traits say what other code may rely on:

    data, model    what it learns from
    chained        needs episodes, not loose samples
    ending         needs episodes that reach a terminal
    bootstraps     has a table value in its target
    one-step       its target is r + γ·next, and δ follows from that
    taken, max     it bootstraps from the next action taken, or from the max
    expected, double, returns, n-step, forward, traces, watkins     its family
"""

from collections.abc import Callable

from tdexam.engine import batch, equations, monte_carlo, multi_step, one_step, planning, sweeps, traces
from tdexam.engine.pieces import greatest_value, state_value, taken_value
from tdexam.engine.records import Run
from tdexam.engine.sheet import Method, Scheme
from tdexam.i18n import N_
from tdexam.problem import Problem

_DATA = "episode episodes samples order rewards repeat until"
_UPDATES = f"{_DATA} round form updates"
_TD = f"{_UPDATES} terminal-values"
_MONTE_CARLO = f"{_UPDATES} alpha direction behaviour policy sampling"
_MODEL = "model grid order rewards start coordinates terminal-values"
_SWEEPS = f"{_MODEL} sweeps in-place round"


def _method(
    names: str,
    title: str,
    gist: str,
    statement: equations.Statement,
    scheme: Scheme | None = None,
    *,
    tables: str,
    needs: str = "",
    takes: str,
    traits: str,
    solver: Callable[[Problem], Run] | None = None,
) -> Method:
    name, *aliases = names.split()
    needed, taken, marks = (frozenset(words.split()) for words in (needs, takes, traits))
    return Method(
        name, title, gist, tuple(aliases), tuple(tables.split()), needed, taken, marks, statement, scheme, solver
    )


_ENTRIES = (
    _method(
        "td0 td td-learning temporal-difference one-step-td td-zero",
        N_("TD(0)"),
        N_("TD(0) looks one step ahead, and trusts its estimate of the next state."),
        equations.one_step(equations.STATE_VALUE),
        Scheme(one_step.plan, one_step.target, state_value, closing=one_step.approximated_values),
        tables="V",
        needs="alpha",
        takes=f"{_TD} features w",
        traits="data bootstraps one-step",
    ),
    _method(
        "mc-first-visit mc monte-carlo first-visit first-visit-mc direct-evaluation",
        N_("First-visit Monte Carlo"),
        N_("First-visit Monte Carlo uses the real return, once an episode, and no estimate."),
        equations.monte_carlo,
        Scheme(monte_carlo.plan, monte_carlo.target, state_value, opening=monte_carlo.opening, first_visit=True),
        tables="V Q",
        takes=_MONTE_CARLO,
        traits="data chained ending returns",
    ),
    _method(
        "mc-every-visit every-visit every-visit-mc",
        N_("Every-visit Monte Carlo"),
        N_("Every-visit Monte Carlo uses the real return of each visit, and no estimate."),
        equations.monte_carlo,
        Scheme(monte_carlo.plan, monte_carlo.target, state_value, opening=monte_carlo.opening),
        tables="V Q",
        takes=_MONTE_CARLO,
        traits="data chained ending returns",
    ),
    _method(
        "sarsa sarsa0",
        N_("SARSA"),
        N_("SARSA bootstraps from the action that was taken next, even an exploratory one."),
        equations.one_step(equations.TAKEN_VALUE),
        Scheme(one_step.plan, one_step.sarsa_target, taken_value, closing=one_step.approximated_values),
        tables="Q",
        needs="alpha",
        takes=f"{_TD} features w epsilon",
        traits="data bootstraps one-step taken",
    ),
    _method(
        "q-learning q sarsamax",
        N_("Q-learning"),
        N_("Q-learning bootstraps from the best next action, whichever was taken."),
        equations.one_step(equations.GREATEST_VALUE),
        Scheme(one_step.plan, one_step.target, greatest_value, closing=one_step.approximated_values),
        tables="Q",
        needs="alpha",
        takes=f"{_TD} features w epsilon",
        traits="data bootstraps one-step max",
    ),
    _method(
        "expected-sarsa",
        N_("Expected SARSA"),
        N_("Expected SARSA bootstraps from the mean over the next actions, under the policy."),
        equations.one_step(equations.EXPECTED_VALUE),
        Scheme(one_step.plan, one_step.target, one_step.expected_value),
        tables="Q",
        needs="alpha",
        takes=f"{_TD} epsilon policy",
        traits="data bootstraps one-step expected",
    ),
    _method(
        "double-q double-q-learning",
        N_("Double Q-learning"),
        N_("Double Q-learning lets one table pick the next action, and the other value it."),
        equations.double,
        Scheme(one_step.plan, one_step.target, one_step.double_value),
        tables="Q",
        needs="alpha coins",
        takes=f"{_TD} Q1 Q2 epsilon",
        traits="data bootstraps one-step double",
    ),
    _method(
        "n-step-td n-step",
        N_("n-step TD"),
        N_("n-step TD uses n real rewards, then its estimate of the state reached."),
        equations.n_step,
        Scheme(multi_step.plan, multi_step.n_step_target, state_value),
        tables="V",
        needs="alpha n",
        takes=_TD,
        traits="data chained bootstraps n-step",
    ),
    _method(
        "n-step-sarsa",
        N_("n-step SARSA"),
        N_("n-step SARSA uses n real rewards, then its estimate of the action taken there."),
        equations.n_step,
        Scheme(multi_step.plan, multi_step.n_step_target, taken_value),
        tables="Q",
        needs="alpha n",
        takes=f"{_TD} epsilon",
        traits="data chained bootstraps n-step taken",
    ),
    _method(
        "lambda-return offline-lambda-return forward-view forward-td-lambda",
        N_("λ-return"),
        N_("The λ-return is a weighted mean of all the n-step returns."),
        equations.lambda_return,
        Scheme(multi_step.plan, multi_step.lambda_target, state_value, offline=True),
        tables="V",
        needs="alpha lambda",
        takes=_TD,
        traits="data chained bootstraps forward",
    ),
    _method(
        "td-lambda backward-view backward-td-lambda",
        N_("TD(λ)"),
        N_("TD(λ) shares each one-step δ among the states visited so far, by their traces."),
        equations.traced(equations.STATE_VALUE),
        Scheme(one_step.plan, one_step.target, state_value, traces.credits),
        tables="V",
        needs="alpha lambda",
        takes=f"{_TD} traces",
        traits="data chained bootstraps one-step traces",
    ),
    _method(
        "sarsa-lambda",
        N_("SARSA(λ)"),
        N_("SARSA(λ) shares each SARSA δ among the pairs visited so far, by their traces."),
        equations.traced(equations.TAKEN_VALUE),
        Scheme(one_step.plan, one_step.sarsa_target, taken_value, traces.credits),
        tables="Q",
        needs="alpha lambda",
        takes=f"{_TD} traces epsilon",
        traits="data chained bootstraps one-step traces taken",
    ),
    _method(
        "q-lambda watkins-q-lambda watkins's-q-lambda",
        N_("Watkins's Q(λ)"),
        N_("Q(λ) shares each Q-learning δ by traces, which end at an exploratory action."),
        equations.traced(equations.GREATEST_VALUE),
        Scheme(one_step.plan, one_step.target, greatest_value, traces.watkins_credits),
        tables="Q",
        needs="alpha lambda",
        takes=f"{_TD} traces epsilon",
        traits="data chained bootstraps one-step traces max watkins",
    ),
    _method(
        "batch-td batch-td0 certainty-equivalence",
        N_("Batch TD(0)"),
        N_("Batch TD(0) gives the exact values of the model that the data suggests."),
        equations.estimated,
        tables="V",
        takes=f"{_DATA} terminal-values",
        traits="data",
        solver=batch.solve,
    ),
    _method(
        "policy-evaluation iterative-policy-evaluation",
        N_("Policy evaluation"),
        N_("Policy evaluation averages over the actions of a fixed policy."),
        equations.expectation,
        Scheme(
            sweeps.plan,
            sweeps.expectation_target,
            state_value,
            closing=sweeps.action_values,
            offline=True,
            assigns=True,
        ),
        tables="V",
        takes=f"{_SWEEPS} policy",
        traits="model bootstraps",
        solver=planning.evaluate_policy,
    ),
    _method(
        "value-iteration",
        N_("Value iteration"),
        N_("Value iteration takes the best action's value in every backup."),
        equations.optimality,
        Scheme(
            sweeps.plan,
            sweeps.optimality_target,
            state_value,
            closing=sweeps.action_values,
            offline=True,
            assigns=True,
        ),
        tables="V",
        takes=_SWEEPS,
        traits="model bootstraps",
        solver=planning.optimal_values,
    ),
    _method(
        "policy-iteration",
        N_("Policy iteration"),
        N_("Policy iteration evaluates a policy exactly, then makes it greedy, until it is stable."),
        equations.improvement,
        tables="V",
        needs="policy",
        takes=_MODEL,
        traits="model",
        solver=planning.iterate_policy,
    ),
)

METHODS = {method.name: method for method in _ENTRIES}
