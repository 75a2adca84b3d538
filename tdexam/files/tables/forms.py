"""A V or Q table in any of its forms, as a flat list of entries."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tdexam import limits
from tdexam.errors import UserError, excerpt
from tdexam.files.tables import pasted
from tdexam.files.tables.pasted import Entry, IsValue
from tdexam.files.text.nodes import empty, one, several
from tdexam.files.text.numbers import is_number
from tdexam.files.text.splitting import Token, inside, reveal, shield, split
from tdexam.files.text.tree import Map, Node, Seq, Text
from tdexam.i18n import _


class Table(NamedTuple):
    entries: Sequence[Entry] = ()
    everywhere: Token | None = None  # one number for every cell


class TableReader(NamedTuple):
    key: str  # V, Q, Q1 or Q2
    is_value: IsValue
    states: Sequence[Token]  # the order for a list of values
    actions_of: Callable[[Token], Sequence[Token]]
    names: Sequence[str] = ()

    def read(self, node: Node) -> list[Table]:
        """The ways to read this table. Only a pasted one has more than one."""
        if isinstance(node, Map):
            return [Table([entry for label, value in node.pairs for entry in self._labelled(label, value)])]
        if isinstance(node, Seq):
            return self._listed(node)
        lines = node.lines()
        if not lines:
            raise empty(self.key, node)
        limits.CELLS.check(max(len(lines), node.source.count("=")), node.line)
        if is_assignment(lines[-1].text) and not self._is_one_value(lines):
            return self.read(as_map(lines, node.line))
        if len(lines) == 1 and self.is_value(node.token.text):
            return [Table(everywhere=node.token)]
        if len(lines) == 1:
            items = split(inside(lines[0].text.strip()) or lines[0].text)
            return self._listed(Seq([Text(item, lines[0].line) for item in items], node.line))
        readings = pasted.readings(lines, self.is_value, self.names, pairs=self.key != "V")
        return [Table(entries) for entries in readings]

    def _is_one_value(self, lines: Sequence[Token]) -> bool:
        """`1/4 = 0.25` is one number in two forms, but `V(A) = 1` names a cell."""
        forms = re.split("[=:≈]", lines[0].text)
        return len(lines) == 1 and self.is_value(lines[0].text) and all(map(is_number, filter(str.strip, forms)))

    def _listed(self, node: Seq) -> list[Table]:
        items = node.items
        maps = [item for item in items if isinstance(item, Map)]
        if maps and len(maps) == len(items):
            return self.read(Map([pair for each in maps for pair in each.pairs]))
        if items and all(isinstance(item, Text) and is_assignment(item.token.text) for item in items):
            return self.read(as_map(one(item, self.key) for item in items))
        rows = [several(item, self.key) for item in items]
        if any(len(row) > 1 and not all(self._is_cell(token.text) for token in row) for row in rows):
            return [Table(entries) for entries in pasted.grid_readings(rows, self._is_cell, pairs=self.key != "V")]
        if token := next((row[0] for row in rows if row and not self._is_cell(row[0].text)), None):
            message = _("`{text}` is not a number. Write `{key}` as one number, a map such as {example}, or a table.")
            example = _example(self.key)
            raise UserError(message.format(text=excerpt(token.text), key=self.key, example=example), token.line)
        if len(items) != len(self.states):
            message = _("`{key}` lists {count} values, so `states` must list as many names. Or write it as a map.")
            raise UserError(message.format(key=self.key, count=len(items)), node.line)
        return [
            Table([entry for state, row in zip(self.states, items, strict=True) for entry in self._row(state, row)])
        ]

    def _is_cell(self, text: str) -> bool:
        return self.is_value(text) or pasted.is_absent(Token(text))

    def _labelled(self, label: Token, value: Node) -> Iterator[Entry]:
        """A state with its row, or a cell by its name: `Q(s1,a1)`, `(s1,a1)`."""
        cell = re.fullmatch(r"([VvQq][0-9]?) ?[(\[](.*)[)\]]", label.text)
        if cell and cell[1][0].upper() != self.key[0]:
            raise UserError(_("`{cell}` is not a cell of `{key}`.").format(cell=label.text, key=self.key), label.line)
        if self.key == "V":
            name = _state_name(cell[2]) if cell else label.text
            yield Entry(Token(name, label.line), None, one(value, label.text))
            return
        arguments = shield(cell[2] if cell else inside(label.text) or label.text).rpartition(",")
        names_a_pair = arguments[0] and isinstance(value, Text) and self._is_cell(value.token.text)
        is_grid_cell = re.fullmatch(r"\(-?[0-9]+ ?, ?-?[0-9]+\)", label.text)
        if names_a_pair and not is_grid_cell and label.text not in self.names:
            state, action = _state_name(reveal(arguments[0])), reveal(arguments[2]).strip()
            yield Entry(Token(state, label.line), Token(action, label.line), one(value, label.text))
        else:
            yield from self._row(Token(_state_name(cell[2]), label.line) if cell else label, value)

    def _row(self, state: Token, row: Node) -> Iterator[Entry]:
        if isinstance(row, Text) and is_assignment(row.token.text):
            row = as_map(row.lines(), row.line)
        if self.key == "V" or (isinstance(row, Text) and (self._is_cell(row.token.text) or not row.token.text)):
            yield Entry(state, None, one(row, state.text))
        elif isinstance(row, Map):
            yield from (Entry(state, action, one(value, action.text)) for action, value in row.pairs)
        else:
            values, actions = several(row, state.text), self.actions_of(state)
            if len(values) != len(actions):
                message = _(
                    "The row of `{state}` is `{row}`. Write one number, a map, or a number for each of `actions`."
                )
                text = excerpt(", ".join(value.text for value in values))
                raise UserError(message.format(state=state.text, row=text), row.line)
            yield from (Entry(state, action, value) for action, value in zip(actions, values, strict=True))


def fits_both_ways(key: Token) -> UserError:
    message = _("The names in `{key}` fit both with states as rows and as columns. Write it as a map: {example}.")
    return UserError(message.format(key=key.text, example=_example(key.text)), key.line)


def _example(key: str) -> str:
    return "{s1: 1}" if key == "V" else "{s1: {a1: 1}}"


def _state_name(text: str) -> str:
    """`V(2,3)` is short for `V((2,3))`."""
    return f"({text.strip()})" if "," in shield(text) else text.strip()


def is_assignment(text: str) -> bool:
    return re.search("[=:≈]", shield(text)) is not None


def as_map(lines: Iterable[Token], line: int | None = None) -> Map:
    """Lines of assignments, as the map that says the same."""
    return Map([pair for each in lines for pair in assignments(each)], line)


def assignments(line: Token) -> list[tuple[Token, Node]]:
    """The pairs of `V(s1) = 1, V(s2) = 0,5`. In `V(A) = V(B) = 0` both get the 0."""
    first, *stretches = re.split(r"[=:≈]", shield(re.sub(r"= *≈", "=", line.text)))
    # Each run of names, with the forms that its value is given in: `9/4 = 2.25` has two.
    names = [first]
    forms: list[str] = []
    runs = [(names, forms)]
    for index, stretch in enumerate(stretches, 1):
        value, label = (stretch, "") if index == len(stretches) else _value_and_label(stretch.strip())
        if value.strip():
            forms.append(value.strip(" \t,;"))
        if label and forms:
            names, forms = [label], []
            runs.append((names, forms))
        elif label:
            names.append(label)
    return [
        (Token(reveal(name).strip(" \t,;"), line.line), Text(reveal(" = ".join(forms)), line.line))
        for names, forms in runs
        for name in names
    ]


def _value_and_label(stretch: str) -> tuple[str, str]:
    """Part what stands between two equals signs: the end of one value, then the next name."""
    for separator in (r";|,\s", r",(?![0-9])", r"\s+(?=[^\W\d][^\s]*\s*\S*[)\]]\S*$)", r"\s+(?=[^\W\d]\S*$)"):
        if marks := list(re.finditer(separator, stretch)):
            return stretch[: marks[-1].start()], stretch[marks[-1].end() :]
    is_label = re.match(r"[^\W\d]", stretch) is not None
    return ("", stretch) if is_label else (stretch, "")
