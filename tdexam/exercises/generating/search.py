"""Finding numbers for a sketch: draw them all, then change one at a time while the working gets no longer."""

from collections.abc import Sequence
from typing import NamedTuple

from tdexam.engine.records import Run
from tdexam.engine.running import run
from tdexam.errors import UserError
from tdexam.exercises.generating.blanks import Filling, blanks_in, filled, reward_blanks
from tdexam.exercises.generating.dice import Dice
from tdexam.exercises.generating.guarantees import excess
from tdexam.problem import Problem

UNWORKABLE = 10**9


class Trial(NamedTuple):
    filling: Filling
    runs: list[Run]  # one a part
    excess: int

    @property
    def parts(self) -> tuple[Problem, ...]:
        return tuple(result.problem for result in self.runs)


class Search:
    def __init__(self, sketches: Sequence[Problem], places: int, dice: Dice) -> None:
        self.sketches = sketches
        self.places = places
        self.dice = dice
        self.blanks = blanks_in(sketches)
        # Every reward enters the working, while many cells are never read.
        self.levers = self.blanks + 2 * reward_blanks(sketches)
        self.trials = 0  # effort is counted, never timed, so that every machine finds the same numbers

    def draw(self) -> Filling:
        return {blank: self.dice.pick(blank.choices) for blank in self.blanks}

    def nudge(self, filling: Filling) -> Filling:
        blank = self.dice.pick(self.levers)
        others = [choice for choice in blank.choices if choice != filling[blank]]
        return {**filling, blank: self.dice.pick(others or blank.choices)}

    def trial(self, filling: Filling) -> Trial:
        self.trials += 1
        runs: dict[str, Run] = {}
        try:
            for sketch in self.sketches:
                problem = filled(sketch, filling)
                if problem.continues:
                    before = runs[problem.continues]
                    problem = problem.starting_on(before.table)
                runs[problem.part] = run(problem)
        except UserError:
            return Trial(filling, [], UNWORKABLE)
        return Trial(filling, list(runs.values()), sum(excess(each, self.places) for each in runs.values()))

    def tidy(self, filling: Filling, patience: int) -> Trial | None:
        """Pen-and-paper numbers near these, unless `patience` changes in a row bring them no closer."""
        best, misses = self.trial(filling), 0
        while best.excess and misses < patience:
            trial = self.trial(self.nudge(best.filling))
            misses = 0 if trial.excess < best.excess else misses + 1
            best = trial if trial.excess <= best.excess else best
        return None if best.excess else best
