"""Finding the one layout that the data fits. Where several fit and differ, the file must say which."""

from collections.abc import Iterator, Sequence

from tdexam import limits
from tdexam.errors import UserError, excerpt
from tdexam.files.text.numbers import is_number
from tdexam.files.text.splitting import Token
from tdexam.files.text.tree import Node, has_tight_commas
from tdexam.files.transitions.fitting import CHAIN, SHAPE, Expected, Items, Misfit, Reading, fit
from tdexam.files.transitions.roles import ACTION, NEXT, NEXT_ACTION, PROBABILITY, REWARD, STATE, Layout, natural
from tdexam.files.transitions.shapes import tiers
from tdexam.i18n import _


def layouts(*, actions: Sequence[bool], rewards: bool, model: bool) -> list[Layout]:
    orders = [(REWARD, NEXT), (NEXT, REWARD)] if rewards else [(NEXT,)]
    starts = [(STATE, ACTION) if has_action else (STATE,) for has_action in actions]
    end = (PROBABILITY,) if model else ()
    return [(*start, *order, *end) for start in starts for order in orders]


def read_data(episodes: Sequence[Node], expected: Expected) -> list[Reading]:
    """Each episode's transitions, all in one layout."""
    options = [_readings(node, expected) for node in episodes]
    shared = list(expected.layouts)
    for node, readings in zip(episodes, options, strict=True):
        shared = [layout for layout in shared if layout in readings]
        if not shared:
            raise UserError(_("This episode is not laid out like the ones before it. Write them alike."), node.line)
    chosen = [readings[shared[0]][0] for readings in options]
    for first, readings in zip(chosen, options, strict=True):
        for layout in shared:
            for other in readings[layout]:
                _require_same(first, other, None if layout == shared[0] else shared[0])
    transitions = [items for reading in chosen for items in reading]
    limits.UPDATES.check(len(transitions), episodes[0].line)
    _refuse_joined_names(transitions, expected)
    _refuse_odd_actions(transitions, expected, is_tight=any(map(has_tight_commas, episodes)))
    return chosen


def _readings(node: Node, expected: Expected) -> dict[Layout, list[Reading]]:
    """The readings of the first tier that fits. One that mixes up states and actions is a last resort."""
    misfits: list[Misfit] = []
    last_resort: dict[Layout, list[Reading]] = {}
    for shapes in tiers(node, expected.states, expected.actions, chained=expected.chained):
        # Data that an earlier tier failed only on a name or on the chain has a slip in it, not another layout.
        has_slip = any(misfit.rank[0] > SHAPE for misfit in misfits)
        clean: dict[Layout, list[Reading]] = {}
        clashing: dict[Layout, list[Reading]] = {}
        for shape in shapes:
            for layout in expected.layouts:
                try:
                    reading = fit(shape, layout, expected)
                except Misfit as misfit:
                    misfits.append(misfit)
                else:
                    (clashing if has_clash(reading, expected) else clean).setdefault(layout, []).append(reading)
        # Rows of numbers that do not join would otherwise pass as a stream with numbered actions.
        is_unjoined = any(misfit.rank[0] == CHAIN for misfit in misfits) and not expected.needs_actions
        if clean and not (is_unjoined and all(_numbered_actions(each[0], expected) for each in clean.values())):
            return clean
        if not has_slip:
            last_resort = last_resort or clashing
    if last_resort:
        return last_resort
    if not misfits:
        raise UserError(_("There are no transitions here."), node.line)
    raise max(misfits, key=lambda misfit: misfit.rank)


def _tokens(transitions: Reading, *roles: str) -> Iterator[Token]:
    return (items[role] for items in transitions for role in roles if role in items)


def has_clash(reading: Reading, expected: Expected) -> bool:
    """Whether an undeclared action has a state's name, or an undeclared state an action's."""
    states, actions = (
        {token.text for token in _tokens(reading, *roles) if not is_number(token.text)}
        for roles in ((STATE, NEXT), (ACTION, NEXT_ACTION))
    )
    new_states = {name for name in states if name not in expected.states}
    new_actions = {name for name in actions if name not in expected.actions}
    return bool(new_actions & {*states, *expected.states} or new_states & set(expected.actions))


def _require_same(one: Reading, other: Reading, layout: Layout | None) -> None:
    """`layout` is the order that would settle it; with none, the two differ in what they take for names."""
    if one is other:
        return
    for mine, theirs in zip(one, other, strict=False):
        if _described(mine) != _described(theirs):
            message = _("This can be read in two ways: as ({one}) or as ({other}).")
            advice = _("Say which with a line such as `order: {layout}`.") if layout else _("List the `states`.")
            text = message.format(one=_described(mine), other=_described(theirs))
            raise UserError(f"{text} {advice.format(layout=' '.join(layout or ()))}", mine[STATE].line)


def _described(items: Items) -> str:
    return ", ".join(f"{role} = {excerpt(items[role].text, 20)}" for role in natural(tuple(items)))


def _refuse_joined_names(transitions: Reading, expected: Expected) -> None:
    """Beside a state `B`, an undeclared `B 3` may be a state and a reward."""
    states = {token.text: token for token in _tokens(transitions, STATE, NEXT)}
    for text, token in states.items():
        stem, _space, last = text.rpartition(" ")
        if text not in expected.states and stem in states and is_number(last):
            message = _("Is `{text}` one name, or is a separator missing? Add the separator, or list the `states`.")
            raise UserError(message.format(text=excerpt(text)), token.line)


def _numbered_actions(transitions: Reading, expected: Expected) -> list[Token]:
    """The actions that are numbers, though nothing in the file says that they are actions."""
    unmarked = (token for token in _tokens(transitions, ACTION, NEXT_ACTION) if not token.role)
    return [token for token in unmarked if is_number(token.text) and token.text not in expected.actions]


def _refuse_odd_actions(transitions: Reading, expected: Expected, *, is_tight: bool) -> None:
    """An undeclared action that is a number may be a stray reward, or the first half of `0,5`."""
    numbers = _numbered_actions(transitions, expected)
    if not numbers or expected.ordered:
        return
    is_among_names = not all(is_number(token.text) for token in _tokens(transitions, ACTION, NEXT_ACTION))
    is_unconfirmed = is_tight or (expected.chained and len(transitions) == 1)
    if is_among_names or (is_unconfirmed and not expected.needs_actions):
        message = _("Is `{text}` an action? If so, list the `actions` or give `order`.")
        advice = (
            _("If not, add the actions: this method needs them.")
            if expected.needs_actions
            else _("If not, check the separators: a decimal comma needs spaces or semicolons between the items.")
        )
        raise UserError(f"{message.format(text=excerpt(numbers[0].text))} {advice}", numbers[0].line)
