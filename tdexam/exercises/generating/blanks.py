"""A sketch is a problem with blanks where its numbers will go."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from sympy import Rational

from tdexam.numerals import Exact, typed_text
from tdexam.problem import Outcome, Problem, Transition

# The fields of `Problem` that hold one number, by their keys in a file.
PARAMETERS = {"alpha": "alpha", "gamma": "gamma", "lambda": "lam", "epsilon": "epsilon"}


class Blank:
    """A number still to be chosen. One blank in several places keeps them equal."""

    __slots__ = ("choices",)

    def __init__(self, choices: Sequence[Exact]) -> None:
        self.choices = choices


class Sum(tuple[Exact, ...]):
    """Blanks and numbers that add up to one value, as a grid's step and exit do."""


Filling: TypeAlias = Mapping[Blank, Exact]


def decimals(text: str) -> tuple[Exact, ...]:
    return tuple(map(Rational, text.split()))


def integers(least: int, most: int) -> tuple[Exact, ...]:
    return tuple(map(Rational, range(least, most + 1)))


def blanks_in(sketches: Sequence[Problem]) -> list[Blank]:
    parameters = [getattr(sketch, field) for sketch in sketches for field in PARAMETERS.values()]
    cells = [entry for sketch in sketches for entry in sketch.initial.values()]
    return _blanks([*parameters, *cells, *reward_blanks(sketches)])


def reward_blanks(sketches: Sequence[Problem]) -> list[Blank]:
    return _blanks(reward for sketch in sketches for reward in _rewards(sketch))


def _blanks(entries: Iterable[Exact]) -> list[Blank]:
    return list(dict.fromkeys(entry for entry in entries if type(entry) is Blank))


def _rewards(sketch: Problem) -> Iterator[Exact]:
    yield from (step.reward for episode in sketch.episodes for step in episode)
    for actions in (sketch.model or {}).values():
        for reward in (outcome.reward for outcomes in actions.values() for outcome in outcomes):
            yield from reward if type(reward) is Sum else [reward]


def filled(sketch: Problem, filling: Filling) -> Problem:
    def value(entry: Exact) -> Exact:
        if type(entry) is Blank:
            return filling[entry]
        return sum(map(value, entry)) if type(entry) is Sum else entry

    def mark(entry: Any) -> str:
        if type(entry) is not Blank:
            return str(entry)
        text = typed_text(filling[entry])
        return f"+{text}" if filling[entry] > 0 else text

    changes = {field: value(getattr(sketch, field)) for field in PARAMETERS.values()}
    changes["initial"] = {cell: value(entry) for cell, entry in sketch.initial.items()}
    changes["episodes"] = tuple(
        tuple(Transition(s, a, value(r), arrival, next_action) for s, a, r, arrival, next_action in episode)
        for episode in sketch.episodes
    )
    if sketch.model:
        changes["model"] = {
            state: {a: tuple(Outcome(p, value(r), to) for p, r, to in outcomes) for a, outcomes in row.items()}
            for state, row in sketch.model.items()
        }
    if grid := sketch.grid:
        marks = tuple(tuple(map(mark, row)) for row in grid.marks)
        changes["grid"] = grid._replace(step=value(grid.step), marks=marks)
    return replace(sketch, **changes)
