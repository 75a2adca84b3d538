"""The mistakes that every cohort makes. Solutions warn about these."""

from collections.abc import Sequence
from itertools import pairwise

from tdexam.document.model import Math, Text, equation, fill, number
from tdexam.engine import pieces
from tdexam.engine.loop import perform
from tdexam.engine.records import Step
from tdexam.engine.running import rule_for, traits
from tdexam.engine.sheet import Plan, Rule, Sheet
from tdexam.formula import Value, bare
from tdexam.i18n import N_, _
from tdexam.problem import Cell, Problem
from tdexam.teaching.mistakes.entry import Bend, Mistake, Probe, Trap, Variant, always, has, using, ways

# Two transitions further apart than this are not plausibly swapped.
FURTHEST_SWAP = 8


def _bootstrapped(trap: Trap, step: Step) -> Text:
    """The cell that a step's target read, with its value."""
    assert step.source is not None
    sheet = Sheet(step.move, rule_for(trap.memory.problem), trap.memory)
    return equation(step.source, bare(sheet.value(step.source)))


def _warn_max(trap: Trap) -> Text:
    if trap.right.source is None:
        message = _(
            "The target is the mean under the policy. The max, {best}, is Q-learning's, and would give {outcome}."
        )
        return fill(message, best=_bootstrapped(trap, trap.wrong), outcome=trap.outcome)
    state, action = trap.right.source.args
    return fill(
        _(
            "{action} was taken in {state}, so the target uses {taken}. "
            "The max, {best}, is Q-learning's, and would give {outcome}."
        ),
        action=action,
        state=state,
        taken=_bootstrapped(trap, trap.right),
        best=_bootstrapped(trap, trap.wrong),
        outcome=trap.outcome,
    )


def _warn_action(trap: Trap) -> Text:
    return fill(
        _(
            "{action} was taken next, but the target uses the max, {best}. "
            "Using {taken} is SARSA, and would give {outcome}."
        ),
        action=trap.right.move.transition.next_action or "",
        best=_bootstrapped(trap, trap.right),
        taken=_bootstrapped(trap, trap.wrong),
        outcome=trap.outcome,
    )


def _initial(sheet: Sheet, cell: Cell) -> Value:
    return sheet.named(cell, sheet.problem.initial[cell])


def _warn_stale(trap: Trap) -> Text:
    memory, problem, move = trap.memory, trap.memory.problem, trap.right.move
    row = problem.row(move.transition.next, move.cell.head) if move.episode else ()
    suspects = (trap.right.source, trap.wrong.source, move.cell, *row, *reversed(memory.changed_in))
    cell = next(c for c in suspects if c and c in memory.changed_in and memory.table[c] != problem.initial[c])
    return fill(
        _("{cell} became {value} in step {step}. Reading the initial {initial} would give {outcome}."),
        cell=Math(cell),
        step=memory.changed_in[cell],
        value=number(memory.table[cell], brief=True),
        initial=number(problem.initial[cell], brief=True),
        outcome=trap.outcome,
    )


def _has_decoy(problem: Problem) -> bool:
    decoys = {cell.args[0] for cell, value in problem.initial.items() if value != 0 and cell.args} & set(
        problem.terminal
    )
    reached = decoys if problem.model else {step.next for episode in problem.episodes for step in episode}
    return "bootstraps" in traits(problem) and not problem.table_terminals and bool(decoys & reached)


def _warn_terminal(trap: Trap) -> Text:
    if trap.wrong.source is None or trap.wrong.source.args[0] not in trap.memory.problem.terminal:
        message = _("A terminal is worth 0, whatever the table says. Its entry would give {outcome}.")
        return fill(message, outcome=trap.outcome)
    return fill(
        _("{state} is terminal, so it is worth 0, whatever the table says. Using {entry} would give {outcome}."),
        state=trap.wrong.source.args[0],
        entry=_bootstrapped(trap, trap.wrong),
        outcome=trap.outcome,
    )


def arrival_cell(sheet: Sheet) -> Cell | None:
    return None if sheet.move.transition.next in sheet.problem.terminal else sheet.source


def _is_plain_one_step(problem: Problem) -> bool:
    return (
        has("one-step")(problem) and not traits(problem) & {"traces", "expected", "double"} and problem.features is None
    )


def _each_backwards(plan: Plan) -> Plan:
    return [moves[::-1] for moves in plan]


def _order_habits(problem: Problem) -> Sequence[Variant]:
    all_backwards = Variant(using(order=lambda plan: _each_backwards(plan[::-1])))
    each_backwards = Variant(using(order=_each_backwards))
    return [each_backwards, all_backwards] if len(problem.passes) > 1 else [each_backwards]


def _swaps(problem: Problem, first: int) -> Sequence[Variant]:
    def swap(second: int) -> Variant:
        def order(plan: Plan) -> Plan:
            moves = {move.number: move for each in plan for move in each}
            other = {first: moves[second], second: moves[first]}
            return [[other.get(move.number, move) for move in each] for each in plan]

        return Variant(using(order=order), steps=(first, second))

    end = 0
    for episode in problem.passes:
        end += len(episode)
        if end >= first:
            break
    return [swap(second) for second in range(first + 1, min(end, first + FURTHEST_SWAP, problem.last_step or end) + 1)]


def _after_the_next_step(problem: Problem) -> Bend:
    """Read the table as the following step would leave it, had it come first."""

    def bend(rule: Rule) -> Rule:
        following = {
            move.number: after for moves in problem.derived(rule.scheme.plan) for move, after in pairwise(moves)
        }

        def read(sheet: Sheet, cell: Cell) -> Value:
            after = following.get(sheet.move.number)
            step = perform(after, rule, sheet.memory) if after else None
            writes = step.writes if isinstance(step, Step) else {}
            return sheet.named(cell, writes.get(cell, sheet.memory.table[cell]))

        return rule._replace(read=read, old=read)

    return bend


def _order_matters(problem: Problem) -> bool:
    if "data" not in traits(problem) or "traces" in traits(problem) or rule_for(problem).offline:
        return False
    return "returns" not in traits(problem) or (problem.has_constant_alpha and not rule_for(problem).first_visit)


CLASSIC = (
    Mistake(
        "max-in-sarsa",
        N_("Bootstrapping from the max in SARSA"),
        N_("SARSA is on-policy: the target follows what the policy does next, even when another action is better."),
        lambda problem: bool(traits(problem) & {"taken", "expected"}),
        ways(using(bootstrap=pieces.greatest_value)),
        classic=always,
        warning=_warn_max,
    ),
    Mistake(
        "action-in-q-learning",
        N_("Bootstrapping from the next action taken in Q-learning"),
        N_("Q-learning is off-policy: take the largest Q in the next state's row, whichever action came next."),
        has("max"),
        ways(using(bootstrap=pieces.taken_value)),
        classic=always,
        warning=_warn_action,
    ),
    Mistake(
        "stale-values",
        N_("Reading the initial table after a cell has changed"),
        N_("Each step works on the newest values. Write each result into the table before you start the next step."),
        always,
        ways(using(read=_initial, old=_initial), using(read=_initial), using(old=_initial)),
        classic=has("bootstraps"),
        warning=_warn_stale,
    ),
    Mistake(
        "terminal-not-zero",
        N_("Bootstrapping from the terminal's table entry"),
        N_("Nothing follows a terminal state, so it is worth 0 whatever the table says. Only the reward counts."),
        _has_decoy,
        ways(using(terminal=pieces.table_terminal)),
        classic=always,
        warning=_warn_terminal,
    ),
    Mistake(
        "forgot-gamma",
        N_("Leaving γ out"),
        N_("Multiply by γ for each step into the future: the first reward counts in full, and all after it less."),
        lambda problem: problem.gamma != 1,
        ways(using(gamma=lambda sheet: 1)),
        classic=always,
    ),
    Mistake(
        "forgot-alpha",
        N_("Leaving α out"),
        N_("Move only part of the way to the target: new = old + α·(target − old)."),
        lambda problem: "data" in traits(problem) and problem.alpha != 1,
        ways(using(alpha=lambda sheet: 1)),
        classic=always,
    ),
    Mistake(
        "wrong-cell",
        N_("Updating the cell arrived at instead"),
        N_("The update belongs to the state that was left. The next state's value is only read."),
        _is_plain_one_step,
        ways(using(store=lambda sheet, cell: arrival_cell(sheet))),
        classic=always,
    ),
    Mistake(
        "out-of-order",
        N_("Taking the steps in another order"),
        N_("Go through the transitions one by one, in the order that the problem sets, each on the newest table."),
        _order_matters,
        _order_habits,
        lapses=_swaps,
        has_equal_habits=True,
        classic=has("bootstraps"),
        probe=Probe(N_("Doing the next step first"), _after_the_next_step),
    ),
)
