"""A user's question as a sketch: blanks in place of the numbers that may change."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from sympy import Rational

from tdexam.errors import UserError
from tdexam.exercises.generating.blanks import PARAMETERS, Blank, Sum
from tdexam.exercises.generating.sketches import CHOICES
from tdexam.files.problems.placeholders import PLACEHOLDER
from tdexam.files.problems.vary import Vary
from tdexam.files.text.numbers import read_number
from tdexam.files.text.spelling import clean, word_of
from tdexam.formula import Term
from tdexam.i18n import _
from tdexam.numerals import Exact
from tdexam.problem import Cell, Exercise, Grid, Model, Problem

# A reward that this many transitions pay is taken for a rule of the world.
RULE = 3
_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_AMOUNT_IN_WORDS = rf"\b(?:(?:pay|cost|earn|get|lose|receive)s?|reward(?: of| is)?|minus) ({'|'.join(_WORDS)})\b"
_NUMERAL = r"(?<![\w.])(?:[0-9]*[.,]?[0-9]+(?:/[0-9]+| ?%)?|[½¼¾])"


def _unit(value: Exact) -> Exact:
    """The power of ten that the value is one to ten of."""
    unit = Rational(1)
    while abs(value) > 10 * unit:
        unit *= 10
    while 0 < abs(value) < unit:
        unit /= 10
    return unit


def _like(value: Exact) -> list[Exact]:
    """Numbers of the same sign and size. A zero is part of the question's shape, so it stays."""
    step = _unit(value) * (1 if value > 0 else -1)
    return [step * count for count in range(1, 10)] if value != 0 else []


def _like_any(values: Sequence[Exact]) -> list[Exact]:
    unit = _unit(max(map(abs, values)))
    return [unit * count for count in range(-6 if min(values) < 0 else 0, 9 if max(values) > 0 else 1)]


def _is_number(value: Exact) -> bool:
    return value is not None and not isinstance(value, Term) and bool(value.is_Rational)


def _ways(problem: Problem) -> Iterator[tuple[str, str | None, str, Exact]]:
    yield from ((s.state, s.action, s.next, s.reward) for episode in problem.episodes for s in episode)
    if problem.model and not problem.grid:
        for state, row in problem.model.items():
            yield from ((state, a, each.next, each.reward) for a, outcomes in row.items() for each in outcomes)


def _prose(exercise: Exercise) -> str:
    """The words of the question, without placeholders, and without names that hold digits."""
    text = " ".join([exercise.title, exercise.statement, *(f"{p.title} {p.statement}" for p in exercise.parts)])
    text = re.sub(r"(?<=[A-Za-z])\(0\)", "", clean(PLACEHOLDER.sub(_unless_numeric, text)))
    names = {name for part in exercise.parts for name in (*part.states, *part.terminal)}
    for name in sorted((name for name in names if " " in name or "(" in name), key=len, reverse=True):
        text = text.replace(name, " ")
    return text


def _unless_numeric(match: re.Match[str]) -> str:
    return " " if match[1].strip()[:1].isalpha() else match[0]


class Loosener:
    """Numbers that stand for one thing get one blank, in all the parts."""

    def __init__(self, exercise: Exercise, vary: Vary) -> None:
        self.vary = vary
        self.prose = _prose(exercise)
        numbers = (read_number(text) for text in re.findall(_NUMERAL, self.prose) if not re.search("/0+$", text))
        words = re.findall(_AMOUNT_IN_WORDS, self.prose.casefold())
        self.spelt = {number.value for number in numbers if number} | set(map(_WORDS.index, words))
        self.paying = Counter(reward for *_way, reward in {way for p in exercise.parts for way in _ways(p)})
        self.blanks: dict[Hashable, Blank] = {}
        self.original: dict[Blank, Exact] = {}
        self.kinds: set[str] = set()  # that the question has
        self.sketches = tuple(map(self._sketch, exercise.parts))
        for kind in vary.choices or ():
            if kind not in self.kinds:
                raise UserError(_("This question has no `{key}` that could vary.").format(key=kind), vary.line)

    def _blank(self, kind: str, place: Hashable, value: Exact, usual: Callable[[], Iterable[Exact]]) -> Exact:
        if not _is_number(value):
            return value
        self.kinds.add(kind)
        key = kind, place, value
        if key not in self.blanks:
            choices = self._choices(kind, value, usual)
            if not choices:
                return value
            self.blanks[key] = Blank(choices)
            self.original[self.blanks[key]] = value
        return self.blanks[key]

    def _choices(self, kind: str, value: Exact, usual: Callable[[], Iterable[Exact]]) -> tuple[Exact, ...]:
        if self.vary.choices is None:
            # New numbers must not make the question's own words false.
            return () if abs(value) in self.spelt else tuple(usual())
        if kind not in self.vary.choices:
            return ()
        choices = self.vary.choices[kind] or tuple(usual())
        if choices and kind in PARAMETERS and value in self.spelt:
            self._refuse_spelt(kind)
        return choices

    def _refuse_spelt(self, kind: str) -> None:
        for name, text in re.findall(rf"(\w+) ?(?:=|of|is) ?({_NUMERAL})", self.prose):
            if word_of(name) == kind:
                message = _("The statement gives `{key}` as {value}, but it varies. Write {placeholder} there.")
                placeholder = f"{{{kind}}}"
                raise UserError(message.format(key=kind, value=text, placeholder=placeholder), self.vary.line)

    def _sketch(self, problem: Problem) -> Problem:
        changes: dict[str, Any] = {
            field: self._parameter(key, getattr(problem, field)) for key, field in PARAMETERS.items()
        }
        changes["initial"] = self._table(problem)
        changes["episodes"] = tuple(
            tuple(step._replace(reward=self._reward((*step[:2], step.next), step.reward)) for step in episode)
            for episode in problem.episodes
        )
        if problem.grid and problem.model:
            changes["grid"], changes["model"] = self._grid(problem.grid, problem.model, problem.start)
        elif problem.model:
            changes["model"] = _with_rewards(
                problem.model, lambda state, action, to, reward: self._reward((state, action, to), reward)
            )
        return replace(problem, **changes)

    def _parameter(self, key: str, value: Exact) -> Exact:
        """0 and 1 make another kind of question, so they stay unless `vary` says otherwise."""
        return self._blank(key, None, value, lambda: () if value in (0, 1) else (*CHOICES[key], value))

    def _reward(self, place: Hashable, value: Exact) -> Exact:
        """A reward that many transitions share is a rule of the world, such as the cost of a step."""
        is_common = self.paying[value] >= RULE and not (self.vary.choices or {}).get("rewards")
        is_rule = self.vary.has_reward_rule or is_common
        return self._blank("rewards", None if is_rule else place, value, lambda: _like(value))

    def _table(self, problem: Problem) -> dict[Cell, Exact]:
        if problem.continues:
            return dict(problem.initial)
        values = [problem.initial[cell] for cell in problem.cells if _is_number(problem.initial[cell])]
        is_even = len(set(values)) == 1 and not (self.vary.choices or {}).get("values")

        def entry(cell: Cell, value: Exact) -> Exact:
            if cell not in problem.cells:
                return value if value == 0 else self._blank("values", None, value, lambda: _like(value))
            if is_even:
                return self._blank("values", None, value, lambda: _like(value))
            return self._blank("values", cell, value, lambda: _like_any(values))

        return {cell: entry(cell, value) for cell, value in problem.initial.items()}

    def _grid(self, grid: Grid, model: Model, start: str | None) -> tuple[Grid, Model]:
        """The step and the exits' rewards vary. A cliff's stays."""
        step = self._reward("step", grid.step)
        exits = {
            state: self._reward(state, number.value)
            for states, marks in zip(grid.states, grid.marks, strict=True)
            for state, mark in zip(states, marks, strict=True)
            if (number := read_number(mark))
        }
        marks = tuple(
            tuple(exits[s] if type(exits.get(s)) is Blank else mark for s, mark in zip(*row, strict=True))
            for row in zip(grid.states, grid.marks, strict=True)
        )

        def reward(state: str, action: str | None, arrival: str, old: Exact) -> Exact:
            is_fall = arrival == start and old == grid.cliff
            return old if is_fall else Sum((step, exits.get(arrival, 0)))

        return grid._replace(step=step, marks=marks), _with_rewards(model, reward)


def _with_rewards(model: Model, reward: Callable[[str, str | None, str, Exact], Exact]) -> Model:
    return {
        state: {
            action: tuple(each._replace(reward=reward(state, action, each.next, each.reward)) for each in outcomes)
            for action, outcomes in row.items()
        }
        for state, row in model.items()
    }
