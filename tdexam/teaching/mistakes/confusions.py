"""Right working on the wrong premise: another method, another parameter, or one slip carried on."""

from collections.abc import Sequence

from tdexam.engine.methods import METHODS
from tdexam.engine.pieces import ALPHA, GAMMA
from tdexam.engine.running import traits
from tdexam.engine.sheet import Method
from tdexam.formula import Name
from tdexam.i18n import N_
from tdexam.numerals import Exact, typed_text
from tdexam.problem import Problem
from tdexam.teaching.mistakes.entry import Mistake, Variant, always, has, no_lapses, nothing, using


def _can_run(method: Method, problem: Problem) -> bool:
    """Whether the problem holds all that this method needs, and nothing that it could not use."""
    given = {
        "alpha": problem.alpha,
        "lambda": problem.lam,
        "n": problem.n,
        "coins": problem.coins or None,
        "features": problem.features,
        "behaviour": problem.behaviour,
    }
    keys = {key for key, value in given.items() if value is not None}
    ends = all(episode[-1].next in problem.terminal for episode in problem.passes)
    has_policy = problem.policy is not None or not problem.actions
    requirements = {
        "data": "data" in traits(problem),
        "model": "model" in traits(problem) and (has_policy or "policy" not in method.keys),
        "chained": problem.chained,
        "ending": ends,
        "expected": problem.policy is not None or problem.epsilon is not None,
    }
    return (
        problem.table in method.tables
        and method.needs <= keys
        and keys & {"coins", "features", "behaviour"} <= method.keys
        and all(requirements.get(trait, True) for trait in method.traits)
    )


def _as_method(method: Method, problem: Problem) -> Variant:
    scheme = method.scheme
    assert scheme is not None
    offline = scheme.offline if problem.offline is None else problem.offline
    bend = using(scheme=scheme, bootstrap=scheme.bootstrap, first_visit=scheme.first_visit, offline=offline)
    return Variant(bend, {"method": method.name})


def _other_methods(problem: Problem) -> Sequence[Variant]:
    """The most alike first: for Monte Carlo, that is the other visit rule."""
    others = [m for m in METHODS.values() if m.scheme and m.name != problem.method and _can_run(m, problem)]
    others.sort(key=lambda method: len(method.traits ^ traits(problem)))
    return [_as_method(method, problem) for method in others]


def parameters(problem: Problem) -> dict[Name, Exact]:
    """The parameters that could have been taken for another plain number."""
    return {**({ALPHA: problem.alpha} if problem.alpha is not None else {}), GAMMA: problem.gamma}


def with_parameter(name: Name, value: Exact) -> Variant:
    bend = using(**{name.head: lambda sheet: sheet.named(name, value)})
    return Variant(bend, {"parameter": name.head, "value": typed_text(value)})


OTHER_METHOD = Mistake(
    "other-method",
    N_("Applying another method"),
    N_("The working is right for that method. Check which one the question asks for."),
    lambda problem: bool(_other_methods(problem)),
    _other_methods,
    lapses=no_lapses,
    classic=has("returns"),
)
WRONG_PARAMETER = Mistake(
    "wrong-parameter",
    N_("Using another value of α or γ"),
    N_("The working is right for that value. Copy α and γ from the question before you start."),
    always,
    nothing,
    is_searched=True,
)
SLIP = Mistake(
    "slip",
    N_("An arithmetic slip, carried on correctly"),
    N_("The method is right. Redo that line's arithmetic, and carry its result forward."),
    always,
    nothing,
    is_searched=True,
)
