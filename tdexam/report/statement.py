"""A problem as it was read: its method and parameters, its table and its data."""

from collections.abc import Iterator

from tdexam.document.model import Block, Chain, Heading, Lines, Math, Number, Table, Text, Toned, fill, joined, number
from tdexam.engine.methods import METHODS
from tdexam.engine.pieces import ALPHA, EPSILON, GAMMA, LAMBDA
from tdexam.engine.running import is_stepwise
from tdexam.formula import Name, Term
from tdexam.i18n import _, has_decimal_comma
from tdexam.problem import Episode, Grid, Policy, Problem, Transition
from tdexam.report.tables import grid_table, grid_values, value_tables

# Past this many transitions the data is not drawn: each step's row shows its own.
MOST_DRAWN = 200


def method_title(problem: Problem) -> str:
    return _(METHODS[problem.method].title)


def part_title(problem: Problem) -> str:
    """`SARSA`, or `(a) SARSA` for a named part."""
    return method_title(problem) if problem.part == problem.method else f"({problem.part}) {method_title(problem)}"


def part_heading(problem: Problem) -> Text:
    """The part's title, and then its own if the file gives one."""
    return joined(filter(None, [part_title(problem), problem.title]), ": ")


def parameters(problem: Problem) -> list[Text]:
    named = {
        ALPHA: problem.alpha,
        GAMMA: problem.gamma,
        LAMBDA: problem.lam,
        EPSILON: problem.epsilon,
        Name("n"): problem.n,
    }
    shown: list[Text] = [
        Math(name, "=", value if isinstance(value, Term) else Number(value, brief=True))
        for name, value in named.items()
        if value is not None and str(value) != name.head
    ]
    if problem.terminal and not problem.grid:
        shown.append(fill(_("terminal: {states}"), states=joined(problem.terminal)))
    if problem.sweeps:
        shown.append(fill(_("sweeps: {count}"), count=problem.sweeps))
    return joined(shown, "    ")


def rule(problem: Problem) -> Lines:
    equations = [Math(*each) for each in METHODS[problem.method].equations(problem)]
    return Lines([joined(equations[start : start + 2], ",    ") for start in range(0, len(equations), 2)])


def assumed(problem: Problem) -> Iterator[Block]:
    if problem.assumptions:
        yield Lines([Toned("quiet", sentence) for sentence in problem.assumptions], bullets=True)


def _comma() -> str:
    """What parts the items of a list that holds numbers."""
    return "; " if has_decimal_comma() else ", "


def _label(transition: Transition) -> list[Text]:
    return joined(filter(None, [transition.action, number(transition.reward, brief=True)]), _comma())


def chain(episode: Episode, lead: Text = "", *, next_action: bool = True) -> Chain:
    """Transitions as arrows. A next action that the data gives follows the last state."""
    last = episode[-1]
    end: Text = (
        fill(_("{state}, then {action}"), state=last.next, action=last.next_action)
        if last.next_action and next_action
        else last.next
    )
    return Chain([*(each.state for each in episode), end], [_label(each) for each in episode], lead)


def data_of(problem: Problem) -> tuple[object, ...]:
    """What `data` shows, to tell whether two parts share it."""
    experience = problem.episodes, problem.repeat, problem.last_step, problem.coins
    return *experience, problem.model, problem.policy, problem.behaviour, problem.features


def data(problem: Problem) -> Iterator[Block]:
    if problem.grid:
        yield from (Heading(3, _("Grid")), grid_table(problem.grid, lambda state: ""))
        yield Lines(list(_grid_rules(problem.grid)), bullets=True)
    elif problem.model:
        yield from _model(problem)
    else:
        yield from _episodes(problem)
    if problem.coins:
        yield Lines(
            [fill(_("Table updated at each step: {tables}."), tables=joined(f"Q{coin}" for coin in problem.coins))]
        )
    for title, policy in ((_("Policy π"), problem.policy), (_("Behaviour policy b"), problem.behaviour)):
        if policy is not None:
            yield from (Heading(3, title), _policy(policy))
    if problem.features:
        rows = [
            [Math(cell._replace(head="f")), *(number(each, brief=True) for each in vector)]
            for cell, vector in problem.features.items()
        ]
        header: list[Text] = ["", *(Math(Name(f"f{index}")) for index in range(1, len(rows[0])))]
        yield from (Heading(3, _("Features")), Table(header, rows, "l" + "r" * (len(header) - 1)))


def _grid_rules(grid: Grid) -> Iterator[Text]:
    yield fill(
        _("Each move pays {reward}. A move into a wall or an edge stays in place."),
        reward=number(grid.step, brief=True),
    )
    if any(mark[-1].isdigit() for marks in grid.marks for mark in marks):
        yield _("An exit's number is paid on entering it, on top of that.")
    if grid.slip != 0:
        message = _("A move goes ahead with probability {ahead}, and to each side with {side}.")
        yield fill(message, ahead=number(1 - 2 * grid.slip, brief=True), side=number(grid.slip, brief=True))
    if grid.wind:
        yield _("The wind of the column that is left pushes upwards.")
    if grid.cliff is not None:
        yield fill(_("A move onto C pays {reward} instead, and returns to S."), reward=number(grid.cliff, brief=True))


def _episodes(problem: Problem) -> Iterator[Block]:
    count = sum(map(len, problem.episodes))
    if not problem.chained:
        yield Heading(3, _("Samples"))
    else:
        yield Heading(3, _("Episode") if len(problem.episodes) == 1 else _("Episodes"))
    if count > MOST_DRAWN:
        yield Lines([fill(_("{count} transitions, too many to draw."), count=count)])
    elif not problem.chained:
        yield from (chain((each,), f"{index:>3}") for index, each in enumerate(problem.episodes[0], 1))
    else:
        several = len(problem.episodes) > 1
        yield from (chain(each, f"{index:>3}" if several else "") for index, each in enumerate(problem.episodes, 1))
    if problem.repeat > 1:
        yield Lines([fill(_("The data is gone through {count} times."), count=problem.repeat)])
    if problem.last_step is not None:
        yield Lines([fill(_("Stop after step {step}."), step=problem.last_step)])


def _model(problem: Problem) -> Iterator[Block]:
    rows: list[list[Text]] = [
        [state, *filter(None, [action]), arrival, number(probability, brief=True), number(reward, brief=True)]
        for state, actions in (problem.model or {}).items()
        for action, outcomes in actions.items()
        for probability, reward, arrival in outcomes
    ]
    heads = ["s", *["a"] * bool(problem.actions), "s′", "p", "r"]
    yield Heading(3, _("Model"))
    if len(rows) > MOST_DRAWN:
        yield Lines([fill(_("{count} transitions, too many to draw."), count=len(rows))])
    else:
        yield Table([Math(Name(head)) for head in heads], rows, "l" * (len(heads) - 2) + "rr")


def _policy(policy: Policy) -> Block:
    if isinstance(policy, str):
        return Lines([_("Each action of a state is equally likely.")])
    rows: list[list[Text]] = [
        [
            state,
            joined((a if p == 1 else [a, ": ", number(p, brief=True)] for a, p in chances.items() if p != 0), _comma()),
        ]
        for state, chances in policy.items()
    ]
    return Table([_("state"), _("action")], rows, "lp")


def initial_table(problem: Problem) -> Iterator[Block]:
    """Nothing where the result does not depend on it."""
    if is_stepwise(problem) or any(value != 0 for value in problem.initial.values()):
        yield Heading(3, _("Initial values"))
        yield from (
            grid_values(problem.grid, problem.initial) if problem.grid else value_tables(problem, problem.initial)
        )


def given(problem: Problem) -> list[Text]:
    return [[text, " ", Math("=", Number(value))] for text, value in problem.given.items()]
