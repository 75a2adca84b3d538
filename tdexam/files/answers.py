"""A student's answers, inline or in a file: final values, working, or both."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from tdexam.engine.records import Run
from tdexam.errors import UserError, excerpt, listing, located, suggestion
from tdexam.files.formulas import parse_formula, value_of
from tdexam.files.keys import find_method
from tdexam.files.names import Names
from tdexam.files.nodes import is_blank, one, pairs, repeated, several, whole
from tdexam.files.numbers import Typed, is_number, read_number
from tdexam.files.pasted import Entry, is_absent
from tdexam.files.quantities import GREEDY, Quantities
from tdexam.files.spelling import word_of
from tdexam.files.splitting import Token
from tdexam.files.tables import Table, TableReader, assignments, is_assignment
from tdexam.files.tree import Map, Node, Seq, Text, check_filler, parse
from tdexam.files.values import not_a_number
from tdexam.formula import Name
from tdexam.i18n import _

_ARROWS = {"↑": "up", "↓": "down", "←": "left", "→": "right"}


class Given(NamedTuple):
    """One answer as it was written: a number or formula, or the greedy actions."""

    text: str
    number: Typed | None = None
    actions: tuple[str, ...] = ()


# By part, then by quantity.
Answers: TypeAlias = dict[str, dict[Name, Given]]


class AnswerReader:
    """Reads answers to the parts of one exercise. Make one, and use it for a whole class."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.parts = {run.problem.part: Quantities(run) for run in runs}

    def blank(self) -> Answers:
        return {part: {} for part in self.parts}

    def read(self, text: str, file: str | None = None, into: Answers | None = None) -> Answers:
        """The answers in a file's text, or in inline text such as `V(s1) = 1.2`."""
        answers = self.blank() if into is None else into
        with located(file):
            check_filler(text)
            is_yaml = re.search(r"(?m)^[^=\n|]*[:：](\s|$)|^ *\{", text)
            plain = Text(
                re.sub(r"(?m)(^|\s)#.*", "", text.removeprefix("\ufeff").replace("\r", "")),
                (file and 1) or None,
            )
            for part, label, value in self._entries(parse(text) if is_yaml else plain, None):
                self.add(answers, part, label, value)
        return answers

    def add(self, answers: Answers, part: str, label: Token, value: Token) -> None:
        """Record one answer. A blank one is left out, and so counts as missing."""
        name = self.parts[part].find(label)
        if value.text.strip("?_ ") and not is_absent(value):
            given = self.given(part, name, value)
            if answers[part].setdefault(name, given)[1:] != given[1:]:
                raise repeated(label)

    def given(self, part: str, name: Name, value: Token) -> Given:
        problem = self.parts[part].run.problem
        if name.head == GREEDY:
            return Given(value.text, actions=_actions(value, problem.actions[name.args[0]]))
        # A solution prints `1 → 2.25` and `1/3 ≈ 0.333333`, and either may be copied whole.
        forms = [form.strip() for form in re.split("[=≈~]", re.split("→|->", value.text)[-1]) if form.strip()]
        numbers = [number for form in forms if (number := read_number(form, value.line))]
        if numbers and is_number(forms[-1]):
            return Given(value.text, _agreed(numbers, value))
        symbols = {symbol.name: symbol for symbol in problem.symbols}
        if symbols and forms and (term := parse_formula(forms[-1], symbols, value.line)):
            return Given(value.text, Typed(value_of(term, symbols, value.line)))
        raise not_a_number(value)

    def part_named(self, text: str) -> str | None:
        """The part with this label, or the only one that has this method."""
        labelled = [part for part in self.parts if word_of(part) == word_of(text)]
        method = find_method(text)
        using = [
            part for part, each in self.parts.items() if method and each.run.problem.method == method.name
        ]
        return labelled[0] if labelled else using[0] if len(using) == 1 else None

    def split_label(self, label: Token, part: str | None = None) -> tuple[str, Token]:
        """The part that a label such as `a.V(s1)` names, and the rest of it."""
        prefix, dot, rest = label.text.partition(".")
        if part is None and dot and (named := self.part_named(prefix)):
            return named, Token(rest.strip(), label.line)
        if part is None and len(self.parts) > 1:
            message = _("Say which part `{name}` answers, as in `{part}.{example}`. The parts are: {parts}.")
            example = rest if dot and "(" not in prefix else label.text
            fields = {"name": excerpt(label.text), "example": excerpt(example), "parts": listing(self.parts)}
            raise UserError(message.format(part=next(iter(self.parts)), **fields), label.line)
        return part or next(iter(self.parts)), label

    def _entries(self, node: Node, part: str | None) -> Iterator[tuple[str, Token, Token]]:
        if isinstance(node, Seq):
            yield from (entry for item in node.items for entry in self._entries(item, part))
        elif isinstance(node, Map):
            yield from (entry for label, value in node.pairs for entry in self._labelled(label, value, part))
        elif any(is_assignment(line.text) for line in node.lines()):
            for line in node.lines():
                yield from self._entries(Map(_assignments(line)), part)
        elif len(node.lines()) > 1:
            owner, _label = self.split_label(Token(node.lines()[0].text, node.line), part)
            yield from self._labelled(Token(self.parts[owner].run.problem.table, node.line), node, owner)
        elif node.lines():
            raise _no_assignment(node.lines()[0])

    def _labelled(self, label: Token, value: Node, part: str | None) -> Iterator[tuple[str, Token, Token]]:
        heads = {cell.head.casefold() for each in self.parts.values() for cell in each.run.final}
        named = self.part_named(label.text) if part is None and label.text.casefold() not in heads else None
        if named and (isinstance(value, Map | Seq) or not is_number(value.token.text)):
            yield from self._entries(value, named)
            return
        part, label = self.split_label(label, part)
        if not is_blank(value) or "(" in label.text:
            yield from ((part, *pair) for pair in _quantities(self.parts[part].run, label, value))


def _assignments(line: Token) -> list[tuple[Token, Node]]:
    if not is_assignment(line.text):
        raise _no_assignment(line)
    return assignments(line)


def _no_assignment(line: Token) -> UserError:
    message = _("`{text}` is not an answer. Write a name and its value, such as V(s1)=1.2.")
    return UserError(message.format(text=excerpt(line.text)), line.line)


def _agreed(numbers: Sequence[Typed], value: Token) -> Typed:
    """Of `1/3 ≈ 0.33`, the fraction; but not if the two forms disagree."""
    first, last = numbers[0], numbers[-1]
    if abs(first.value - last.value) * 10 ** max(last.places or 0, 0) >= 1 or (
        last.places is None and first.value != last.value
    ):
        raise UserError(
            _("`{text}` gives two different numbers. Keep one.").format(text=excerpt(value.text)), value.line
        )
    return first


def _actions(value: Token, known: Sequence[str]) -> tuple[str, ...]:
    names = Names(known)
    text = re.sub(r"\s*\([^()]*\)$", "", value.text) if value.text not in names else value.text
    words = (
        [value.text]
        if value.text in names
        else [each.text for each in several(Text(re.sub(r" or |/", ", ", text.strip("[]{}"))), GREEDY, known)]
    )
    words = [
        arrow
        for word in words
        for arrow in ([word] if word in names or word.strip("".join(_ARROWS)) else map(_ARROWS.get, word))
        if arrow
    ]
    if not words:
        raise UserError(_("A name is missing here."), value.line)
    return tuple(names.action(Token(word, value.line)) for word in words)


def _quantities(run: Run, label: Token, value: Node) -> Iterator[tuple[Token, Token]]:
    """What one key of an answer file holds, as names with their values."""
    word = word_of(label.text)
    head = next(
        (cell.head for cell in run.final if cell.args and cell.head.casefold() == label.text.casefold()), None
    )
    if head:
        yield from _table(run, head, value)
    elif word == "steps":
        yield from _steps(run, value)
    elif word in (GREEDY, "policy"):
        for state, actions in pairs(value, label.text, "{s1: a1}"):
            yield Token(f"{GREEDY}({state.text})", state.line), _joined(actions)
    elif word == "w" and run.problem.features is not None and Name(label.text) not in run.final:
        yield from _weights(run, value)
    else:
        yield label, _joined(value)


def _joined(node: Node) -> Token:
    return (
        node.token
        if isinstance(node, Text)
        else Token("; ".join(t.text for t in several(node, GREEDY)), node.line)
    )


def _weights(run: Run, node: Node) -> Iterator[tuple[Token, Token]]:
    if isinstance(node, Map):
        yield from ((name, one(value, "w")) for name, value in node.pairs)
        return
    values = several(Text(node.source.strip("()[] "), node.line) if isinstance(node, Text) else node, "w")
    if len(values) != len(run.problem.cells):
        message = _("`w` must hold {count} weights, one for each feature.")
        raise UserError(message.format(count=len(run.problem.cells)), node.line)
    yield from (
        (Token(str(cell), node.line), value) for cell, value in zip(run.problem.cells, values, strict=True)
    )


def _table(run: Run, head: str, node: Node) -> Iterator[tuple[Token, Token]]:
    problem = run.problem
    states, actions = (
        Names([*problem.states, *problem.terminal]),
        Names(a for row in problem.actions.values() for a in row),
    )

    def actions_of(state: Token) -> list[Token]:
        return [Token(action, state.line) for action in problem.actions.get(states.state(state), ())]

    def is_value(text: str) -> bool:
        return (
            is_number(re.split("→|->|≈", text)[-1].strip())
            or text == "?"
            or bool(problem.symbols and parse_formula(text, [each.name for each in problem.symbols]))
        )

    def fit(table: Table) -> int:
        return sum(
            entry.state.text in states and (not entry.action or entry.action.text in actions)
            for entry in table.entries
        )

    listed = [Token(state, node.line) for state in problem.states]
    first, *others = sorted(
        TableReader(head, is_value, listed, actions_of, list(states)).read(node), key=fit, reverse=True
    )
    if others and fit(others[0]) == len(others[0].entries) and fit(first) == len(first.entries):
        message = _(
            "The names in `{key}` fit both with states as rows and as columns. Write it as a map: {example}."
        )
        raise UserError(message.format(key=head, example="{s1: {a1: 1}}"), node.line)
    entries = (
        [Entry(state, None, first.everywhere) for state in listed] if first.everywhere else first.entries
    )
    for state, action, value in entries:
        for each in [action] if action or head == "V" else actions_of(state):
            if value.text and not is_absent(value):
                yield (
                    Token(
                        f"{head}({state.text},{each.text})" if each else f"{head}({state.text})", state.line
                    ),
                    value,
                )


def _steps(run: Run, node: Node) -> Iterator[tuple[Token, Token]]:
    """A list goes with the updates in the order they are made; `step: 3`, or a map's key, names one."""
    numbers = [step.move.number for step in run.steps]
    last = max(numbers, default=0)
    if isinstance(node, Map):
        rows = [
            (whole(Token(re.sub(r"(?i)^step ?", "", key.text), key.line), "step", 1, last), row)
            for key, row in node.pairs
        ]
    elif isinstance(node, Seq):
        # A list that is longer than the updates has an entry for the skipped steps too.
        rows = list(
            zip(
                numbers if len(node.items) <= len(numbers) else range(1, len(node.items) + 1),
                node.items,
                strict=False,
            )
        )
    else:
        raise UserError(
            _("`steps` takes a list, with `- {example}` for each step.").format(
                example="{target: 2, delta: 1, new: 1.5}"
            ),
            node.line,
        )
    for number, row in rows:
        fields = (
            []
            if is_blank(row)
            else [(Token("new", row.line), row)]
            if isinstance(row, Text)
            else pairs(row, "steps", "{new: 1.5}")
        )
        number = next(
            (
                whole(one(value, "step"), "step", 1, last)
                for key, value in fields
                if word_of(key.text) == "step"
            ),
            number,
        )
        for key, value in fields:
            if word_of(key.text) != "step" and not is_blank(value) and not is_absent(one(value, key.text)):
                yield Token(_step_label(run, number, key), key.line), one(value, key.text)


def _step_label(run: Run, number: int, key: Token) -> str:
    step = run.step_numbered.get(number)
    if step is None:
        message = _("Step {step} makes no update, so it has no working.").format(step=number)
        raise UserError(f"{message} {suggestion('', map(str, run.step_numbered))}", key.line)
    if run.problem.model and word_of(key.text) == "target":
        return f"new({number})"
    return f"{key.text}@{step.move.stamp}" if "(" in key.text else f"{key.text}({number})"
