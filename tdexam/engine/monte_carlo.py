"""Monte Carlo: the target is the return, with importance ratios when the data follows another policy."""

from sympy import S

from tdexam.engine import one_step, rules
from tdexam.engine.records import Lines, Skip, Working
from tdexam.engine.sheet import Plan, Sheet
from tdexam.formula import Name, Value, bare
from tdexam.i18n import N_, _
from tdexam.problem import Problem, Transition

NOT_FIRST_VISIT = N_("No update: this is not the first visit in the episode.")
NO_WEIGHT = N_("No update: the ratio is 0, so this return has no weight.")


def plan(problem: Problem) -> Plan:
    rounds = one_step.plan(problem)
    return [moves[::-1] for moves in rounds] if problem.backward else rounds


def _return_name(number: int) -> Name:
    return Name("G", (str(number),))


def _ratio_name(number: int) -> Name:
    return Name("rho", (str(number),))


def _returns(sheet: Sheet) -> Lines:
    """The whole episode's returns and ratios, from its end backwards. Worked once for each rule."""
    move, memo = sheet.move, sheet.memory.returns
    key = (id(sheet.rule), move.round)
    if key not in memo:
        paper = Sheet(move, sheet.rule, sheet.memory)
        first = move.number - move.at
        later: Value = None
        for number, transition in reversed(list(enumerate(move.episode, first))):
            reward = paper.reward(transition.reward, number)
            value = reward if later is None else rules.td_target(reward, paper.gamma(), later)
            later = paper.line(_return_name(number), value, stamped=False)
        if sheet.problem.behaviour is not None:
            _write_ratios(paper, first)
        memo[key] = sheet.rule, paper.lines
    return memo[key][1]


def _write_ratios(paper: Sheet, first: int) -> None:
    episode = paper.move.episode
    later: Value = 1
    for at in reversed(range(len(episode))):
        acted = at + paper.rule.ratio_delay
        value = paper.rule.ratio(*_chances(paper, episode[acted]), later) if acted < len(episode) else S.One
        written = paper.line(_ratio_name(first + at), value, stamped=False)
        later = written if acted < len(episode) else 1


def _chances(sheet: Sheet, transition: Transition) -> tuple[Value, Value]:
    """π(a|s) and b(a|s)."""
    problem, state, action = sheet.problem, transition.state, transition.action or ""
    assert problem.policy is not None and problem.behaviour is not None
    target, behaviour = (
        sheet.named(Name(head, (action, state)), problem.probabilities(policy, state).get(action, S.Zero))
        for head, policy in (("pi", problem.policy), ("b", problem.behaviour))
    )
    return target, behaviour


def opening(sheet: Sheet) -> Working:
    off_policy = sheet.problem.behaviour is not None
    title = _("Returns and ratios, from the end") if off_policy else _("Returns, from the end")
    return Working(title, _returns(sheet))


def _recall(sheet: Sheet, name: Name) -> Value:
    """One of the episode's lines, which is also a line of this step."""
    sheet.lines[name] = _returns(sheet)[name]
    return sheet.result(name, sheet.lines[name])


def target(sheet: Sheet) -> Value | Skip:
    move = sheet.move
    if sheet.rule.first_visit and not move.first_visit:
        return Skip(move, NOT_FIRST_VISIT)
    whole_return = _recall(sheet, _return_name(move.number))
    if sheet.problem.behaviour is None:
        return whole_return
    ratio = _recall(sheet, _ratio_name(move.number))
    if not sheet.rule.weighted:
        return ratio * whole_return
    sheet.weight = bare(ratio)
    return Skip(move, NO_WEIGHT) if sheet.weight == 0 else whole_return
