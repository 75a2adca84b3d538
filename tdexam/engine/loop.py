"""The one loop. Every step of every method is `cell += α·δ·credit`, under a `Rule`."""

from collections.abc import Iterator, Mapping

from tdexam import limits
from tdexam.engine import rules
from tdexam.engine.algebra import applied, simplified
from tdexam.engine.pieces import DELTA, TARGET, epsilon_greedy, greedy_now
from tdexam.engine.records import Move, Record, RoundEnd, RoundStart, Run, Skip, Step
from tdexam.engine.sheet import Memory, Rule, Sheet
from tdexam.formula import Name, Value, bare, call
from tdexam.numerals import Exact, rounded, size
from tdexam.problem import Cell

# Once values have this many digits, and have gained as many again, their growth is projected to the end.
LONG_VALUE = 1_000


def perform(move: Move, rule: Rule, memory: Memory) -> Step | Skip:
    """Work one step, without storing its result."""
    sheet = Sheet(move, rule, memory)
    exploratory = _show_exploration(sheet)
    target = rule.scheme.target(sheet)
    if type(target) is Skip:
        return target
    if rule.scheme.assigns:
        old = memory.table[move.cell]
        new = _store(sheet, move.cell, target)
        return Step(move, sheet.lines, old, new, simplified(new - old), new, {move.cell: new}, sheet.source)

    old = sheet.value(move.cell, rule.old)
    target = sheet.line(TARGET, target)
    delta = sheet.line(DELTA, rule.error(sheet, target, old))
    credits = _credits(sheet)
    alpha = rule.alpha(sheet)
    writes = {}
    for cell, credit in credits.items():
        start = _running_value(sheet, cell)
        is_blend = memory.problem.blend and memory.formulas and type(credit) is int
        value = applied(rules.update, start, alpha, delta, credit)
        if is_blend and simplified(bare(blended := rules.blend(start, alpha, target)) - bare(value)) == 0:
            value = blended
        if (destination := rule.store(sheet, cell)) is not None:
            writes[destination] = _store(sheet, destination, value)
    new = _value_after(sheet, writes, bare(old))
    return Step(
        move,
        sheet.lines,
        old=bare(old),
        target=bare(target),
        delta=bare(delta),
        new=new,
        writes=writes,
        source=sheet.source,
        traces=sheet.traces,
        cuts_traces=sheet.cuts_traces,
        weight=sheet.weight,
        exploratory=exploratory,
    )


def _show_exploration(sheet: Sheet) -> bool:
    """Write down the ε-greedy probabilities of the step's state, and say whether its action explored."""
    problem = sheet.problem
    if problem.epsilon is None or problem.table != "Q" or problem.policy is not None:
        return False
    state, action = sheet.move.cell.args
    if state in problem.unsure:
        return False
    greedy = greedy_now(sheet, state)
    for each, probability in epsilon_greedy(sheet, state, greedy).items():
        sheet.line(Name("pi", (each, state)), probability)
    return action not in greedy


def _credits(sheet: Sheet) -> Mapping[Cell, Value]:
    features = sheet.problem.features
    if features is not None:
        featured = sheet.rule.featured(sheet)
        pairs = zip(sheet.problem.cells, features[featured], strict=True) if featured and featured in features else ()
        return {weight: sheet.named(Name(f"f{index}"), f) for index, (weight, f) in enumerate(pairs, 1)}
    credits = sheet.rule.scheme.credits
    return credits(sheet) if credits else {sheet.move.cell: 1}


def _running_value(sheet: Sheet, cell: Cell) -> Value:
    """What an increment is added to. Offline, that includes the round's earlier increments: V⁺."""
    if cell in sheet.memory.pending:
        return sheet.named(Name(cell.head + "⁺", cell.args), sheet.memory.pending[cell])
    return sheet.rule.old(sheet, cell)


def _store(sheet: Sheet, cell: Cell, value: Value) -> Exact:
    rule = sheet.rule
    if rule.places is not None and (rule.scheme.assigns or not rule.offline):
        value = call("round", rounded(bare(value), rule.places), value)
    return bare(sheet.line(cell, value))


def _value_after(sheet: Sheet, writes: Mapping[Cell, Exact], old: Exact) -> Exact:
    if sheet.problem.features is None:
        return writes.get(sheet.move.cell, old)
    table = sheet.memory.table
    return simplified(bare(sheet.dot(sheet.move.cell, lambda _sheet, weight: writes.get(weight, table[weight]))))


class _Budget:
    """Stops a run as soon as it is seen to be heading past the limits, rather than minutes later."""

    def __init__(self, steps: int) -> None:
        self.steps = self.left = steps
        self.lines = self.terms = 0
        self.first_long: tuple[int, int] | None = None  # the first long value's digits, and the steps then left

    def spend(self, step: Step) -> None:
        self.left -= 1
        self.lines += len(step.lines)
        limits.WORKING.check(self.lines)
        if not step.new.is_Rational:
            self.terms += sum(len(value.args) for value in step.writes.values())
            limits.ALL_TERMS.check(self.terms, key="symbols")
        elif (digits := size(step.new)) > LONG_VALUE:
            digits_then, left_then = self.first_long = self.first_long or (digits, self.left)
            if digits > digits_then + LONG_VALUE:
                digits += (digits - digits_then) * self.left // (left_then - self.left)
                limits.DIGITS.check(digits)
                limits.ARITHMETIC.check(self.steps * digits**2 // 1_000**2)


def walk(rule: Rule, memory: Memory) -> Iterator[Record]:
    """The records of a run. Each step is yielded before it is stored, so that it can be redone another way."""
    scheme = rule.scheme
    plan = rule.order(memory.problem.derived(scheme.plan))
    budget = _Budget(sum(map(len, plan)))
    for moves in plan:
        yield RoundStart(moves[0].round)
        if scheme.opening:
            yield scheme.opening(Sheet(moves[0], rule, memory))
        for move in moves:
            step = perform(move, rule.exceptions.get(move.number, rule), memory)
            yield step
            if type(step) is Step:
                memory.commit(step, offline=rule.offline)
                budget.spend(step)
        yield RoundEnd(moves[0].round, memory.settle(rule.places))


def follow(rule: Rule, memory: Memory) -> Run:
    """Run to the end."""
    records = list(walk(rule, memory))
    final = {cell: memory.table[cell] for cell in memory.problem.cells}
    closing = rule.scheme.closing
    if closing:
        sheet = Sheet(Move(0, Name(memory.problem.table), 0, 0), rule, memory)
        working = closing(sheet)
        if working.lines:
            records.append(working)
        final.update((name, bare(sheet.result(name, value))) for name, value in working.lines.items())
    return Run(memory.problem, records, final)
