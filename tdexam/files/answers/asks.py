"""Which quantities the key `ask` wants of each part."""

from collections.abc import Sequence

from tdexam.errors import UserError
from tdexam.files.answers.quantities import GREEDY, Quantities, greedy_name, part_named, split_prefix
from tdexam.files.text.splitting import Token
from tdexam.formula import Name
from tdexam.i18n import _


def asked_of(own: Quantities, parts: Sequence[Quantities]) -> list[Name]:
    """Parts that share an `ask` each take what they have, as with V and Q in a comparison."""
    problem = own.run.problem
    asked = []
    for text in problem.ask:
        prefix, rest = split_prefix(text)
        part = part_named(prefix, [each.run.problem for each in parts]) if prefix else None
        token = Token(rest if part else text, problem.origin.lines.get("ask"))
        try:
            asked += _named(own, token) if part in (None, problem.part) else []
        except UserError:
            sharing = (each for each in parts if each is not own and each.run.problem.ask == problem.ask)
            if part or not any(_has(each, token) for each in sharing):
                raise
    return asked


def _has(quantities: Quantities, token: Token) -> bool:
    try:
        return bool(_named(quantities, token))
    except UserError:
        return False


def _named(quantities: Quantities, token: Token) -> list[Name]:
    """One quantity; or a whole table, as `V` or `greedy`."""
    run = quantities.run
    results = [*run.final, *map(greedy_name, run.greedy)]
    if table := [name for name in results if name.args and name.head.casefold() == token.text.casefold()]:
        return table
    name = quantities.find(token)
    if name.args and name.head != GREEDY and run.value(name) is None:
        raise UserError(_("{name} belongs to a terminal, so there is nothing to ask.").format(name=name), token.line)
    return [name]
