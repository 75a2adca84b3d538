"""Which mistakes would give exactly the student's values. "None" is a result: a false diagnosis is worse."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, pairwise, product
from typing import NamedTuple, TypeAlias

from sympy import Rational

from tdexam.engine.loop import walk
from tdexam.engine.records import Run, Skip, Step
from tdexam.engine.running import rule_for, run
from tdexam.engine.sheet import Memory, Rule
from tdexam.errors import UserError
from tdexam.files.answers import Given
from tdexam.formula import Name
from tdexam.i18n import N_
from tdexam.numerals import Exact, rounded, size
from tdexam.problem import Problem
from tdexam.teaching.mistakes import applicable
from tdexam.teaching.mistakes.confusions import (
    OTHER_METHOD,
    SLIP,
    WRONG_PARAMETER,
    parameters,
    with_parameter,
)
from tdexam.teaching.mistakes.entry import Mistake, Variant
from tdexam.teaching.precision import Reckoning
from tdexam.teaching.warnings import first_change, redo

MOST_DIAGNOSES = 3
# The search stops after working this many lines, which takes a few seconds.
BUDGET = 150_000
TWENTIETHS = [Rational(count, 20) for count in range(21)]

Made: TypeAlias = tuple[Mistake, Variant]
Answers: TypeAlias = Mapping[Name, Given]


class Finding(NamedTuple):
    mistake: Mistake
    steps: tuple[int, ...]  # where it changed the result
    throughout: bool
    details: Mapping[str, str]


class Hypothesis:
    """Some mistakes, or a slip in one line, and what comes of them."""

    def __init__(self, problem: Problem, *made: Made, written: Mapping[Name, Exact] | None = None) -> None:
        self.problem = problem
        self.made = made
        self.written = written

    def _rule(self, made: Iterable[Made]) -> Rule:
        """Another method goes first, since other mistakes wrap its pieces; a lapse wraps them all."""
        rule = rule_for(self.problem)
        for _mistake, variant in sorted(
            made, key=lambda each: (each[0] is not OTHER_METHOD, bool(each[1].steps))
        ):
            rule = variant.bend(rule)
        return rule

    @cached_property
    def reckoning(self) -> Reckoning | None:
        try:
            return Reckoning(self.problem, self._rule(self.made), self.written)
        except UserError:
            return None

    def value(self, name: Name) -> Exact | None:
        return self.reckoning.run.value(name) if self.reckoning else None

    def explains(self, answers: Answers) -> bool:
        reckoning, written = self.reckoning, self.written or {}
        if reckoning is None:
            return False
        for name, given in answers.items():
            slipped = written.get(reckoning.run.line_of(name)) if written else None
            if not ((given.number and given.number.value == slipped) or reckoning.gives(name, given)):
                return False
        return True

    def is_exact(self, answers: Answers) -> bool:
        return all(
            given.number is None or given.number.value == self.value(name) for name, given in answers.items()
        )

    def worked(self) -> Run:
        """The student's run, with its formulas."""
        return run(self.problem, self._rule(self.made), formulas=True, written=self.written)

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(
            Finding(mistake, variant.steps or self._steps_changed(index), not variant.steps, variant.details)
            for index, (mistake, variant) in enumerate(self.made)
        )

    def _steps_changed(self, index: int) -> tuple[int, ...]:
        """The steps of the student's run that would have come out differently without this mistake."""
        without, memory = self._rule(self.made[:index] + self.made[index + 1 :]), Memory(self.problem)
        steps, changed = [], []
        for step in walk(self._rule(self.made), memory):
            if isinstance(step, Step | Skip):
                number = step.move.number
                other = redo(step.move, without.exceptions.get(number, without), memory)
                steps.append(number)
                changed += [number] * bool(other is None or first_change(other, step, memory))
        return tuple(sorted(changed or steps))


class Search(NamedTuple):
    diagnoses: list[Hypothesis]  # alternatives, likeliest first
    left_out: list[str]  # kinds of explanation that a long problem left no time for


class _OutOfTime(Exception):
    pass


class Diagnoser:
    """Searches the mistakes of one problem. Their runs are kept, so one diagnoser serves a whole class."""

    def __init__(self, right: Reckoning) -> None:
        self.right = right
        self.problem = right.problem
        self.mistakes = applicable(self.problem)
        longest = max((size(value) for value in right.run.final.values()), default=0)
        self.allowance = max(BUDGET // ((len(right.run.lines) + 10) * (1 + longest // 500)), 8)
        self._kept: dict[object, list[Hypothesis]] = {}

    def _keep(self, key: object, make: Callable[[], Iterable[Hypothesis]]) -> list[Hypothesis]:
        if key not in self._kept:
            self._kept[key] = list(make())
        return self._kept[key]

    def diagnose(self, answers: Answers) -> Search:
        """The simplest kind of explanation that fits wins. Kinds in one group are equally simple."""
        wrong = {name: given for name, given in answers.items() if not self.right.gives(name, given)}
        # Most hypotheses fail on a wrong value, so those are compared first.
        answers = {**wrong, **answers}
        groups: list[list[tuple[str, Iterable[Hypothesis]]]] = [
            [
                (N_("a mistake made throughout"), self._habits()),
                (N_("another value of α or γ"), self._parameters(answers, wrong)),
                (N_("a mistake at one step"), self._lapses()),
            ],
            [(N_("an arithmetic slip"), self._written_slips(wrong))],
            [(N_("two mistakes together"), self._pairs(answers, wrong))],
            [(N_("an arithmetic slip"), self._hidden_slips(wrong))],
        ]
        self.tried = 0
        left_out: list[str] = []
        for group in groups if wrong else ():
            found: list[Hypothesis] = []
            for kind, hypotheses in group:
                try:
                    found += (each for each in hypotheses if self._spend(each).explains(answers))
                except _OutOfTime:
                    left_out.append(kind)
            if found := [each for each in found if not self._may_be_chance(each, answers, wrong)]:
                return Search(_likeliest(found, answers), [])
        return Search([], list(dict.fromkeys(left_out)))

    def _may_be_chance(self, hypothesis: Hypothesis, answers: Answers, wrong: Answers) -> bool:
        """Hundreds of hypotheses crowd round the right value, so two decimals of one number prove little.

        They count only for one plain mistake, rounded to nearest, by a student who rounds the rest as well.
        """
        name, given = next(iter(wrong.items()))
        typed, value = given.number, hypothesis.value(name)
        if typed is None or value is None or _distinct_lines(self.right.run, wrong) > 1:
            return False
        if typed.value == value or (typed.places or 0) > 2:
            return False
        (_mistake, variant), *more = hypothesis.made
        is_plain = not more and max(variant.steps, default=0) - min(variant.steps, default=0) <= 1
        others = (each.number for each in answers.values() if each.number)
        is_finer_elsewhere = any((n.places or 0) > 2 and n.significant > typed.significant for n in others)
        is_nearest = abs(typed.value - value) * 200 <= 1
        is_carried = hypothesis.reckoning and hypothesis.reckoning.comes_of_rounding(name, typed)
        return not is_plain or is_finer_elsewhere or not (is_nearest or is_carried)

    def _spend(self, hypothesis: Hypothesis) -> Hypothesis:
        self.tried += 1
        if self.tried > self.allowance:
            raise _OutOfTime
        return hypothesis

    def _habits(self) -> list[Hypothesis]:
        def make() -> Iterator[Hypothesis]:
            made = [
                (rank, (m, habit)) for m in self.mistakes for rank, habit in enumerate(m.habits(self.problem))
            ]
            return (
                Hypothesis(self.problem, each)
                for _rank, each in sorted(
                    made, key=lambda pair: pair[0] > 0 and pair[1][0] is not OTHER_METHOD
                )
            )

        return self._keep("habits", make)

    def _lapses_at(self, number: int) -> list[Hypothesis]:
        made = (
            (mistake, lapse) for mistake in self.mistakes for lapse in mistake.at_step(self.problem, number)
        )
        return self._keep(number, lambda: (Hypothesis(self.problem, each) for each in made))

    def _lapses(self) -> Iterator[Hypothesis]:
        for number in self.right.run.step_numbered:
            yield from self._lapses_at(number)

    def _with_parameter(self, name: Name, value: Exact) -> Hypothesis:
        made = WRONG_PARAMETER, with_parameter(name, value)
        return self._keep((name, value), lambda: [Hypothesis(self.problem, made)])[0]

    def _parameters(self, answers: Answers, wrong: Answers) -> Iterator[Hypothesis]:
        """A free number needs evidence: a second wrong value, or an exact match on a multiple of 0.05."""
        first, given = next(iter(wrong.items()))
        if given.number is None:
            return
        target, is_confirmed = given.number.value, _distinct_lines(self.right.run, wrong) > 1
        for name in parameters(self.problem):
            grid = [(value, self._spend(self._with_parameter(name, value))) for value in TWENTIETHS]
            # 0 and 1 are other mistakes: no update, or the parameter left out.
            yield from (each for value, each in grid[1:-1] if is_confirmed or each.is_exact(answers))
            for (low, below), (_high, above) in pairwise(grid) if is_confirmed else ():
                ends = [end for each in (below, above) if (end := each.value(first)) is not None]
                if ends and min(ends) - Rational(1, 100) <= target <= max(ends) + Rational(1, 100):
                    finer = (self._with_parameter(name, low + Rational(step, 100)) for step in range(1, 5))
                    yield from (each for each in finer if len(wrong) > 2 or each.is_exact(answers))

    def _pairs(self, answers: Answers, wrong: Answers) -> Iterator[Hypothesis]:
        yield from self._pairs_in_working(answers, wrong)
        if sum(given.number is not None for given in answers.values()) >= 2:
            for habit in self._habits():
                self._spend(habit)
            yield from self._keep("pairs", self._pairs_of_habits)

    def _pairs_of_habits(self) -> Iterator[Hypothesis]:
        """Only habits that change the result on their own are paired, and each result once."""
        firsts: dict[tuple[object, ...], Made] = {}
        for habit in self._habits():
            if habit.reckoning and habit.reckoning.run.final != self.right.run.final:
                firsts.setdefault((habit.made[0][0].id, *habit.reckoning.run.final.values()), habit.made[0])
        for one, other in combinations(firsts.values(), 2):
            if one[0] is not other[0]:
                yield Hypothesis(self.problem, one, other)

    def _pairs_in_working(self, answers: Answers, wrong: Answers) -> Iterator[Hypothesis]:
        """A mistake that the working shows at one step, then another that it shows at a later one."""
        steps = {
            name: step
            for name in answers
            if name not in self.right.run.final and (step := self.step_of(name))
        }
        first = min((steps[name] for name in wrong if name in steps), default=None)
        if first is None:
            return
        early = {name: answers[name] for name, step in steps.items() if step <= first}
        for one in (*self._habits(), *self._lapses_at(first)):
            if self._spend(one).explains(early) and one.reckoning:
                later = [step for name, step in steps.items() if not one.reckoning.gives(name, answers[name])]
                for other in (*self._lapses_at(min(later)), *self._habits()) if later else ():
                    yield Hypothesis(self.problem, *one.made, *other.made)

    def step_of(self, name: Name) -> int | None:
        return self._line_steps.get(self.right.run.line_of(name))

    @cached_property
    def _line_steps(self) -> dict[Name, int]:
        return {name: step.move.number for step in self.right.run.steps for name in step.lines}

    def _slip(self, line: Name, value: Exact) -> Hypothesis:
        variant = Variant(lambda rule: rule, {"line": str(line)}, (self._line_steps[line],))
        return Hypothesis(self.problem, (SLIP, variant), written={line: value})

    def _written_slips(self, wrong: Answers) -> Iterator[Hypothesis]:
        """A wrong value that the student wrote down: in their working, or confirmed by a second."""
        is_confirmed = _distinct_lines(self.right.run, wrong) > 1
        for name, given in wrong.items():
            line = self.right.run.line_of(name)
            if (
                given.number
                and line in self._line_steps
                and (is_confirmed or name not in self.right.run.final)
            ):
                yield self._slip(line, given.number.value)

    def _hidden_slips(self, wrong: Answers) -> Iterator[Hypothesis]:
        """A slip in a line that was not handed in. One wrong value gives its size, and another must confirm it."""
        if _distinct_lines(self.right.run, wrong) < 2:
            return
        numbers = {name: given.number.value for name, given in wrong.items() if given.number}
        for step in self.right.run.steps:
            lines = [
                name for name in step.lines if name.head in ("delta", "G") or name.at(None) == step.move.cell
            ]
            # Nudged both ways, because a max may switch in one of them.
            for line, nudge in product(reversed(lines), (1, -1)):
                yield from self._fitted_slips(line, nudge, numbers)

    def _fitted_slips(self, line: Name, nudge: int, numbers: Mapping[Name, Exact]) -> Iterator[Hypothesis]:
        right: Callable[[Name], Exact] = self.right.run.value
        nudged = self._keep(("slip", line, nudge), lambda: [self._slip(line, right(line) + nudge)])[0]
        slopes = {name: (self._spend(nudged).value(name) or 0) - (right(name) or 0) for name in numbers}
        if all(slope != 0 for slope in slopes.values()):
            name = max(slopes, key=lambda each: abs(slopes[each]))
            value = right(line) + nudge * (numbers[name] - right(name)) / slopes[name]
            yield from (self._slip(line, each) for each in dict.fromkeys([rounded(value, 2), value]))


def _distinct_lines(right: Run, wrong: Answers) -> int:
    return len({right.line_of(name) for name, given in wrong.items() if given.number})


def _likeliest(found: Sequence[Hypothesis], answers: Answers) -> list[Hypothesis]:
    """Exact matches first, then in the order found; each set of mistakes once."""
    best: dict[object, Hypothesis] = {}
    for hypothesis in sorted(found, key=lambda each: not each.is_exact(answers)):
        key = frozenset(
            (mistake.id, variant.details.get("parameter")) for mistake, variant in hypothesis.made
        )
        best.setdefault(key, hypothesis)
    return list(best.values())[:MOST_DIAGNOSES]
