"""One method's `Problem`, put together from the file's keys and its world."""

from typing import Any, TypeAlias

from tdexam import limits
from tdexam.engine.sheet import Method
from tdexam.errors import UserError, listing
from tdexam.files.problems import initial, policies, settings
from tdexam.files.problems.initial import Actions
from tdexam.files.problems.keys import DATA, MODELS, Fields, missing_key, table_learnt
from tdexam.files.problems.models import read_model
from tdexam.files.problems.world import World
from tdexam.files.tables.forms import Table
from tdexam.files.text.names import Names
from tdexam.files.text.nodes import YES_OR_NO, choice, one, several
from tdexam.files.text.tree import Node, Text
from tdexam.files.text.values import Values
from tdexam.i18n import _
from tdexam.numerals import Exact
from tdexam.problem import UNIFORM, Cell, Origin, Problem

# Fields of `Problem`, by name.
Settings: TypeAlias = dict[str, Any]

POLICIES = ("policy", "behaviour")


def data_key(method: Method, fields: Fields) -> str:
    """The key that holds what the method learns from."""
    options = DATA if "data" in method.traits else MODELS
    given = [key for key in options if key in fields]
    if not given:
        message = _("{method} needs one of these keys: {keys}.")
        raise UserError(message.format(method=method.name, keys=listing(options)), key="method")
    if len(given) > 1:
        message = _("Give only one of these keys: {keys}.")
        raise UserError(message.format(keys=listing(given)), fields[given[1]].line)
    if given == ["samples"] and "chained" in method.traits:
        message = _("{method} needs whole episodes, not `samples`. Use `episode` or `episodes`.")
        raise UserError(message.format(method=method.name), fields["samples"].line)
    return given[0]


def require_keys(method: Method, fields: Fields) -> None:
    if missing := ({"gamma"} | method.needs) - set(fields):
        raise missing_key(method.name, min(missing))


def build(part: str, method: Method, fields: Fields, world: World, values: Values, origin: Origin) -> Problem:
    """`fields` holds only the keys that the method uses."""
    found = settings.read_settings(fields, values)
    table = table_learnt(method, fields)
    if "model" in method.traits:
        found |= _from_model(method, fields, world, values)
    else:
        found |= _data(fields, world, found.get("repeat", 1))
        if table == "Q" or set(POLICIES) & set(fields):
            found |= _actions(fields, world, values)
        actions = found.get("actions", {})
        found |= _policies(fields, world, actions, values, reads_terminals=found.get("table_terminals", False))
        found |= _table(table, fields, world, actions, values)
    if "returns" in method.traits and not found.get("weighted"):
        found.setdefault("alpha", settings.SAMPLE_MEAN)
    symbols = tuple(values.symbols.values())
    return Problem(
        **found, method=method.name, part=part, table=table, terminal=world.terminal, symbols=symbols, origin=origin
    )


def _data(fields: Fields, world: World, repeat: int) -> Settings:
    episodes = tuple(tuple(row.transition for row in episode) for episode in world.data)
    lengths = [len(episode) for episode in episodes]
    limits.UPDATES.check(sum(lengths) * repeat, key="repeat")
    return {
        "states": tuple(state for state in world.declared.states if state not in world.terminal),
        "episodes": episodes,
        "chained": "samples" not in fields,
        "last_step": settings.last_step(fields["until"], lengths * repeat) if "until" in fields else None,
    }


def _actions(fields: Fields, world: World, values: Values) -> Settings:
    in_policies = (policies.mentioned_actions(fields[key], key, world) for key in POLICIES if key in fields)
    mentioned = list(dict.fromkeys([*world.declared.actions, *(a for each in in_policies for a in each)]))
    source = next((key for key in ("features", "Q1", "Q2", "Q") if key in fields), "")
    table = world.declared.tables.get(source)
    actions, unsure = initial.action_sets(world, initial.rows_of(table or Table(), world), fields, mentioned)
    initial.check_taken(world, actions)
    fill = initial.fill_value(table, fields, values) or 0
    # Features say which actions there are: one without them could have no value.
    return {"actions": actions, "unsure": {} if source == "features" else dict.fromkeys(unsure, fill)}


def _policies(fields: Fields, world: World, actions: Actions, values: Values, *, reads_terminals: bool) -> Settings:
    """A ratio needs the policies where an action was taken; an expected value, where one will be."""
    keys = [key for key in POLICIES if key in fields]
    if not keys:
        return {}
    transitions = (row.transition for row in world.rows)
    states = dict.fromkeys(each.state if "behaviour" in keys else each.next for each in transitions)
    needed = [state for state in states if state not in world.terminal or (reads_terminals and actions[state])]
    return {key: policies.read_policy(fields[key], key, world, actions, needed, values) for key in keys}


def _table(table: str, fields: Fields, world: World, actions: Actions, values: Values) -> Settings:
    if "features" in fields:
        features = initial.feature_vectors(table, world, actions, values)
        count = len(next(iter(features.values())))
        return {"features": features, "initial": initial.weights(fields, count, values)}
    cells: dict[Cell, Exact] = {}
    for head in ("Q1", "Q2") if "coins" in fields else (table,):
        cells |= initial.table_values(head, head if head in fields else table, world, actions, fields, values)
    return {"initial": cells}


def _from_model(method: Method, fields: Fields, world: World, values: Values) -> Settings:
    model, states = read_model(world), world.declared.states
    actions = {state: named for state, rows in model.items() if (named := tuple(filter(None, rows)))}
    states.closed = world.declared.actions.closed = True
    cells = initial.table_values("V", "V", world, {}, fields, values)
    places = {state: place for place, state in enumerate(model)}
    start = states.state(one(fields["start"], "start")) if "start" in fields else world.start
    found: Settings = {"model": model, "states": tuple(model), "actions": actions, "grid": world.grid, "start": start}
    found["initial"] = {cell: cells[cell] for cell in sorted(cells, key=lambda c: places.get(c.args[0], len(places)))}
    if "policy" in fields and actions:
        found["policy"] = policies.read_policy(fields["policy"], "policy", world, actions, model, values)
    elif "policy" in method.keys and actions and all(len(row) == 1 for row in actions.values()):
        found["policy"] = UNIFORM  # there is nothing to choose
    if "in-place" in fields:
        found |= _sweep_order(fields["in-place"], Names(model), Names(world.terminal))
    return found


def _sweep_order(node: Node, states: Names, terminal: Names) -> Settings:
    tokens = several(node, "in-place", states)
    if isinstance(node, Text) and len(tokens) < 2 and node.token.text not in states:
        return {"offline": not choice(node, "in-place", YES_OR_NO)}
    order = tuple(states.state(token) for token in tokens if token.text not in terminal)
    if sorted(order) != sorted(states):
        message = _("`in-place` must list each of these states once: {states}.")
        raise UserError(message.format(states=listing(states)), node.line)
    return {"offline": False, "sweep_order": order}
