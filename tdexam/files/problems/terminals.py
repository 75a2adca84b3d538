"""Which states are terminal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from tdexam.errors import UserError, listing, suggestion
from tdexam.files.problems.declarations import Declared
from tdexam.files.problems.keys import TABLES, Fields
from tdexam.files.tables.pasted import is_absent
from tdexam.files.text.names import TERMINAL_WORDS
from tdexam.files.text.nodes import one
from tdexam.files.text.numbers import read_number
from tdexam.files.text.splitting import Token
from tdexam.files.transitions.fitting import Reading, leaves_terminal
from tdexam.files.transitions.roles import NEXT, REWARD
from tdexam.i18n import _
from tdexam.numerals import Exact
from tdexam.problem import Transition


class Observed(NamedTuple):
    """A transition of the data or a row of the model, with its line."""

    transition: Transition
    line: int | None
    probability: Exact | None = None


def unnamed(readings: Sequence[Reading], declared: Declared) -> str:
    """A name for the terminal after a last reward, or "" if every transition says where it ends."""
    ending = next((items for reading in readings for items in reading if NEXT not in items), None)
    if ending is None:
        return ""
    if declared.terminal == []:
        message = _("The episode ends on a reward, but `terminal: []` says that nothing ends. Add the last state.")
        raise UserError(message, ending[REWARD].line)
    name = "end"
    while name in declared.states:
        name += "′"
    return declared.states.add(name)


def settle(
    data: Sequence[Sequence[Observed]], declared: Declared, unnamed: str, fields: Fields
) -> tuple[tuple[str, ...], list[str]]:
    """The terminal states, and what was assumed about them."""
    rows = [row for episode in data for row in episode]
    left = {row.transition.state: row.line for row in reversed(rows)}
    assumptions = []
    terminal = declared.terminal
    if terminal is None:
        terminal = list(_by_name(declared, left, unnamed))
        assumptions += [_("{state} is taken to be terminal.").format(state=state) for state in terminal]
    for state in terminal:
        if state in left:
            raise UserError(leaves_terminal(state), left[state])
    if unnamed:
        terminal = [*terminal, unnamed]
        assumptions.append(_("A last reward leads to a terminal, shown as {state}.").format(state=unnamed))
    _refuse_misspelt(data, declared, terminal, fields)
    return tuple(terminal), assumptions


def is_nonzero(token: Token) -> bool:
    number = read_number(token.text, token.line)
    return bool(token.text) and not is_absent(token) and (number is None or number.value != 0)


def _entries_of(state: str, declared: Declared) -> list[Token]:
    tables = (declared.tables[key] for key in TABLES if key in declared.tables)
    return [entry.value for table in tables for entry in table.entries if declared.states.find(entry.state) == state]


def _terminal_or_not(state: str, line: int | None) -> UserError:
    message = _(
        "Is `{state}` terminal? The table gives it a value. "
        "Add `terminal: {state}` if it is, or `terminal: []` if it is not."
    )
    return UserError(message.format(state=state), line)


def _by_name(declared: Declared, left: Mapping[str, object], unnamed: str) -> Iterator[str]:
    for state in declared.states:
        if state.casefold() in TERMINAL_WORDS and state not in left and state != unnamed:
            if value := next(filter(is_nonzero, _entries_of(state, declared)), None):
                raise _terminal_or_not(state, value.line)
            yield state


def _refuse_misspelt(
    data: Sequence[Sequence[Observed]], declared: Declared, terminal: Sequence[str], fields: Fields
) -> None:
    """A last state that is worth something and appears nowhere else is probably meant to be terminal."""
    transitions = [row.transition for episode in data for row in episode]
    mentions = Counter(state for each in transitions for state in (each.state, each.next))
    reaches_terminal = any(mentions[state] for state in terminal)
    fills = [table.everywhere for table in declared.tables.values() if table.everywhere]
    if "default" in fields:
        fills.append(one(fields["default"], "default"))
    if "samples" in fields:
        return  # they need not join, so they have no last state
    for last in (episode[-1] for episode in data):
        state = last.transition.next
        if state in terminal or mentions[state] > 1:
            continue
        entries = _entries_of(state, declared)
        if not any(map(is_nonzero, entries or fills)):
            continue
        if declared.terminal is None and "terminal" in state.casefold():
            raise _terminal_or_not(state, last.line)
        names = declared.terminal or []
        is_twin = state.casefold() in map(str.casefold, names)
        is_stray = names and not entries and "states" not in fields
        if is_twin or (is_stray and (not reaches_terminal or get_close_matches(state, names, cutoff=0.75))):
            message = _("The data ends in `{state}`, which is not in `terminal` ({names}) and appears nowhere else.")
            advice = _("If it is no typo, give it a value in the table.")
            text = message.format(state=state, names=listing(names))
            raise UserError(f"{text} {suggestion(state, names)} {advice}", last.line)
