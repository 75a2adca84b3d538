"""A question, and the exercise that one or more of them make up."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from sympy import Rational

from tdexam.formula import Term
from tdexam.numerals import Exact
from tdexam.problem.world import Cell, Episode, Grid, Model, Policy, cell_of

Derived = TypeVar("Derived")


class Origin(NamedTuple):
    """Where a problem was read from, so that later errors can point at a line."""

    file: str | None = None
    lines: Mapping[str, int] = {}


@dataclass(frozen=True, kw_only=True)
class Problem:
    """One method on one set of data. The fields follow the keys of docs/problem-files.md."""

    method: str
    part: str
    gamma: Exact
    table: str  # "V" or "Q": what the method learns
    initial: Mapping[Cell, Exact]  # with any entries that the file gives for terminals
    states: tuple[str, ...]  # not the terminals
    actions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    terminal: tuple[str, ...] = ()
    table_terminals: bool = False

    episodes: tuple[Episode, ...] = ()
    chained: bool = True  # False for samples
    repeat: int = 1
    last_step: int | None = None
    model: Model | None = None
    grid: Grid | None = None
    start: str | None = None

    alpha: Exact | Term | None = None  # a Term is a formula in N, t and k
    lam: Exact | None = None
    n: int | None = None
    epsilon: Exact | None = None
    policy: Policy | None = None
    behaviour: Policy | None = None
    weighted: bool = False
    backward: bool = False
    replacing: bool = False
    offline: bool | None = None  # None leaves it to the method
    coins: tuple[int, ...] = ()
    features: Mapping[Cell, tuple[Exact, ...]] | None = None
    sweeps: int | None = None
    sweep_order: tuple[str, ...] = ()
    round: int | None = None
    symbols: tuple[Exact, ...] = ()
    given: Mapping[str, Exact] = field(default_factory=dict)
    continues: str | None = None  # the part whose final table this one starts on

    title: str = ""
    statement: str = ""
    blend: bool = False
    ask: tuple[str, ...] = ()
    points: Exact | None = None

    # States whose list of actions may be short, with the value that one more action would start at.
    unsure: Mapping[str, Exact] = field(default_factory=dict, compare=False)
    assumptions: tuple[str, ...] = field(default=(), compare=False)
    origin: Origin = field(default=Origin(), compare=False)

    @cached_property
    def passes(self) -> tuple[Episode, ...]:
        """The episodes in the order they are gone through, as far as the one that holds the last step."""
        passes: list[Episode] = []
        steps = 0
        for episode in self.episodes * self.repeat:
            if self.last_step is not None and steps >= self.last_step:
                break
            passes.append(episode)
            steps += len(episode)
        return tuple(passes)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that can change: all but the terminals' entries."""
        return tuple(cell for cell in self.initial if not (cell.args and cell.args[0] in self.terminal))

    @property
    def length(self) -> int:
        """How many steps there are: transitions gone through, or states swept."""
        return self.last_step or sum(map(len, self.passes)) + (self.sweeps or 0) * len(self.states)

    @property
    def has_constant_alpha(self) -> bool:
        return self.alpha is not None and not isinstance(self.alpha, Term)

    def starting_on(self, values: Mapping[Cell, Exact]) -> Problem:
        """The same problem, with these values laid over its initial table."""
        return replace(self, initial={**self.initial, **values})

    def row(self, state: str, table: str = "Q") -> tuple[Cell, ...]:
        if (state, table) not in self._derived:
            self._derived[state, table] = tuple(cell_of(table, state, a) for a in self.actions.get(state, ()))
        row: tuple[Cell, ...] = self._derived[state, table]
        return row

    def derived(self, function: Callable[[Problem], Derived]) -> Derived:
        """`function(self)`, worked out once: a diagnosis runs one problem hundreds of times."""
        if function not in self._derived:
            self._derived[function] = function(self)
        result: Derived = self._derived[function]
        return result

    @cached_property
    def _derived(self) -> dict[object, Any]:
        return {}

    def probabilities(self, policy: Policy, state: str) -> Mapping[str, Exact]:
        if isinstance(policy, str):
            return dict.fromkeys(self.actions[state], Rational(1, len(self.actions[state])))
        return policy[state]


@dataclass(frozen=True)
class Exercise:
    """A problem file: one problem, several methods to compare, or a question in parts."""

    parts: tuple[Problem, ...]
    title: str = ""
    statement: str = ""
    points: Exact | None = None
