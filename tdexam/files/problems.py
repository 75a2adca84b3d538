"""One method's `Problem`, put together from the file's keys and its world."""

from typing import Any

from tdexam import limits
from tdexam.engine.sheet import Method
from tdexam.errors import UserError, listing
from tdexam.files import initial, policies, settings
from tdexam.files.keys import DATA, MODELS, Fields, table_learnt
from tdexam.files.names import Names
from tdexam.files.nodes import YES_OR_NO, choice, one, pairs, several
from tdexam.files.spelling import word_of
from tdexam.files.tables import Table, assignments
from tdexam.files.tree import Map, Node, Text
from tdexam.files.values import Values
from tdexam.files.world import World
from tdexam.i18n import _
from tdexam.numerals import Exact
from tdexam.problem import Cell, Origin, Problem

Settings = dict[str, Any]


def data_key(method: Method, fields: Fields) -> str:
    """The key that holds what the method learns from."""
    options = DATA if "data" in method.traits else MODELS
    given = [key for key in options if key in fields]
    if not given:
        message = _("{method} needs one of these keys: {keys}.")
        raise UserError(message.format(method=method.name, keys=listing(options)), key="method")
    if len(given) > 1:
        raise UserError(
            _("Give only one of these keys: {keys}.").format(keys=listing(given)), fields[given[1]].line
        )
    if given == ["samples"] and "chained" in method.traits:
        message = _("{method} needs whole episodes, not `samples`. Use `episode` or `episodes`.")
        raise UserError(message.format(method=method.name), fields["samples"].line)
    return given[0]


def require_keys(method: Method, fields: Fields) -> None:
    examples = {"gamma": "1", "n": "2", "coins": "[1, 2, 1]", "policy": "uniform"}
    for key in sorted(({"gamma"} | method.needs) - set(fields)):
        message = _("{method} needs `{key}`. Add a line such as `{key}: {example}`.")
        raise UserError(
            message.format(method=method.name, key=key, example=examples.get(key, "0.5")), key="method"
        )


def build(part: str, method: Method, fields: Fields, world: World, values: Values, origin: Origin) -> Problem:
    """`fields` holds only the keys that the method uses."""
    found = settings.read_settings(fields, values)
    table = table_learnt(method, fields)
    found |= (
        _from_model(fields, world, values)
        if "model" in method.traits
        else _from_data(table, fields, world, values)
    )
    if "given" in fields:
        found["given"] = _given(fields["given"], values)
    if "returns" in method.traits and "alpha" not in fields and not found.get("weighted"):
        found["alpha"] = settings.SAMPLE_MEAN
    return Problem(
        **{"states": tuple(state for state in world.declared.states if state not in world.terminal), **found},
        method=method.name,
        part=part,
        table=table,
        terminal=world.terminal,
        symbols=tuple(values.symbols.values()),
        origin=origin,
    )


def _given(node: Node, values: Values) -> dict[str, Any]:
    if not values.symbols:
        raise UserError(_("`given` needs `symbols` to solve for, such as `symbols: [alpha]`."), node.line)
    if not isinstance(node, Map):
        node = Map([pair for line in several(node, "given") for pair in assignments(line)] or [], node.line)
    if not node.pairs:
        pairs(Text("", node.line), "given", '{"V(s1)": 1.2}')
    return {name.text: values.read(one(value, "given")) for name, value in node.pairs}


def _from_data(table: str, fields: Fields, world: World, values: Values) -> Settings:
    episodes = tuple(tuple(row.transition for row in episode) for episode in world.data)
    found: Settings = {"episodes": episodes, "chained": "samples" not in fields}
    repeat = settings.read_settings({key: fields[key] for key in fields if key == "repeat"}, values).get(
        "repeat", 1
    )
    limits.UPDATES.check(sum(map(len, episodes)) * repeat, key="repeat")
    if "until" in fields:
        found["last_step"] = settings.last_step(
            fields["until"], [len(episode) for episode in episodes] * repeat
        )
    policy_keys = [key for key in ("policy", "behaviour") if key in fields]
    actions: initial.Actions = {}
    if table == "Q" or policy_keys:
        extra = [
            action for key in policy_keys for action in policies.mentioned_actions(fields[key], key, world)
        ]
        source = next((key for key in ("features", "Q1", "Q2", "Q") if key in fields), "")
        rows = initial.rows_of(world.declared.tables.get(source, Table()), world)
        actions, unsure = initial.action_sets(
            world, rows, fields, list(dict.fromkeys([*world.declared.actions, *extra]))
        )
        fill = initial.fill_value(world.declared.tables.get(source), fields, values)
        found |= {
            "actions": actions,
            "unsure": {} if source == "features" else dict.fromkeys(unsure, fill or 0),
        }
        initial.check_taken(world, actions)
    transitions = [transition for episode in episodes for transition in episode]
    acting = [each.state if "behaviour" in fields else each.next for each in transitions]
    reads_terminals = word_of(one(fields.get("terminal-values", Text("")), "terminal-values").text) == "table"
    needed = (
        [
            state
            for state in dict.fromkeys(acting)
            if state not in world.terminal or (reads_terminals and actions[state])
        ]
        if policy_keys
        else []
    )
    found |= {
        key: policies.read_policy(fields[key], key, world, actions, needed, values) for key in policy_keys
    }
    return found | _table(table, fields, world, actions, values)


def _table(table: str, fields: Fields, world: World, actions: initial.Actions, values: Values) -> Settings:
    if "features" in fields:
        features = initial.feature_vectors(table, world, actions, values)
        return {
            "features": features,
            "initial": initial.weights(fields, len(next(iter(features.values()))), values),
        }
    cells: dict[Cell, Exact] = {}
    for head in ("Q1", "Q2") if "coins" in fields else (table,):
        cells |= initial.table_values(head, head if head in fields else table, world, actions, fields, values)
    return {"initial": cells}


def _from_model(fields: Fields, world: World, values: Values) -> Settings:
    model = policies.read_model(world)
    actions = {state: named for state, rows in model.items() if (named := tuple(filter(None, rows)))}
    world.declared.states.closed = world.declared.actions.closed = True
    cells = initial.table_values("V", "V", world, {}, fields, values)
    order = {state: index for index, state in enumerate(model)}
    found: Settings = {
        "model": model,
        "states": tuple(model),
        "actions": actions,
        "grid": world.grid,
        "start": world.declared.states.state(one(fields["start"], "start"))
        if "start" in fields
        else world.start,
        "initial": dict(sorted(cells.items(), key=lambda item: order.get(item[0].args[0], len(order)))),
    }
    if "policy" in fields and actions:
        policies.mentioned_actions(fields["policy"], "policy", world)
        found["policy"] = policies.read_policy(fields["policy"], "policy", world, actions, model, values)
    if "in-place" in fields:
        found |= _sweep_order(fields["in-place"], Names(model))
    return found


def _sweep_order(node: Node, states: Names) -> Settings:
    if isinstance(node, Text) and node.token.text not in states and len(several(node, "in-place")) < 2:
        return {"offline": not choice(node, "in-place", YES_OR_NO)}
    order = tuple(states.state(token) for token in several(node, "in-place", states))
    if sorted(order) != sorted(states):
        raise UserError(
            _("`in-place` must list each of these states once: {states}.").format(states=listing(states)),
            node.line,
        )
    return {"offline": False, "sweep_order": order}
