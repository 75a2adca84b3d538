"""A whole problem file: its parts, and which keys each of them gets."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tdexam import limits
from tdexam.engine.running import run
from tdexam.engine.sheet import Method
from tdexam.errors import UserError, excerpt, listing, located, suggestion
from tdexam.files import problems, settings, soundness
from tdexam.files.assumptions import assumptions
from tdexam.files.declarations import declarations
from tdexam.files.keys import (
    CONTEXT,
    DATA,
    MODELS,
    TABLES,
    Fields,
    find_method,
    is_weighted,
    method_named,
    read_fields,
    table_learnt,
    used_keys,
)
from tdexam.files.nodes import is_blank, one, pairs, repeated, several
from tdexam.files.splitting import Token
from tdexam.files.terminals import is_nonzero
from tdexam.files.tree import Map, Seq, Text, parse
from tdexam.files.values import Values
from tdexam.files.world import read_world
from tdexam.i18n import _
from tdexam.problem import Exercise, Origin, Problem

# Keys that describe the whole file. A part has them only if it gives its own.
_WHOLE_FILE = ("title", "statement", "points", "parts", "vary")
_START = (*TABLES, "w", "default")


class Part(NamedTuple):
    label: str
    method: Method
    fields: Fields


def read_exercise(
    text: str,
    file: str | None = None,
    *,
    methods: Sequence[str] = (),
    overrides: Mapping[str, str] | None = None,
) -> Exercise:
    """The exercise in a problem file's text. `methods` and `overrides` replace the file's own values."""
    with located(file):
        root = parse(text)
        if is_blank(root):
            raise UserError(_("The file is empty. `tdexam examples sarsa` prints one to start from."))
        if not isinstance(root, Map):
            raise UserError(
                _("A problem file is lines of `key: value`, with a space after each colon."), root.line
            )
        key_lines = {id(value): key.line for key, value in root.pairs}
        top = read_fields(root)
    lines = {key: key_lines[id(node)] or 1 for key, node in top.items()}
    with located(file, lines):
        forced = read_fields(Map([(Token(key), Text(value)) for key, value in (overrides or {}).items()]))
        if "method" in top or "parts" in top or not methods:
            _refuse_unused(top, list(_parts(top, {})), lines)
        chosen = {"method": Seq([Text(name) for name in methods])} if methods else {}
        parts = list(_parts(top, forced | chosen))
        _refuse_unused(forced, parts, {})
        if methods:
            _refuse_lost_tables(parts)
        commas: list[Token] = []
        built: dict[str, Problem] = {}
        for part in parts:
            built[part.label] = _problem(part, parts, built, commas, Origin(file, lines))
        whole = settings.read_settings(
            {key: top[key] for key in _WHOLE_FILE if key in top}, Values(commas=commas)
        )
        Values(commas=commas).check_commas()
        return Exercise(tuple(built.values()), **whole)


def _parts(top: Fields, forced: Fields) -> Iterator[Part]:
    shared = {key: node for key, node in top.items() if key not in _WHOLE_FILE}
    if "from" in top:
        raise UserError(_("`from` belongs in one of the `parts`."), top["from"].line)
    if "parts" not in top:
        fields: Fields = {**shared, **forced}
        yield from (Part(method.name, method, _with_symbols(fields)) for method in _methods(fields))
        return
    entries = pairs(top["parts"], "parts", "{a: {method: mc}, b: {method: td0}}")
    limits.PARTS.check(len(entries), key="parts")
    if not entries:
        raise UserError(
            _("`{key}` is empty. Give it values, or leave it out.").format(key="parts"), key="parts"
        )
    earlier: dict[str, Fields] = {}
    for label, node in entries:
        if label.text.casefold() in earlier:
            raise repeated(label)
        own = {} if is_blank(node) else read_fields(node)
        if "parts" in own:
            raise UserError(_("A part cannot have `parts` of its own."), label.line)
        replaced = {key for group in (DATA, MODELS) if set(group) & set(own) for key in group}
        inherited = {key: node for key, node in shared.items() if key not in replaced}
        fields = earlier[label.text.casefold()] = _with_symbols(
            {**inherited, **_start_of(own, earlier), **own, **forced}
        )
        methods = _methods(fields)
        found = [
            Part(label.text if len(methods) == 1 else f"{label.text}-{m.name}", m, fields) for m in methods
        ]
        if "method" not in forced:
            _refuse_unused(own, found, {})
        yield from found


def _with_symbols(fields: Fields) -> Fields:
    """`symbols: [alpha]` makes `alpha: alpha` go without saying."""
    return {
        **{name: Text(name) for name in settings.read_symbols(fields) if name in settings.UNIT_KEYS},
        **fields,
    }


def _start_of(own: Fields, earlier: Mapping[str, Fields]) -> Fields:
    """The table keys of the part that this one continues."""
    if "from" not in own:
        return {}
    source = one(own["from"], "from")
    if source.text.casefold() not in earlier:
        message = _("`from` must name an earlier part, not `{name}`.").format(name=excerpt(source.text))
        raise UserError(f"{message} {suggestion(source.text, earlier)}", source.line)
    for key in (key for key in _START if key in own):
        raise UserError(
            _("A part starts on `{key}` or on `from`, not on both.").format(key=key), own[key].line
        )
    before = earlier[source.text.casefold()]
    return {key: before[key] for key in (*_START, "features", "symbols") if key in before}


def _methods(fields: Fields) -> list[Method]:
    node = fields.get("method")
    if node is None or is_blank(node) or (isinstance(node, Seq) and not node.items):
        raise UserError(_("Say which method to run, such as `method: sarsa`."), 1)
    if isinstance(node, Text):
        names = (
            [node.token.text]
            if find_method(node.source)
            else re.split(r"[,;]| vs\.? | and ", node.token.text)
        )
        tokens = [Token(name.strip(), node.line) for name in names]
    else:
        tokens = several(node, "method")
    methods = [method_named(token) for token in tokens]
    for index, method in enumerate(methods):
        if method in methods[:index]:
            raise repeated(tokens[index])
    return methods


def _refuse_unused(keys: Fields, parts: Sequence[Part], lines: Mapping[str, int]) -> None:
    used = set().union(*(used_keys(part.method, part.fields) for part in parts))
    if "alpha" in keys and "alpha" not in used and any(is_weighted(part.fields) for part in parts):
        raise UserError(_("Weighted sampling sets its own step size. Leave out `alpha`."), keys["alpha"].line)
    used |= CONTEXT
    for key in (key for key in keys if key not in used):
        methods = listing(dict.fromkeys(part.method.name for part in parts))
        message = _("`{key}` is not used by {methods} here. Leave it out, or change the method.")
        needs = {"in-place": "sweeps", "round": "sweeps", "w": "features", "sampling": "behaviour"}.get(key)
        if needs and any(needs in part.method.keys for part in parts):
            message = _("`{key}` only has an effect together with `{other}`.")
        raise UserError(message.format(key=key, methods=methods, other=needs), lines.get(key, keys[key].line))


def _refuse_lost_tables(parts: Sequence[Part]) -> None:
    """Another method must not start from zeros where the file has values of a different kind."""
    for part in parts:
        used = used_keys(part.method, part.fields)
        if not used & {*TABLES, "features"} & set(part.fields):
            tables = next(declarations(part.fields, Values(settings.read_symbols(part.fields))))().tables
            for key, table in tables.items():
                if any(
                    map(
                        is_nonzero,
                        filter(None, [table.everywhere, *(entry.value for entry in table.entries)]),
                    )
                ):
                    message = _(
                        "{method} learns {table}, but the file gives its values in `{key}`. Add `{table}`."
                    )
                    learnt = table_learnt(part.method, part.fields)
                    raise UserError(message.format(method=part.method.name, table=learnt, key=key), key=key)


def _needs_actions(part: Part) -> bool:
    is_off_policy = "behaviour" in part.fields and "behaviour" in part.method.keys
    return is_off_policy or table_learnt(part.method, part.fields) == "Q"


def _problem(
    part: Part, parts: Sequence[Part], built: Mapping[str, Problem], commas: list[Token], origin: Origin
) -> Problem:
    label, method, fields = part
    key = problems.data_key(method, fields)
    lines = {name: node.line for name, node in fields.items() if node.line} | {
        "episode": fields[key].line or 1
    }
    origin = Origin(origin.file, {**origin.lines, **lines})
    with located(*origin):
        problems.require_keys(method, fields)
        values = Values(settings.read_symbols(fields), commas)
        needs_actions = any(_needs_actions(other) for other in parts if other.fields.get(key) is fields[key])
        world = read_world(fields, key, values, needs_actions=needs_actions)
        used = {name: node for name, node in fields.items() if name in used_keys(method, fields)}
        problem = problems.build(label, method, used, world, values, origin)
        if "from" in fields:
            problem = _continued(problem, one(fields["from"], "from"), built)
        soundness.check(problem, world)
        soundness.check_results(problem)
        unused = [name for name in fields if name not in used]
        return replace(problem, assumptions=(*world.assumptions, *assumptions(problem, used, unused)))


def _continued(problem: Problem, source: Token, built: Mapping[str, Problem]) -> Problem:
    before = next((each for label, each in built.items() if label.casefold() == source.text.casefold()), None)
    if before is None or {cell.head for cell in before.cells} != {cell.head for cell in problem.cells}:
        message = _("Part {part} does not end on one table of the kind that this part starts on.")
        raise UserError(message.format(part=source.text), source.line)
    final = run(before).final
    kept = {cell: final[cell] for cell in before.cells}
    states = dict.fromkeys(
        [*problem.states, *(state for state in before.states if state not in problem.terminal)]
    )
    if problem.model and len(states) > len(problem.states):
        raise UserError(
            _("Part {part} has states that this model lacks.").format(part=source.text), source.line
        )
    actions = {
        state: tuple(dict.fromkeys([*before.actions.get(state, ()), *problem.actions.get(state, ())]))
        for state in ({**before.actions, **problem.actions} if problem.table == "Q" else ())
    }
    return replace(
        problem,
        initial={**problem.initial, **kept},
        states=tuple(states),
        actions=actions or problem.actions,
        continues=before.part,
    )
