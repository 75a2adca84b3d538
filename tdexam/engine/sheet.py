"""The `Rule` that a step follows, the `Memory` that steps share, and the `Sheet` that one step is worked on."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from sympy import S

from tdexam.engine.algebra import simplified
from tdexam.engine.records import Lines, Move, Run, Skip, Step, Working
from tdexam.formula import Name, Term, Value, bare, total
from tdexam.numerals import Exact, rounded
from tdexam.problem import Cell, Problem, Transition

Plan: TypeAlias = list[list[Move]]  # one list an episode or sweep
Reader: TypeAlias = Callable[["Sheet", Cell], Value]
Bootstrap: TypeAlias = Callable[["Sheet", Transition], Value]
Equation: TypeAlias = tuple[Term, str, Term]


class Scheme(NamedTuple):
    """How a method goes step by step."""

    plan: Callable[[Problem], Plan]
    target: Callable[[Sheet], Value | Skip]
    bootstrap: Bootstrap
    # Each cell's share of the update. By default the visited cell gets it all.
    credits: Callable[[Sheet], Mapping[Cell, Value]] | None = None
    opening: Callable[[Sheet], Working] | None = None  # worked before each round
    closing: Callable[[Sheet], Working] | None = None  # what follows from the final table
    offline: bool = False
    first_visit: bool = False
    assigns: bool = False  # the target is the new value: α = 1


class Method(NamedTuple):
    """A method's entry. Other code asks for its `traits` and `keys`, and never switches on its name."""

    name: str
    title: str
    gist: str  # one sentence on what its target is
    aliases: tuple[str, ...]
    tables: tuple[str, ...]  # what it can learn; the first is the default
    needs: frozenset[str]  # keys that a file must give
    takes: frozenset[str]  # keys that it may give
    traits: frozenset[str]
    equations: Callable[[Problem], Sequence[Equation]]
    scheme: Scheme | None = None
    solver: Callable[[Problem], Run] | None = None  # used when there are no steps to make

    @property
    def keys(self) -> frozenset[str]:
        return self.needs | self.takes

    def is_stepwise(self, problem: Problem) -> bool:
        return self.solver is None or problem.sweeps is not None


class Rule(NamedTuple):
    """Every piece of an update that can be got wrong. A mistake is a function from `Rule` to `Rule`."""

    scheme: Scheme
    order: Callable[[Plan], Plan]
    exceptions: Mapping[int, Rule]  # steps that follow a rule of their own
    offline: bool
    places: int | None

    alpha: Callable[[Sheet], Value]
    gamma: Callable[[Sheet], Value]
    reward: Callable[[Sheet, Value, int], Value]  # the reward as it is used, given its step's number
    old: Reader  # the value that is being updated
    read: Reader  # a value in a target
    terminal: Bootstrap
    bootstrap: Bootstrap
    maximum: Callable[[Sheet, Sequence[Cell]], Value]
    error: Callable[[Sheet, Value, Value], Value]
    store: Callable[[Sheet, Cell], Cell | None]

    # Pieces of one family each.
    first_visit: bool
    probabilities: Callable[[Sheet, str], Mapping[str, Value]]
    estimators: Callable[[str, str], tuple[str, str]]  # double Q: which table picks, and which values
    featured: Callable[[Sheet], Cell | None]  # whose features share out the update
    rewards: Callable[[Sheet, int], Sequence[Value]]  # the first n rewards from this step on
    discount: Callable[[Sheet, int], Value]  # of a value that is n steps ahead
    last_weight: Callable[[Value, Value], Value]
    decay: Callable[[Sheet, Value], Value]
    replacing: bool
    resets_traces: bool
    cuts_traces: bool
    ratio: Callable[[Value, Value, Value], Value]
    ratio_delay: int  # 1 where the ratio starts after the step's own action
    weighted: bool


class Memory:
    """What a run carries from step to step. Only `commit` and `settle` change the table."""

    def __init__(
        self, problem: Problem, *, formulas: bool = False, written: Mapping[Name, Exact] | None = None
    ) -> None:
        self.problem = problem
        self.formulas = formulas
        self.written = written  # a student's own results, which later lines then build on
        self.table = dict(problem.initial)
        self.pending: dict[Cell, Exact] = {}  # offline values that wait for the end of the round
        self.before: dict[Cell, Exact] = {}  # what this round's changed cells held when it began
        self.changed_in: dict[Cell, int] = {}
        self.visits: dict[Cell, int] = {}
        self.weights: dict[Cell, Exact] = {}
        self.last: Step | None = None
        # An episode's returns under each rule that has asked; the rule is kept so that its id stays its own.
        self.returns: dict[tuple[int, int], tuple[Rule, Lines]] = {}

    def commit(self, step: Step, *, offline: bool) -> None:
        cell = step.move.cell
        self.visits[cell] = self.visits.get(cell, 0) + 1
        if step.weight != 0:
            self.weights[cell] = self.weights.get(cell, 0) + step.weight
        for changed in step.writes:
            self.before.setdefault(changed, self.table[changed])
            self.changed_in[changed] = step.move.number
        (self.pending if offline else self.table).update(step.writes)
        self.last = step

    def settle(self, places: int | None) -> dict[Cell, tuple[Exact, Exact]]:
        """End a round, and return what it changed."""
        for cell, value in self.pending.items():
            self.table[cell] = value if places is None else rounded(value, places)
        changes = {cell: (old, self.table[cell]) for cell, old in self.before.items()}
        self.pending, self.before, self.returns = {}, {}, {}
        return changes


class Sheet:
    """The paper that one step is worked on. It reads the memory and leaves it as it was."""

    __slots__ = ("cuts_traces", "lines", "memory", "move", "problem", "rule", "source", "traces", "weight")

    def __init__(self, move: Move, rule: Rule, memory: Memory) -> None:
        self.move = move
        self.rule = rule
        self.memory = memory
        self.problem = memory.problem
        self.lines: Lines = {}
        self.source: Cell | None = None
        self.traces: dict[Cell, Exact] | None = None
        self.cuts_traces = False
        self.weight: Exact = 0

    def named(self, name: Name, value: Exact) -> Value:
        """A number that goes by a name in formulas."""
        return Term(value, name) if self.memory.formulas else value

    def line(self, name: Name, value: Value, *, stamped: bool = True) -> Value:
        """Write down a line of working. Its result comes back as a named leaf, so formulas stay short."""
        key = name.at(self.move.stamp) if stamped else name
        self.lines[key] = value
        return self.result(key, value, name)

    def result(self, key: Name, value: Value, name: Name | None = None) -> Value:
        written = self.memory.written
        number = written[key] if written and key in written else simplified(bare(value))
        return self.named(name or key, number)

    def gamma(self) -> Value:
        return self.rule.gamma(self)

    def reward(self, reward: Exact, number: int, head: str = "r") -> Value:
        return self.rule.reward(self, self.named(Name(head), reward), number)

    def value(self, cell: Cell, read: Reader | None = None) -> Value:
        """A cell of the table; with features, the line that computes it from the weights."""
        read = read or self.rule.read
        if self.problem.features is None:
            return read(self, cell)
        return self.line(cell, self.dot(cell, read))

    def dot(self, cell: Cell, read: Reader) -> Value:
        """w·f(cell). A terminal has no features, and is worth 0."""
        features = (self.problem.features or {}).get(cell)
        if features is None:
            return S.Zero
        return total(
            read(self, weight) * self.named(Name(f"f{index}"), feature)
            for index, (weight, feature) in enumerate(zip(self.problem.cells, features, strict=True), 1)
        )

    def arrival(self, transition: Transition) -> Value:
        """What the place where a transition ends is worth."""
        if transition.next in self.problem.terminal:
            return self.rule.terminal(self, transition)
        return self.rule.bootstrap(self, transition)
