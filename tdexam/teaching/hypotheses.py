"""A guess at how a student worked, and what comes of it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from tdexam.engine.loop import walk
from tdexam.engine.records import Run, Skip, Step
from tdexam.engine.running import rule_for, run
from tdexam.engine.sheet import Memory, Rule
from tdexam.files.answers.given import Given
from tdexam.formula import Name
from tdexam.numerals import Exact
from tdexam.problem import Problem
from tdexam.teaching.mistakes.confusions import OTHER_METHOD
from tdexam.teaching.mistakes.entry import Mistake, Variant
from tdexam.teaching.precision import Reckoning, reckon
from tdexam.teaching.warnings import first_change, redo


class Made(NamedTuple):
    """A mistake, in one of the ways that it can be made."""

    mistake: Mistake
    variant: Variant


class Finding(NamedTuple):
    mistake: Mistake
    steps: tuple[int, ...]  # where it changed the result
    throughout: bool
    details: Mapping[str, str]


def _nesting(made: Made) -> tuple[bool, bool]:
    """Another method goes in first, since mistakes wrap its pieces; a lapse at one step wraps them all."""
    return made.mistake is not OTHER_METHOD, bool(made.variant.steps)


class Hypothesis:
    """Some mistakes, or a slip that put the `written` value in one line."""

    def __init__(self, problem: Problem, *made: Made, written: Mapping[Name, Exact] | None = None) -> None:
        self.problem = problem
        self.made = made
        self.written = written

    def _rule(self, made: Sequence[Made]) -> Rule:
        rule = rule_for(self.problem)
        for each in sorted(made, key=_nesting):
            rule = each.variant.bend(rule)
        return rule

    @cached_property
    def reckoning(self) -> Reckoning | None:
        return reckon(self.problem, self._rule(self.made), self.written)

    def value(self, name: Name) -> Exact | None:
        return self.reckoning.run.value(name) if self.reckoning else None

    def explains(self, answers: Mapping[Name, Given]) -> bool:
        """Whether it gives every one of the answers."""
        reckoning = self.reckoning
        if reckoning is None:
            return False
        for name, given in answers.items():
            is_the_slip = self.written and (reckoning.run.line_of(name), given.value) in self.written.items()
            if not (is_the_slip or reckoning.gives(name, given)):
                return False
        return True

    def is_exact(self, answers: Mapping[Name, Given]) -> bool:
        return all(given.value in (None, self.value(name)) for name, given in answers.items())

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
                if other is None or first_change(other, step, memory):
                    changed.append(number)
        # A wrong order changes no single step.
        return tuple(sorted(changed or steps))
