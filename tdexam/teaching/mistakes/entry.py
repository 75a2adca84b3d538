"""What a mistake's entry holds. A mistake is a wrong rule, run through the same engine as the right one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from tdexam.document.model import Text
from tdexam.engine.records import Step
from tdexam.engine.running import rule_for, traits
from tdexam.engine.sheet import Memory, Rule
from tdexam.problem import Problem

Bend: TypeAlias = Callable[[Rule], Rule]
Test: TypeAlias = Callable[[Problem], bool]


class Variant(NamedTuple):
    """One way of making a mistake."""

    bend: Bend
    details: Mapping[str, str] = {}  # such as the method or the parameter that was used instead
    steps: tuple[int, ...] = ()  # where it is made; empty means throughout


Habits: TypeAlias = Callable[[Problem], Sequence[Variant]]


class Trap(NamedTuple):
    """A step done rightly and wrongly from the same table, for a warning to describe."""

    right: Step
    wrong: Step
    memory: Memory
    outcome: Text  # the wrong result, as `V(s1) = 2`


class Probe(NamedTuple):
    """What a warning redoes a step with, where a mistake's first habit cannot show in one step."""

    name: str
    bend: Callable[[Problem], Bend]


def never(problem: Problem) -> bool:
    return False


def always(problem: Problem) -> bool:
    return True


def nothing(problem: Problem) -> Sequence[Variant]:
    return ()


class Mistake(NamedTuple):
    id: str
    name: str  # what is done, as a short phrase
    advice: str  # what to do instead
    applies: Test
    # The ways to make it throughout. The first is the one that warnings and the generator use.
    habits: Habits
    # The ways to make it at one step. By default, each habit at that step alone.
    lapses: Callable[[Problem, int], Sequence[Variant]] | None = None
    classic: Test = never
    # A trap that lurks at particular steps says so there; the others share a closing list.
    warning: Callable[[Trap], Text] | None = None
    probe: Probe | None = None
    has_equal_habits: bool = False  # the others are as likely as the first, so a generated trap must catch them too
    is_searched: bool = False  # it has a free number, which only a diagnosis can find

    def rule(self, problem: Problem, habit: int = 0) -> Rule:
        """The rule of someone who makes it throughout."""
        return self.habits(problem)[habit].bend(rule_for(problem))

    def at_step(self, problem: Problem, number: int) -> Sequence[Variant]:
        if self.lapses:
            return self.lapses(problem, number)
        return [once(habit.bend, number) for habit in self.habits(problem)]


def once(bend: Bend, number: int) -> Variant:
    return Variant(lambda rule: rule._replace(exceptions={**rule.exceptions, number: bend(rule)}), steps=(number,))


def no_lapses(problem: Problem, number: int) -> Sequence[Variant]:
    return ()


def ways(*bends: Bend) -> Habits:
    variants = [Variant(bend) for bend in bends]
    return lambda problem: variants


def using(**pieces: Any) -> Bend:
    """The bend that puts these pieces in place of the rule's own."""
    return lambda rule: rule._replace(**pieces)


def has(*wanted: str) -> Test:
    """The test that the problem's method has all of these traits."""
    return lambda problem: traits(problem).issuperset(wanted)
