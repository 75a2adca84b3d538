"""Finding the one layout in which the data fits its numbers, the declared names and the chain."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from tdexam import limits
from tdexam.errors import UserError, excerpt, suggestion
from tdexam.files.names import TERMINAL_WORDS, Names
from tdexam.files.numbers import is_number
from tdexam.files.roles import ACTION, LABEL, NEXT, NEXT_ACTION, PROBABILITY, REWARD, STATE, Layout, natural
from tdexam.files.shapes import Row, Shape, tiers
from tdexam.files.spelling import name_of
from tdexam.files.splitting import Token, is_balanced, shield
from tdexam.files.tree import Node
from tdexam.files.values import Values
from tdexam.i18n import _

# A transition's items by role. One that ends on its reward has no NEXT.
Items: TypeAlias = dict[str, Token]
Reading: TypeAlias = list[Items]

# How far a layout got before it failed. The one that got furthest explains the failure best.
SHAPE, NAMES, CHAIN = range(3)


class Expected(NamedTuple):
    """What the rest of the file says about its data."""

    states: Names
    actions: Names
    terminal: Sequence[str]
    values: Values
    layouts: Sequence[Layout]
    ordered: bool  # the file gives `order`
    needs_actions: bool
    bare_actions: bool  # an item that nothing marks as an action may be one
    chained: bool


class Misfit(UserError):
    def __init__(self, message: str, token: Token, stage: int, progress: int) -> None:
        super().__init__(message, token.line)
        self.rank = stage, progress


def layouts(*, actions: Sequence[bool], rewards: bool, model: bool) -> list[Layout]:
    orders = [(REWARD, NEXT), (NEXT, REWARD)] if rewards else [(NEXT,)]
    return [(STATE, *[ACTION] * acts, *order, *[PROBABILITY] * model) for acts in actions for order in orders]


def read_data(episodes: Sequence[Node], expected: Expected) -> list[Reading]:
    """Each episode's transitions, all in one layout."""
    options = [_readings(node, expected) for node in episodes]
    shared = list(expected.layouts)
    for node, readings in zip(episodes, options, strict=True):
        shared = [layout for layout in shared if layout in readings]
        if not shared:
            raise UserError(
                _("This episode is not laid out like the ones before it. Write them alike."), node.line
            )
    chosen = [readings[shared[0]][0] for readings in options]
    for first, readings in zip(chosen, options, strict=True):
        for other in (reading for layout in shared for reading in readings[layout]):
            _require_same(first, other, shared[0])
    limits.UPDATES.check(sum(map(len, chosen)), episodes[0].line)
    return chosen


def _require_same(one: Reading, other: Reading, layout: Layout) -> None:
    for mine, theirs in zip(one, other, strict=False):
        if _described(mine) != _described(theirs):
            message = _(
                "This can be read in two ways: as ({one}) or as ({other}). "
                "Say which with a line such as `order: {layout}`."
            )
            text = message.format(one=_described(mine), other=_described(theirs), layout=" ".join(layout))
            raise UserError(text, mine[STATE].line)


def _described(items: Items) -> str:
    return ", ".join(f"{role} = {excerpt(items[role].text, 20)}" for role in natural(tuple(items)))


def _readings(node: Node, expected: Expected) -> dict[Layout, list[Reading]]:
    misfits: list[Misfit] = []
    for shapes in tiers(node, expected.states, expected.actions, chained=expected.chained):
        found: dict[Layout, list[Reading]] = {}
        doubts: list[Misfit | None] = []
        for shape in shapes:
            for layout in expected.layouts:
                try:
                    reading = _fit(shape, layout, expected)
                except Misfit as misfit:
                    misfits.append(misfit)
                else:
                    found.setdefault(layout, []).append(reading)
                    doubts.append(_doubt(reading, expected))
        # A doubtful reading is reason to ask about another, but is never taken on its own.
        if None in doubts:
            return found
        misfits += filter(None, doubts)
    if not misfits:
        raise UserError(_("There are no transitions here."), node.line)
    raise max(misfits, key=lambda misfit: misfit.rank)


def _fit(shape: Shape, layout: Layout, expected: Expected) -> Reading:
    reading: Reading = []
    for index, piece in enumerate(shape.pieces):
        is_tagged = sum(token.role is not None for token in piece) * 2 >= len(piece)
        order = layout if (shape.are_rows or expected.ordered) and not is_tagged else natural(layout)
        if shape.are_rows:
            may_end = expected.chained and 0 < index == len(shape.pieces) - 1
            reading.append(_row(piece, order, expected, len(reading), may_end=may_end))
        else:
            reading += _stream(piece, order, expected, len(reading))
    for progress, (role, token) in enumerate(pair for items in reading for pair in items.items()):
        if role not in (REWARD, PROBABILITY):
            _check_name(token, role, expected, progress)
    if expected.chained:
        _check_chain(reading, expected)
    return reading


def _row(row: Row, layout: Layout, expected: Expected, before: int, *, may_end: bool) -> Items:
    roles = list(layout)
    if len(row) == len(roles) + 1 and ACTION in roles and not {NEXT_ACTION, PROBABILITY} & set(roles):
        roles.append(NEXT_ACTION)
    elif len(row) == len(roles) - 1 and (
        roles[-1] == NEXT_ACTION or (may_end and roles[-2:] == [REWARD, NEXT])
    ):
        roles.pop()
    if len(row) != len(roles):
        message = _("This row has {count} items, where a transition is `{layout}`.")
        raise Misfit(
            message.format(count=len(row), layout=" ".join(layout)), row[0], SHAPE, before * len(layout)
        )
    for index, (token, role) in enumerate(zip(row, roles, strict=True)):
        _check_role(token, role, layout, expected, before * len(layout) + index)
    return dict(zip(roles, row, strict=True))


def _stream(stream: Row, layout: Layout, expected: Expected, before: int) -> Reading:
    cycle = [role for role in layout if role not in (STATE, NEXT_ACTION)]
    start = before * len(layout)
    _check_role(stream[0], STATE, layout, expected, start)
    items: Items = {STATE: stream[0]}
    done: Reading = []
    for index, token in enumerate(stream[1:]):
        role = cycle[index % len(cycle)]
        _check_role(token, role, layout, expected, start + index + 1)
        items[role] = token
        if role == cycle[-1]:
            done.append(items)
            items = {STATE: items[NEXT]}
    missing = [role for role in cycle if role not in items]
    if missing == [NEXT] and REWARD in items and not _ends_in_numbered_terminal(items, expected):
        done.append(items)
    elif (
        done
        and list(items) == [STATE, ACTION]
        and (expected.needs_actions or not is_number(items[ACTION].text))
    ):
        done[-1][NEXT_ACTION] = items[ACTION]
    elif not done or len(items) > 1:
        message = _("The data stops after `{text}`, in the middle of a transition `{layout}`.")
        text = message.format(text=excerpt(stream[-1].text), layout=" ".join(layout))
        raise Misfit(text, stream[-1], SHAPE, start + len(stream) - 1)
    return done


def _ends_in_numbered_terminal(items: Items, expected: Expected) -> bool:
    """With `terminal: 15`, `A, 1, 15` is not the action 1 and the reward 15."""
    has_numbered_action = ACTION in items and is_number(items[ACTION].text) and not expected.needs_actions
    return has_numbered_action and items[REWARD].text in expected.terminal


def _check_role(token: Token, role: str, layout: Layout, expected: Expected, progress: int) -> None:
    if role in (REWARD, PROBABILITY):
        fits = expected.values.accepts(token.text)
        message = _("`{text}` is not a number, but one belongs here if a transition is `{layout}`.")
    elif role in (STATE, NEXT):
        fits = token.text in expected.states or _could_be_name(token.text)
        message = _("`{text}` is not a state, but one belongs here if a transition is `{layout}`.")
    else:
        fits = token.text in expected.actions or _could_be_name(token.text)
        message = _("`{text}` is not an action, but one belongs here if a transition is `{layout}`.")
    if not token.text:
        raise Misfit(_("An item is missing here, between two separators."), token, SHAPE, progress + 1)
    if not (fits and _allows(token, role, expected)):
        text = message.format(text=excerpt(token.text), layout=" ".join(layout))
        raise Misfit(f"{text} {_hint(layout, expected)}".strip(), token, SHAPE, progress)


def _allows(token: Token, role: str, expected: Expected) -> bool:
    """Whether what the file says of this item, if anything, lets it play the role."""
    if token.role is None:
        return role != ACTION or expected.bare_actions
    alike = ({STATE, NEXT}, {ACTION, NEXT_ACTION}, {LABEL, ACTION}, {LABEL, REWARD})
    return token.role == role or {token.role, role} in alike


def _hint(layout: Layout, expected: Expected) -> str:
    if REWARD not in layout:
        return _("With `rewards`, the data holds none of its own.")
    if expected.needs_actions:
        return _("This method needs an action and a reward at each step; `rewards` can supply the rewards.")
    return _("Check for a missing item or separator. Data without rewards needs the key `rewards`.")


def _could_be_name(text: str) -> bool:
    """An undeclared name is not a decimal, a stray sign, or several items that were not split."""
    if is_number(text):
        return re.fullmatch(r"-?[0-9]+", text) is not None
    is_stray = re.fullmatch(r"[-+×.…=\s]*|-.*|\+[0-9].*|.* -", text)
    is_unsplit = re.search(r"[,;|=\\]|->|\S →|→ \S| [-+]?[0-9.]+ | [-+][0-9]| [0-9]*\.[0-9]", shield(text))
    is_count = re.search(
        r"× ?[0-9]|[0-9] ?(×|times)|^\(x ?[0-9]+\)|^\([0-9]+ ?x\)", text
    )  # as in `B, 1 (×6)`
    return not (is_stray or is_unsplit or is_count) and is_balanced(text)


def _check_name(token: Token, role: str, expected: Expected, progress: int) -> None:
    states, actions = expected.states, expected.actions
    if role in (STATE, NEXT):
        may_be_terminal = role == NEXT and token.text.casefold() in TERMINAL_WORDS
        is_action = token.text in actions and not is_number(token.text)
        if token.text in states or may_be_terminal or not (states.closed or is_action):
            return
        sentences = [
            _("`{name}` is not one of the states that the file declares.").format(name=excerpt(token.text)),
            suggestion(token.text, states),
            _(
                "If it is new, give it a value or set `default`; if it ends the episode, add it to `terminal`."
            ),
        ]
    else:
        if token.text in actions or not (
            actions.closed or (token.text in states and not is_number(token.text))
        ):
            return
        sentences = [
            _("`{name}` is not one of the actions that the file declares.").format(name=excerpt(token.text)),
            suggestion(token.text, actions),
            _("If it is new, add it to the table or to `actions`."),
        ]
    raise Misfit(" ".join(filter(None, sentences)), token, NAMES, progress)


def _same(one: Token, other: Token, names: Names) -> bool:
    first, second = (names.find(token) or name_of(token.text).casefold() for token in (one, other))
    return first == second


def _check_chain(reading: Reading, expected: Expected) -> None:
    for step, (items, following) in enumerate(pairwise(reading), 2):
        start = following[STATE]
        if NEXT not in items or not _same(items[NEXT], start, expected.states):
            message = _(
                "Step {step} starts in `{start}`, but the step before it ended in `{end}`. Mend the name, "
                "or use `samples` for transitions that need not join, or `episodes` for several episodes."
            )
            end = items.get(NEXT) or items[REWARD]
            raise Misfit(message.format(step=step, start=start.text, end=end.text), start, CHAIN, step)
        if NEXT_ACTION in items and not _same(items[NEXT_ACTION], following[ACTION], expected.actions):
            message = _(
                "Step {step} takes `{taken}`, but the step before it gives `{named}` as the next action."
            )
            text = message.format(step=step, taken=following[ACTION].text, named=items[NEXT_ACTION].text)
            raise Misfit(text, start, CHAIN, step)


def _doubt(reading: Reading, expected: Expected) -> Misfit | None:
    """An undeclared name that is more likely a misplaced number, a state or a missing separator."""
    states = {items[role].text: items[role] for items in reading for role in (STATE, NEXT) if role in items}
    for text, token in states.items():
        stem, _space, last = text.rpartition(" ")
        if text not in expected.states and stem in states and is_number(last):
            message = _(
                "Is `{text}` one name, or is a separator missing? Add the separator, or list the `states`."
            )
            raise UserError(message.format(text=excerpt(text)), token.line)
    if expected.needs_actions or expected.ordered:
        return None
    for token in (items[ACTION] for items in reading if ACTION in items):
        if (
            token.text not in expected.actions
            and not token.role
            and (is_number(token.text) or token.text in states)
        ):
            message = _(
                "Is `{text}` an action? If so, list the `actions` or give `order`; if not, check the separators."
            )
            return Misfit(message.format(text=excerpt(token.text)), token, SHAPE, 0)
    return None
