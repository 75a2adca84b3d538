"""What each position of a transition holds, and the words that headers and tags use for it."""

import re
from typing import TypeAlias

from tdexam.errors import UserError, excerpt
from tdexam.files.text.nodes import several
from tdexam.files.text.splitting import Token, split
from tdexam.files.text.tree import Node
from tdexam.i18n import _

STATE, ACTION, REWARD, NEXT, NEXT_ACTION, PROBABILITY = NATURAL = ("s", "a", "r", "s'", "a'", "p")
INDEX = "#"  # a column that only numbers the rows
LABEL = "a|r"  # the only item on an arrow

Layout: TypeAlias = tuple[str, ...]

_WORDS = {
    STATE: "s state st from start startstate currentstate stato 状态",
    ACTION: "a action at azione 动作",
    REWARD: "r reward rt rt+1 r' ricompensa 奖励",
    NEXT: "s' next nextstate st+1 to snext nexts newstate endstate successor state' statosuccessivo 下一状态",
    NEXT_ACTION: "a' nextaction at+1 anext nexta action'",
    PROBABILITY: "p prob probability pr probabilità 概率",
    INDEX: "# t step time i no sample passo 步",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
PHRASES = ("next state", "next action", "new state", "start state", "end state", "current state")


def role_of(text: str) -> str | None:
    word = re.sub(r"[\s_^{}*.-]", "", text.casefold())
    head, bracket, _arguments = word.partition("(")
    return PROBABILITY if bracket and head == "t" else _ROLES.get(head)


def natural(layout: Layout) -> Layout:
    """The same roles in the order in which they happen."""
    return tuple(role for role in NATURAL if role in layout)


def header_of(row: list[Token]) -> Layout | None:
    """The roles that this row names, if it is a header."""
    roles = [role_of(token.text) for token in row]
    named = [role for role in roles if role]
    is_header = len(set(named)) == len(roles) and STATE in named and (REWARD in named or NEXT in named)
    return tuple(named) if is_header else None


def read_order(node: Node) -> Layout:
    words = [word for token in several(node, "order", PHRASES) for word in split(token.text.strip("()"), names=PHRASES)]
    roles = [role_of(word) for word in words]
    layout = tuple(role for role in roles if role)
    if len(set(layout)) < len(roles) or STATE not in layout or INDEX in layout:
        message = _("`order` cannot be `{text}`. List s, a, r and s' as the data has them, such as `s a s' r`.")
        raise UserError(message.format(text=excerpt(" ".join(words))), node.line)
    return layout
