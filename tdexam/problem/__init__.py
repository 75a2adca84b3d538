"""What an exercise is: frozen records, with no input or output."""

from tdexam.problem.exercise import Exercise, Origin, Problem
from tdexam.problem.world import ARROWS, UNIFORM, Cell, Episode, Grid, Model, Outcome, Policy, Transition, cell_of

__all__ = [
    "ARROWS",
    "UNIFORM",
    "Cell",
    "Episode",
    "Exercise",
    "Grid",
    "Model",
    "Origin",
    "Outcome",
    "Policy",
    "Problem",
    "Transition",
    "cell_of",
]
