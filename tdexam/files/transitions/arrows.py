"""One line of an episode as items: its arrows, their labels, and `r=2` tags."""

import re
from collections.abc import Collection, Container, Iterator

from tdexam.errors import UserError, excerpt
from tdexam.files.text.numbers import VULGAR, is_number
from tdexam.files.text.splitting import Spacing, Token, hide, inside, reveal, shield, split_shielded, unquoted
from tdexam.files.transitions.roles import ACTION, LABEL, REWARD, STATE, role_of
from tdexam.i18n import _

_BRACED = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
_LATEX = re.compile(
    rf"\\xrightarrow\s*(?:\[([^\]]*)\])?\s*{_BRACED}|\\(?:overset|stackrel)\s*{_BRACED}\s*\{{\s*→\s*\}}"
)
_GROUP = r"[(\[]\S{0,300}?[)\]]"
_HEAD = r"(?:-+>|-*→)"
_LABELLED = re.compile(
    rf"""(?<!-)-+\ ?(?P<group>{_GROUP})\ ?{_HEAD}
       | (?<![)\]]){_HEAD}(?P<between>{_GROUP}){_HEAD}(?![(\[])
       | (?:(?<!-)--+|(?<=[^,;|>→\s]\ )-|(?<=[^\s,;|-])-(?=[0-9.]+{_HEAD}))
         (?![->→])(?P<bare>[^>→]{{1,80}}?)(?<!-){_HEAD}""",
    re.VERBOSE,
)
_PLAIN = re.compile(r"(?<!-)-+>|=+>|(?<!-)-*→")


def items(
    line: Token, spacing: Spacing, names: Collection[str], actions: Container[str], *, named_arrows: bool
) -> list[Token]:
    """The line's items in order. `→` parts them, unless `named_arrows` makes it an action's name."""
    text = _LATEX.sub(lambda arrow: f" -({', '.join(filter(None, arrow.groups()))})-> ", line.text)
    text = shield(text, names)
    tokens: list[Token] = []
    start = 0
    for arrow in _LABELLED.finditer(text) if ">" in text or "→" in text else ():
        tokens += tagged(_states(text[start : arrow.start()], spacing), line.line, STATE)
        tokens += _label(arrow, line.line, actions)
        start = arrow.end()
    if start:
        return [*tokens, *tagged(_states(text[start:], spacing), line.line, STATE)]
    text = re.sub(r"(?<=[)\]])(?=[(\[])", " ", text)
    if named_arrows or re.search(r"(^|[,;|\t]) *→ *([,;|\t]|$)", text):
        text = re.sub(r"(?<![^\s,;|])→(?![^\s,;|])", hide("→"), text)
    stretches = _PLAIN.split(text)
    if len(stretches) == 1 or spacing == "any":
        return list(tagged(split_shielded(" ".join(stretches), spacing), line.line))
    return list(tagged(_states("  ".join(stretches), spacing), line.line))


def _states(stretch: str, spacing: Spacing) -> list[str]:
    """What stands between two arrows. A name there may hold spaces."""
    return split_shielded(stretch, "any" if spacing == "any" else "wide")


def tagged(parts: list[str], line: int | None, first_role: str | None = None) -> Iterator[Token]:
    """Shielded items as tokens. A tag, as in `r=2`, gives its item a role."""
    for index, part in enumerate(parts):
        tag, equals, value = part.partition("=")
        role = role_of(re.sub(r"[0-9]+$", "", tag)) if equals else None
        text = unquoted(reveal(value if role else part).strip())
        usual_role = first_role if index == 0 else None
        yield Token(text, line, role or usual_role)


def _label(arrow: re.Match[str], line: int | None, actions: Container[str]) -> list[Token]:
    """An arrow's action and reward, in that order."""
    bare = arrow["bare"]
    if bare and re.match(rf"\.?[0-9{VULGAR}]|\\[dt]?frac", bare):
        message = _("In `{arrow}` the dash could be a minus sign. Write -({label})-> or -(-{label})->.")
        raise UserError(message.format(arrow=excerpt(reveal(arrow[0])), label=excerpt(reveal(bare))), line)
    text = reveal(bare or arrow["group"] or arrow["between"]).strip()
    text = text if bare else inside(text) or ""
    text = re.sub(r"^([^\W\d]\w*) ?[/:] ?", r"\1, ", text)
    if "," in text and text.partition(",")[0] in actions:
        text = text.replace(",", "; ", 1)  # `-(1,2)->` is not 1.2 where 1 is an action
    tag, _equals, value = text.rpartition("=")
    is_one_number = is_number(value.strip()) and (not tag or role_of(tag) is not None)
    tokens = list(tagged([re.sub(" *= *", "=", text)] if is_one_number else split_shielded(shield(text)), line))
    if len(tokens) != 2:
        return [token._replace(role=token.role or LABEL) for token in tokens]
    first, second = tokens
    looks_reversed = (
        first.role == REWARD or second.role == ACTION or (is_number(first.text) and not is_number(second.text))
    )
    if looks_reversed and first.role != ACTION:
        first, second = second, first
    return [first._replace(role=ACTION), second._replace(role=REWARD)]
