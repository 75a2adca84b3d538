"""Refusing a problem that was read well but has no one right answer."""

from dataclasses import replace

from sympy import S

from tdexam import limits
from tdexam.engine.methods import METHODS
from tdexam.engine.one_step import lacks_next_action
from tdexam.engine.records import Skip
from tdexam.engine.running import is_stepwise, rule_for, run, traits
from tdexam.errors import UserError, listing
from tdexam.files.problems.keys import missing_key
from tdexam.files.problems.world import World
from tdexam.formula import Name, Term, leaves
from tdexam.i18n import _
from tdexam.problem import UNIFORM, Problem, Transition, cell_of

_EXTRA_ACTION = "…"


def check(problem: Problem, world: World) -> None:
    if problem.symbols and problem.round is not None:
        raise UserError(_("Formulas cannot be rounded. Leave out `round` or `symbols`."), key="round")
    limits.UPDATES.check(problem.length, key="sweeps")
    row = max(map(len, problem.actions.values()), default=1)
    limits.WORKING.check(problem.length * row * (len(problem.cells) if problem.features else 1))
    if "model" in traits(problem):
        outcomes = sum(len(each) for rows in (problem.model or {}).values() for each in rows.values())
        limits.WORKING.check(outcomes * (problem.sweeps or 1), key="sweeps")
        if "policy" in METHODS[problem.method].keys and problem.policy is None and problem.actions:
            raise missing_key(problem.method, "policy")
        return
    if "expected" in traits(problem) and problem.policy is None and problem.epsilon is None:
        raise UserError(_("Expected SARSA needs the probabilities of the actions: give `epsilon` or `policy`."))
    _check_endings(problem, world)
    _check_behaviour(problem, world)
    if is_stepwise(problem):
        _check_updates(problem)


def _check_endings(problem: Problem, world: World) -> None:
    for episode in world.data[: len(problem.passes)]:
        if "ending" in traits(problem) and episode[-1].transition.next not in problem.terminal:
            message = _(
                "Monte Carlo needs episodes that end, but this one stops in `{state}`. "
                "If that state is terminal, add `terminal: {state}`. Under `episodes`, each line is a whole episode."
            )
            raise UserError(message.format(state=episode[-1].transition.next), episode[-1].line)
        if "taken" in traits(problem):
            for transition, line, _probability in episode:
                _check_next_action(problem, transition, line)


def _check_next_action(problem: Problem, transition: Transition, line: int | None) -> None:
    if not problem.chained and lacks_next_action(problem, transition):
        raise UserError(_("SARSA needs the next action, a', as a fifth item of this row."), line)
    entries = {problem.initial.get(cell) for cell in problem.row(transition.next)}
    is_read = problem.table_terminals and transition.next in problem.terminal
    if is_read and transition.next_action is None and len(entries) > 1:
        message = _("To bootstrap from the row of `{state}`, SARSA needs the next action, a', after it.")
        raise UserError(message.format(state=transition.next), line)


def _check_behaviour(problem: Problem, world: World) -> None:
    if problem.behaviour is None:
        return
    if problem.policy is None:
        raise UserError(_("`behaviour` needs `policy`, the policy to be evaluated."), key="behaviour")
    for transition, line, _probability in world.rows:
        state = transition.state
        chances = problem.probabilities(problem.behaviour, state)
        wanted = [action for action, p in problem.probabilities(problem.policy, state).items() if p != 0]
        for action in (transition.action or "", *wanted):
            if chances.get(action, 0) == 0:
                message = _("The behaviour policy never takes `{action}` in `{state}`, so the ratio does not exist.")
                raise UserError(message.format(action=action, state=state), line)


def _check_updates(problem: Problem) -> None:
    steps = sum(map(len, problem.passes))
    needed = problem.last_step or steps
    in_data = sum(map(len, problem.episodes)) * problem.repeat
    if "double" in traits(problem) and not needed <= len(problem.coins) <= in_data:
        raise UserError(_("`coins` must name a table for each of the {count} steps.").format(count=needed), key="coins")
    offline = rule_for(problem).offline
    counts_visits = isinstance(problem.alpha, Term) and any(leaf.name == Name("N") for leaf in leaves(problem.alpha))
    if (counts_visits or problem.weighted) and (offline or "traces" in traits(problem)):
        raise UserError(_("Offline updates and traces need an `alpha` that does not depend on N."), key="alpha")
    if offline and needed < steps:
        raise UserError(_("Offline updates wait for the episode's end, so `until` must name an episode."), key="until")


def check_results(problem: Problem) -> None:
    """Checks that take a run: that something is updated, and that no result rests on a guess at the actions."""
    if "data" in traits(problem) and traits(problem) & {"taken", "n-step"} and _updates_nothing(problem):
        skip = next(record for record in run(replace(problem, repeat=1)).records if isinstance(record, Skip))
        message = _("This data gives {method} nothing to update.").format(method=problem.method)
        raise UserError(f"{message} {_(skip.reason)}", key="episode")
    is_uniform = UNIFORM in (problem.policy, problem.behaviour)
    if problem.unsure and (traits(problem) & {"max", "expected", "double"} or is_uniform):
        _check_actions(problem)


def _updates_nothing(problem: Problem) -> bool:
    longest = max(map(len, problem.passes))
    return longest <= (problem.n or 1) and not run(problem).steps


def _check_actions(problem: Problem) -> None:
    """Refuse if one more action, at the initial value, would change an update."""
    heads = {cell.head for cell in problem.initial} - {"V"}
    extra = {cell_of(head, s, _EXTRA_ACTION): S(value) for head in heads for s, value in problem.unsure.items()}
    actions = {s: (*row, _EXTRA_ACTION) if s in problem.unsure else row for s, row in problem.actions.items()}
    wider = replace(problem.starting_on(extra), actions=actions)
    for step, other in zip(run(problem).steps, run(wider).steps, strict=False):
        if step.writes != other.writes:
            transition = step.move.transition
            state = transition.next if transition.next in problem.unsure else transition.state
            message = _(
                "Step {step} depends on which actions `{state}` has, and the file shows only {known}. "
                "List all that the exercise has in `actions`, also those that are never taken."
            )
            raise UserError(
                message.format(step=step.move.number, state=state, known=listing(problem.actions[state])), key="episode"
            )
