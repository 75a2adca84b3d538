"""Experience, models and policies."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, TypeAlias

from tdexam.formula import Name
from tdexam.numerals import Exact

Cell: TypeAlias = Name


def cell_of(table: str, state: str, action: str | None = None) -> Cell:
    """`V(state)`, or `Q(state,action)` in any other table."""
    return Name(table, (state,) if table == "V" or action is None else (state, action))


class Transition(NamedTuple):
    state: str
    action: str | None
    reward: Exact
    next: str
    next_action: str | None = None


Episode: TypeAlias = tuple[Transition, ...]


class Outcome(NamedTuple):
    probability: Exact
    reward: Exact
    next: str


# State, then action. In a model without actions each state has the one action None.
Model: TypeAlias = Mapping[str, Mapping[str | None, tuple[Outcome, ...]]]

UNIFORM: Final = "uniform"
Policy: TypeAlias = Literal["uniform"] | Mapping[str, Mapping[str, Exact]]


ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}  # a grid's actions


class Grid(NamedTuple):
    """Where a model's states lie, row by row from the top, for drawing on them."""

    states: tuple[tuple[str | None, ...], ...]  # None is a wall or a cliff
    marks: tuple[tuple[str, ...], ...]  # as drawn in the file
    axes: Literal["row-column", "x-y"]
    wind: tuple[int, ...]
    step: Exact
    slip: Exact
    cliff: Exact | None
