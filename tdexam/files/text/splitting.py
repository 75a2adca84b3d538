"""Splitting a line of data into items, never inside brackets, a quoted name or a number."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from tdexam.files.text.numbers import is_number


class Token(NamedTuple):
    """An item of data. It has a role where the file says what it is, as `r=2` or a column's header does."""

    text: str
    line: int | None = None
    role: str | None = None


# What parts items: punctuation where a line has any and else spaces, or also runs of spaces, or any space.
Spacing: TypeAlias = Literal["punctuation", "wide", "any"]

_MARKS = " \t,;|&:=->→{}"
# Unicode's last private plane: no file has these, and they are neither letters nor spaces.
_STAND_INS = "".join(chr(0x10FF00 + index) for index in range(len(_MARKS)))
_HIDE, _REVEAL = str.maketrans(_MARKS, _STAND_INS), str.maketrans(_STAND_INS, _MARKS)
_BRACKET = re.compile(r'"[^"\n]*"|[(\[{)\]}]')
_PUNCTUATION = r"[,;|\t]| & "


def hide(text: str) -> str:
    """The text with its separators disguised, so that splitting passes over it."""
    return text.translate(_HIDE)


def reveal(text: str) -> str:
    return text.translate(_REVEAL)


def shield(text: str, names: Iterable[str] = ()) -> str:
    """Hide what is inside brackets and quotes, and inside the given names."""
    pieces, depth, start = [], 0, 0
    for mark in _BRACKET.finditer(text):
        if depth == 0 and mark[0] not in ")]}":
            pieces.append(text[start : mark.start()])
            start = mark.start()
        was_inside = depth > 0
        depth = max(depth + (mark[0] in "([{") - (mark[0] in ")]}"), 0)
        if depth == 0 and (was_inside or mark[0][0] == '"'):
            pieces.append(hide(text[start : mark.end()]))
            start = mark.end()
    text = "".join(pieces) + text[start:]
    spaced = sorted((name for name in names if " " in name), key=len, reverse=True)
    if spaced:
        pattern = rf"(?<![^\s,;|>→])(?:{'|'.join(map(re.escape, spaced))})(?![^\s,;|\-→])"
        text = re.sub(pattern, lambda name: hide(name[0]), text, flags=re.IGNORECASE)
    return text


def is_balanced(text: str) -> bool:
    return sum(map(text.count, "([{")) == sum(map(text.count, ")]}"))


def inside(text: str) -> str | None:
    """What the brackets hold, if the whole text is one bracketed group."""
    if text[:1] + text[-1:] not in ("()", "[]", "<>"):
        return None
    depth = 0
    for mark in _BRACKET.finditer(text, 1, len(text) - 1):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth < 0:
            return None
    return text[1:-1].strip()


def has_decimal_commas(shielded: str) -> bool:
    """Bare commas are decimal where something else separates the items, and each stands inside a number."""
    words = re.split(r"[\s;|]+|,(?=[\s;|]|$)", shielded.strip())
    words = [word.rpartition("=")[2] for word in words if word]
    return len(words) > 1 and all(is_number(word) for word in words if "," in word)


def split_shielded(text: str, spacing: Spacing = "punctuation") -> list[str]:
    """The items of a shielded line. They stay shielded."""
    text = re.sub(r" ?= ?", "=", text)
    if "," in text and has_decimal_commas(text):
        text = re.sub(r"(?<=[0-9]),(?=[0-9])", hide(","), text)
    # An empty item stays, as a space, so that the others cannot shift into its place.
    text = re.sub(r"([,;|]) *(?=[,;|])", r"\1" + hide(" "), text.strip(" \t,;|"))
    if spacing == "punctuation" and not re.search(_PUNCTUATION, text):
        spacing = "any"
    spaces = {"punctuation": "", "wide": r"| {2}", "any": "| "}[spacing]
    return [item for piece in re.split(_PUNCTUATION + spaces, text) if (item := piece.strip())]


def split(text: str, spacing: Spacing = "punctuation", names: Iterable[str] = ()) -> list[str]:
    return [unquoted(reveal(item).strip()) for item in split_shielded(shield(text, names), spacing)]


def unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] and text[0] in "\"'" else text
