"""The hypotheses about one problem that do not depend on any student. Each is made, and run, only once."""

from dataclasses import replace
from functools import cache, cached_property
from itertools import combinations

from tdexam.engine.records import Run
from tdexam.formula import Name, bare
from tdexam.numerals import Exact
from tdexam.teaching.hypotheses import Hypothesis, Made
from tdexam.teaching.mistakes import applicable
from tdexam.teaching.mistakes.confusions import SLIP, WRONG_PARAMETER, with_parameter
from tdexam.teaching.mistakes.entry import Variant


class Suspects:
    def __init__(self, right: Run) -> None:
        self.right = right
        self.problem = right.problem
        self.mistakes = applicable(self.problem)
        # Cached on the instance, so that the runs go when it does.
        self.lapses = cache(self._lapses)
        self.parameter = cache(self._parameter)
        self.nudged = cache(self._nudged)

    @cached_property
    def habits(self) -> list[Hypothesis]:
        """Each mistake made throughout, in the catalogue's order."""
        return [
            Hypothesis(self.problem, Made(mistake, habit))
            for mistake in self.mistakes
            for habit in mistake.habits(self.problem)
        ]

    @cached_property
    def pairs(self) -> list[Hypothesis]:
        """Two habits. Only those that change the result on their own are paired, and each result once."""
        telling: dict[tuple[object, ...], Made] = {}
        for habit in self.habits:
            (made,) = habit.made
            if habit.reckoning and (final := habit.reckoning.run.final) != self.right.final:
                telling.setdefault((made.mistake.id, *final.values()), made)
        return [
            Hypothesis(self.problem, one, other)
            for one, other in combinations(telling.values(), 2)
            if one.mistake is not other.mistake and self._goes_with(one, other) and self._goes_with(other, one)
        ]

    def _goes_with(self, one: Made, other: Made) -> bool:
        """A mistake made in another method must be one of that method's."""
        method = other.variant.details.get("method")
        return method is None or one.mistake.applies(replace(self.problem, method=method))

    def _lapses(self, step: int) -> list[Hypothesis]:
        """Each mistake made at this step alone."""
        return [
            Hypothesis(self.problem, Made(mistake, lapse))
            for mistake in self.mistakes
            for lapse in mistake.at_step(self.problem, step)
        ]

    def _parameter(self, name: Name, value: Exact) -> Hypothesis:
        return Hypothesis(self.problem, Made(WRONG_PARAMETER, with_parameter(name, value)))

    def _nudged(self, line: Name, by: int) -> Hypothesis:
        return self.slip(line, bare(self.right.lines[line]) + by)

    def slip(self, line: Name, value: Exact) -> Hypothesis:
        variant = Variant(lambda rule: rule, {"line": str(line)}, (self.right.step_of[line],))
        return Hypothesis(self.problem, Made(SLIP, variant), written={line: value})
