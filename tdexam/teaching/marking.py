"""The verdict on each of a student's answers to one part."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from sympy import Rational

from tdexam.engine.algebra import simplified
from tdexam.engine.records import Run, greedy_actions
from tdexam.engine.running import is_stepwise, rule_for, run
from tdexam.errors import UserError
from tdexam.files.answers import Given
from tdexam.files.keys import TABLES
from tdexam.files.numbers import Typed
from tdexam.files.quantities import GREEDY
from tdexam.formula import Name
from tdexam.numerals import SIGNIFICANT, Exact
from tdexam.problem import Cell, Problem
from tdexam.teaching.mistakes import classics
from tdexam.teaching.precision import Reckoning, is_precise, is_rounding
from tdexam.teaching.solution import Solved

Verdict: TypeAlias = Literal["right", "follows", "imprecise", "rounded", "wrong", "missing"]
FULL_MARKS = frozenset({"right", "rounded", "follows"})


class Item(NamedTuple):
    part: str
    name: Name
    given: Given | None
    expected: Exact | tuple[str, ...]
    verdict: Verdict
    is_working: bool
    counts: bool  # towards the score

    @property
    def earns(self) -> bool:
        return self.verdict in FULL_MARKS


class Leniency(NamedTuple):
    """What a teacher may change about marking."""

    follow_through: bool = True
    tolerance: Exact | None = None  # a number this close to the exact one is `rounded`, whatever its digits


class Marker:
    """Marks answers to one part. It keeps what it works out, so one marker serves a whole class."""

    def __init__(self, solved: Solved, leniency: Leniency | None = None) -> None:
        self.solved = solved
        self.problem = solved.problem
        self.leniency = leniency or Leniency()
        self.right = Reckoning(solved.problem, result=solved.run)

    def mark(self, answers: Mapping[Name, Given], start: Mapping[Cell, Exact] | None = None) -> list[Item]:
        """`start` holds the student's own results of the part that this one continues, where they were off."""
        answers = dict(self._without_terminals(answers))
        verdicts = {name: self.verdict(name, given) for name, given in answers.items()}
        if self.solved.unknowns:
            verdicts |= self._mixed_solutions(answers, verdicts)
        elif self.leniency.follow_through:
            verdicts |= dict.fromkeys(self._following(answers, verdicts, start or {}), "follows")
        asked = self.solved.asked
        items = [
            Item(
                *(
                    self.problem.part,
                    name,
                    answers.get(name),
                    self.expected(name),
                    verdicts.get(name, "missing"),
                ),
                is_working=name not in asked and not self._is_result(name),
                counts=name in asked or (self._is_result(name) and verdicts[name] not in FULL_MARKS),
            )
            for name in (*asked, *sorted((name for name in answers if name not in asked), key=self.place))
        ]
        return self._charge_for_working(items)

    def expected(self, name: Name) -> Exact | tuple[str, ...]:
        if name.head == GREEDY:
            return self.solved.greedy(name)
        return next(iter(self.solved.values(name)), Rational(0))

    def verdict(self, name: Name, given: Given) -> Verdict:
        """The verdict on one answer, taken by itself."""
        typed = given.number
        if typed is None:
            return "right" if set(given.actions) <= set(self.solved.greedy(name)) else "wrong"
        values = [*self.right.exact(name), *(self.solved.values(name) if self.solved.unknowns else ())]
        if any(
            typed.value == value or (value.free_symbols and simplified(typed.value - value) == 0)
            for value in values
        ):
            return "right"
        numbers = [
            value if value.is_Rational else Rational(value.evalf(40))
            for value in values
            if not value.free_symbols
        ]
        tolerance = self.leniency.tolerance
        if (
            tolerance is not None
            and typed.value.is_Rational
            and any(abs(typed.value - n) <= tolerance for n in numbers)
        ):
            return "rounded"
        if any(is_rounding(typed, number) for number in numbers):
            return "rounded" if is_precise(typed) and not self._fits_rival(name, typed) else "imprecise"
        if self.right.comes_of_rounding(name, typed):
            return "imprecise" if self._fits_rival(name, typed) else "rounded"
        return "wrong"

    def place(self, name: Name) -> int:
        """Where a quantity comes in the working."""
        return self._places.get(self.solved.run.line_of(name), len(self._places))

    @cached_property
    def _places(self) -> dict[Name, int]:
        return {name: place for place, name in enumerate(self.solved.run.lines)}

    def _is_result(self, name: Name) -> bool:
        return (
            name.head == GREEDY
            or name in self.solved.run.final
            or (name not in self.solved.run.lines and name.step is None)
        )

    def _without_terminals(self, answers: Mapping[Name, Given]) -> Iterator[tuple[Name, Given]]:
        """A copied table may hold a terminal's entry, as 0 or as the problem gave it."""
        for name, given in answers.items():
            is_terminal = (
                name.head in TABLES
                and name.step is None
                and name.args[:1]
                and name.args[0] in self.problem.terminal
            )
            if not (
                is_terminal and given.number and given.number.value in (0, self.problem.initial.get(name))
            ):
                yield name, given

    @cached_property
    def _classic_runs(self) -> list[Run]:
        runs = []
        for mistake in classics(self.problem) if not self.problem.symbols else ():
            try:
                runs.append(run(self.problem, mistake.habits(self.problem)[0].bend(rule_for(self.problem))))
            except UserError:
                continue
        return runs

    def _fits_rival(self, name: Name, typed: Typed) -> bool:
        """Whether the digits fit the cell's initial value, or a classic mistake's result, just as well."""
        if typed.significant >= SIGNIFICANT:
            return False
        initial = self.problem.initial.get(name) if is_stepwise(self.problem) else None
        exact = list(self.right.exact(name))
        rivals = [initial, *(result.value(name) for result in self._classic_runs)]
        return any(
            r == typed.value or is_rounding(typed, r) for r in rivals if r is not None and r not in exact
        )

    def _following(
        self, answers: Mapping[Name, Given], verdicts: Mapping[Name, Verdict], start: Mapping[Cell, Exact]
    ) -> Iterator[Name]:
        """The answers that the right rule gives from the student's own wrong values."""
        off = {name: answers[name] for name, verdict in verdicts.items() if verdict in ("wrong", "imprecise")}
        if not off or not (start or len(off) > 1 or "rounded" in verdicts.values()):
            return
        final = {
            name: given.number.value
            for name, given in off.items()
            if given.number and name in self.solved.run.final
        }
        written = {
            self.solved.run.line_of(name): given.number.value
            for name, given in sorted(off.items(), key=lambda item: item[0] not in final)
            if given.number
        }
        theirs = _on_their_paper(replace(self.problem, initial={**self.problem.initial, **start}), written)
        for name in (name for name, verdict in verdicts.items() if verdict != "right"):
            given = answers[name]
            if given.number is None:
                table = {**(theirs.run.final if theirs else self.solved.run.final), **final}
                if set(given.actions) <= set(greedy_actions(self.problem, table, name.args[0])):
                    yield name
            elif (
                theirs
                and given.number.value != self.problem.initial.get(name)
                and self._follows(theirs, name, given)
            ):
                yield name

    def _follows(self, theirs: Reckoning, name: Name, given: Given) -> bool:
        """Compare the line as it is worked out there, before the student's own result takes its place."""
        line = self.solved.run.line_of(name)
        worked = theirs.run.value(line)
        return worked is not None and worked != self.solved.run.value(line) and theirs.gives(line, given)

    def _mixed_solutions(
        self, answers: Mapping[Name, Given], verdicts: Mapping[Name, Verdict]
    ) -> dict[Name, Verdict]:
        """Where `given` has several solutions, the answers must all come from one of them."""
        markers = [
            Marker(replace(self.solved, unknowns=[each]), self.leniency)
            for each in self.solved.unknowns or ()
        ]
        options = [
            {name: marker.verdict(name, given) for name, given in answers.items()} for marker in markers
        ]
        return max(options, key=lambda option: sum(verdict in FULL_MARKS for verdict in option.values()))

    def _charge_for_working(self, items: list[Item]) -> list[Item]:
        """Wrong working counts as one wrong item: a mistake costs once, and never nothing."""
        charged = {self.solved.run.line_of(item.name) for item in items if item.counts and not item.earns}
        faults = [
            i
            for i in items
            if i.is_working and not i.earns and self.solved.run.line_of(i.name) not in charged
        ]
        if not faults:
            return items
        is_relied_on = any(
            item.verdict == "follows" and self.place(item.name) > self.place(faults[0].name) for item in items
        )
        return [
            item._replace(counts=True) if item is faults[0] and (is_relied_on or not charged) else item
            for item in items
        ]


def _on_their_paper(problem: Problem, written: Mapping[Name, Exact]) -> Reckoning | None:
    try:
        return Reckoning(problem, written=written) if is_stepwise(problem) else None
    except UserError:
        return None
