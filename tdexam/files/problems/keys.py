"""The keys of a problem file, and the names of methods."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from tdexam.engine.methods import METHODS
from tdexam.engine.sheet import Method
from tdexam.errors import UserError, excerpt, listing, suggestion
from tdexam.files.text.nodes import keyed, one
from tdexam.files.text.spelling import word_of
from tdexam.files.text.splitting import Token
from tdexam.files.text.tree import Node
from tdexam.i18n import _

Fields: TypeAlias = Mapping[str, Node]

DATA = ("episode", "episodes", "samples")
MODELS = ("model", "grid")
TABLES = ("V", "Q", "Q1", "Q2")
# Keys that give the values to start on.
START = (*TABLES, "w", "default")
# Keys that go with every method.
GENERAL = frozenset(
    {"title", "statement", "ask", "vary", "points", "parts", "from", "method"}
    | {"gamma", "default", "states", "actions", "terminal", "symbols", "given"}
)
# Keys that a sheet often states for its context, so that leaving them unused is no error.
CONTEXT = frozenset({"alpha", "epsilon", "policy", "actions"})

_KNOWN = {
    **{key: key for key in sorted(GENERAL.union(TABLES, *(method.keys for method in METHODS.values())))},
    "behavior": "behaviour",
    "methods": "method",
    "terminals": "terminal",
    "weights": "w",
    "learning rate": "alpha",
    "step size": "alpha",
    "discount": "gamma",
    "discount factor": "gamma",
}
_METHOD_WORDS = {word_of(name): method for method in METHODS.values() for name in (method.name, *method.aliases)}
# Words that a sheet puts round a method's name.
_PADDING = re.compile(r"^(tabular|o(n|ff)policy|constantalpha|onestep)+|(prediction|learning|method|updates?)$")
_EXAMPLES = {"gamma": "1", "n": "2", "coins": "[1, 2, 1]", "policy": "uniform", "behaviour": "uniform"}


def read_fields(node: Node) -> dict[str, Node]:
    return keyed(node, "parts", "{method: td0}", _KNOWN)


def find_method(text: str) -> Method | None:
    word = word_of(text).replace("montecarlo", "mc")
    return _METHOD_WORDS.get(word) or _METHOD_WORDS.get(_PADDING.sub("", word))


def method_named(token: Token) -> Method:
    method = find_method(token.text)
    if method is None:
        message = _("`{name}` is not a method.").format(name=excerpt(token.text))
        advice = suggestion(token.text, METHODS)
        if word_of(token.text)[-1:].isdigit() or word_of(token.text)[:1].isdigit():
            advice = _("Numbers go in their own keys: `method: td-lambda` with `lambda`, `n-step-td` with `n`.")
        raise UserError(f"{message} {advice}", token.line)
    return method


def missing_key(method: str, key: str) -> UserError:
    message = _("{method} needs `{key}`. Add a line such as `{key}: {example}`.")
    return UserError(message.format(method=method, key=key, example=_EXAMPLES.get(key, "0.5")), key="method")


def unused_key(key: str, methods: Iterable[Method], line: int | None = None) -> UserError:
    message = _("`{key}` is not used by {methods} here. Leave it out, or change the method.")
    return UserError(message.format(key=key, methods=listing(dict.fromkeys(each.name for each in methods))), line)


def lost_table(method: Method, learnt: str, key: str) -> UserError:
    message = _("{method} learns {table}, but the file gives its values in `{key}`. Add `{table}`.")
    return UserError(message.format(method=method.name, table=learnt, key=key), key=key)


def table_learnt(method: Method, fields: Fields) -> str:
    """V or Q. A method that can learn either learns Q when the file has that table alone."""
    return "Q" if "Q" in method.tables and "Q" in fields and "V" not in fields else method.tables[0]


def is_weighted(fields: Fields) -> bool:
    return "sampling" in fields and word_of(one(fields["sampling"], "sampling").text) == "weighted"


def used_keys(method: Method, fields: Fields) -> set[str]:
    """The keys that bear on this method, given the others."""
    used = set(GENERAL | method.keys)
    if "features" in fields and "features" in used:
        used -= {"default", "form", "terminal-values"}
    else:
        used = (used | {table_learnt(method, fields)}) - {"w"}
    if "Q1" in used and "Q1" in fields and "Q2" in fields:
        used.discard("Q")
    if "behaviour" in used and "behaviour" not in fields:
        used -= {"policy", "sampling"}
    if "sampling" in used and is_weighted(fields):
        used.discard("alpha")
    if "policy" in used and "policy" in fields:
        used.discard("epsilon")
    if "sweeps" in used and "sweeps" not in fields:
        used -= {"in-place", "round"}
    return used
