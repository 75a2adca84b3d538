"""A gridworld drawn as text, and the model that it stands for."""

import re
from collections import defaultdict
from typing import Literal, NamedTuple, TypeAlias

from sympy import S

from tdexam import limits
from tdexam.errors import UserError, excerpt
from tdexam.files.problems.keys import Fields
from tdexam.files.problems.terminals import Observed
from tdexam.files.text.nodes import choice, keyed, one, repeated, several, whole
from tdexam.files.text.spelling import clean
from tdexam.files.text.splitting import Token, split
from tdexam.files.text.tree import Map, Node, Text
from tdexam.files.text.values import Values
from tdexam.i18n import _
from tdexam.numerals import Exact
from tdexam.problem import Grid, Transition

Place: TypeAlias = tuple[int, int]

OPEN, WALL, START, GOAL, CLIFF = ".", "#", "S", "G", "C"
MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_MARKS = {".": OPEN, "_": OPEN, "·": OPEN, "#": WALL, "S": START, "G": GOAL, "T": GOAL, "C": CLIFF}
_KEYS = {key: key for key in ("map", "step", "slip", "wind", "cliff", "coordinates")}
_AXES: dict[str, Literal["row-column", "x-y"]] = {"row-column": "row-column", "x-y": "x-y"}


class GridWorld(NamedTuple):
    grid: Grid
    rows: list[Observed]
    terminal: tuple[str, ...]
    start: str | None
    assumptions: list[str]


class _Terrain(NamedTuple):
    marks: dict[Place, str]
    exits: dict[Place, Exact]  # what entering each terminal pays, on top of the step
    step: Exact
    cliff: Exact
    wind: tuple[int, ...]
    start: Place | None

    def moved(self, place: Place, by: Place) -> Place:
        """A move into a wall or an edge stays in place."""
        goal = place[0] + by[0], place[1] + by[1]
        return place if self.marks.get(goal, WALL) == WALL else goal

    def outcome(self, place: Place, by: Place) -> tuple[Place, Exact]:
        """Where a move ends, and what it pays. The wind is that of the column left."""
        gust = self.wind[place[1]] if self.wind else 0
        # The move and the wind add up, so a move down at the bottom edge still takes one off the wind.
        lift = gust - by[0]
        arrival = self.moved(place, (0, by[1]))
        for _row in range(abs(lift)):
            arrival = self.moved(arrival, (-1 if lift > 0 else 1, 0))
        if self.marks[arrival] == CLIFF and self.start:
            return self.start, self.cliff
        return arrival, self.step + self.exits.get(arrival, 0)


def read_grid(fields: Fields, values: Values) -> GridWorld:
    node = fields["grid"]
    settings = _settings(fields)
    drawing = _drawing(settings.get("map", node), values)
    terrain = _terrain(drawing, settings, values)
    axes = choice(settings["coordinates"], "coordinates", _AXES) if "coordinates" in settings else "row-column"
    names = {
        (row, column): f"({column + 1},{len(drawing) - row})" if axes == "x-y" else f"({row},{column})"
        for (row, column), mark in terrain.marks.items()
        if mark not in (WALL, CLIFF)
    }
    slip = values.read(one(settings["slip"], "slip")) if "slip" in settings else S.Zero
    if slip.is_Rational and not 0 <= slip <= S.Half:
        message = _("`slip` is the chance of veering to each side, so it must be between 0 and 0.5.")
        raise UserError(message, settings["slip"].line)
    rows = [
        Observed(Transition(name, action, reward, names[arrival]), node.line, probability)
        for place, name in names.items()
        if place not in terrain.exits
        for action in MOVES
        for (arrival, reward), probability in _outcomes(terrain, place, action, slip).items()
    ]
    if not rows:
        raise UserError(_("The map has no open cell."), node.line)
    places = [[(row, column) for column in range(len(cells))] for row, cells in enumerate(drawing)]
    grid = Grid(
        tuple(tuple(map(names.get, row)) for row in places),
        tuple(tuple(terrain.marks[place] for place in row) for row in places),
        axes,
        terrain.wind,
        terrain.step,
        slip,
        terrain.cliff if CLIFF in terrain.marks.values() else None,
    )
    assumptions = [] if "step" in settings else [_("The grid gives no `step` reward, so a step pays 0.")]
    start = names[terrain.start] if terrain.start else None
    return GridWorld(grid, rows, tuple(names[place] for place in terrain.exits), start, assumptions)


def _settings(fields: Fields) -> Fields:
    """The grid's own keys, with those that may also stand beside `grid`."""
    for key in ("terminal", "order", "actions", "start"):
        if key in fields:
            message = _("`{key}` does not go with `grid`, whose map says it all.")
            raise UserError(message.format(key=key), fields[key].line)
    node = fields["grid"]
    settings: dict[str, Node] = {"map": node}
    if isinstance(node, Map):
        settings = keyed(node, "grid", "{map: …, step: -1}", _KEYS)
    for outer, inner in (("rewards", "step"), ("coordinates", "coordinates")):
        if outer in fields and settings.setdefault(inner, fields[outer]) is not fields[outer]:
            raise repeated(Token(inner, fields[outer].line))
    return settings


def _drawing(node: Node, values: Values) -> list[list[Token]]:
    if not isinstance(node, Text) or not node.source.strip():
        raise UserError(_("`grid` needs a `map`: put `|` after that key, and the rows below it."), node.line)
    if node.may_be_cut:
        raise UserError(_("Put `|` after the map's key: without it, YAML takes `#` for a comment."), node.line)
    rows = []
    for offset, text in enumerate(map(clean, node.source.split("\n"))):
        is_packed = re.fullmatch(r"[._·#SGTC]+", text.strip())
        if cells := list(text.strip()) if is_packed else split(text):
            rows.append([Token(cell, node.line and node.line + offset) for cell in cells])
    limits.STATES.check(sum(map(len, rows)), node.line)
    for row in rows:
        if len(row) != len(rows[0]):
            message = _("This row of the map has {count} cells, but the first has {width}.")
            raise UserError(message.format(count=len(row), width=len(rows[0])), row[0].line)
        for cell in row:
            _check_cell(cell, values)
    if not rows:
        raise UserError(_("The map has no open cell."), node.line)
    return rows


def _check_cell(cell: Token, values: Values) -> None:
    if cell.text.upper() not in _MARKS and not values.accepts(cell.text):
        message = _(
            "`{text}` is not a cell. Use . (open), # (wall), S (start), G (goal), C (cliff) or an exit's reward."
        )
        raise UserError(message.format(text=excerpt(cell.text)), cell.line)


def _terrain(drawing: list[list[Token]], settings: Fields, values: Values) -> _Terrain:
    cells = {(row, column): cell for row, tokens in enumerate(drawing) for column, cell in enumerate(tokens)}
    marks = {place: _MARKS.get(cell.text.upper(), cell.text) for place, cell in cells.items()}
    exits = {
        place: S.Zero if mark == GOAL else values.read(cells[place])
        for place, mark in marks.items()
        if mark not in (OPEN, WALL, START, CLIFF)
    }
    starts = [place for place, mark in marks.items() if mark == START]
    line = drawing[0][0].line
    if len(starts) > 1:
        raise UserError(_("The map has more than one start, S."), line)
    if CLIFF in marks.values() and not (starts and "cliff" in settings):
        raise UserError(_("A map with a cliff needs a start, S, and the reward of a fall: `cliff: -100`."), line)
    gusts = several(settings["wind"], "wind") if "wind" in settings else []
    if "wind" in settings and len(gusts) != len(drawing[0]):
        message = _("`wind` needs one number for each of the {count} columns.")
        raise UserError(message.format(count=len(drawing[0])), settings["wind"].line)
    step, cliff = (values.read(one(settings[key], key)) if key in settings else S.Zero for key in ("step", "cliff"))
    wind = tuple(whole(gust, "wind", -100, 100) for gust in gusts)
    return _Terrain(marks, exits, step, cliff, wind, starts[0] if starts else None)


def _outcomes(terrain: _Terrain, place: Place, action: str, slip: Exact) -> dict[tuple[Place, Exact], Exact]:
    """The chance of each arrival with its reward. A move veers to each side with the chance `slip`."""
    down, right = MOVES[action]
    chances: dict[tuple[Place, Exact], Exact] = defaultdict(lambda: S.Zero)
    for by, chance in (((down, right), 1 - 2 * slip), ((right, down), slip), ((-right, -down), slip)):
        if chance != 0:
            chances[terrain.outcome(place, by)] += chance
    return chances
