"""What a solution takes for granted where the file is silent. It is printed under the title."""

from collections.abc import Collection, Iterator

from tdexam.engine.running import is_stepwise, rule_for, traits
from tdexam.errors import listing
from tdexam.files.problems.keys import START
from tdexam.i18n import _
from tdexam.problem import Problem


def assumptions(problem: Problem, used: Collection[str], unused: Collection[str]) -> Iterator[str]:
    if problem.continues:
        yield _("It starts on the final table of part {part}.").format(part=problem.continues)
        if "data" in traits(problem) and not problem.has_constant_alpha:
            yield _("The counts that set α start again, so a first α of 1 replaces that part's value.")
    elif is_stepwise(problem) and not set(START) & set(used):
        yield _("No initial values are given, so all start at 0.")
    elif ("Q1" in used) != ("Q2" in used) and not {"Q", "default"} & set(used):
        yield _("{table} is not given, so it starts at 0.").format(table="Q2" if "Q1" in used else "Q1")
    if problem.unsure and problem.table == "Q":
        rows = dict.fromkeys(action for state in problem.unsure for action in problem.actions[state])
        message = _(
            "`actions` is not given, so only those in the file are shown: {actions}. No update depends on that."
        )
        yield message.format(actions=listing(rows))
    if "returns" in traits(problem):
        yield from _monte_carlo(problem, used)
    if "traces" in traits(problem) and "traces" not in used:
        yield _("Traces accumulate, and restart with each episode.")
    if is_stepwise(problem):
        yield from _timing(problem)
    ends = dict.fromkeys(episode[-1].next for episode in problem.passes)
    stops = [state for state in ends if state not in problem.terminal]
    if "data" in traits(problem) and problem.chained and stops:
        yield _("The data stops in {states}, not in a terminal.").format(states=listing(stops))
    if unused:
        yield _("Not used by this method: {keys}.").format(keys=listing(f"`{key}`" for key in unused))


def _monte_carlo(problem: Problem, used: Collection[str]) -> Iterator[str]:
    if "alpha" not in used and not problem.weighted:
        yield _("No α is given, so α = 1/N: each value is the mean of its returns.")
    if rule_for(problem).first_visit:
        yield _("Only the first visit in each episode counts.")
    else:
        yield _("Every visit counts.")
    yield _("Updates go backward in time.") if problem.backward else _("Updates go forward in time.")
    if problem.behaviour is not None:
        yield (_("Importance sampling is weighted.") if problem.weighted else _("Importance sampling is ordinary."))


def _timing(problem: Problem) -> Iterator[str]:
    offline = rule_for(problem).offline
    if problem.model and offline:
        yield _("Sweeps are synchronous: each reads only the values of the sweep before.")
    elif problem.model:
        yield _("Sweeps are in place: each new value is used at once.")
    elif offline:
        yield _("Updates are offline: targets and δ read the table as the episode began, and increments add up.")
    if problem.round is not None:
        yield _("Each stored value is rounded to {places} decimals.").format(places=problem.round)
    if problem.table_terminals:
        yield _("A terminal is worth its entry in the table, not 0.")
