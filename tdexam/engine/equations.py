"""Each method's rule in general letters, built by the same functions that compute it."""

from collections.abc import Callable

from tdexam.engine import rules
from tdexam.engine.sheet import Equation
from tdexam.formula import Term, call, letter
from tdexam.problem import Problem

ALPHA, GAMMA, LAMBDA, DELTA, REWARD = map(letter, ("alpha", "gamma", "lambda", "delta", "r"))
STATE_VALUE = letter("V", "s′")
TAKEN_VALUE = letter("Q", "s′", "a′")
GREATEST_VALUE: Term = call("max", None, letter("Q", "s′", "·"))
EXPECTED_VALUE: Term = call("Σ", None, letter("pi", "a′", "s′") * TAKEN_VALUE)
_BACKUP: Term = call("Σ", None, letter("p") * rules.td_target(REWARD, GAMMA, STATE_VALUE))

Statement = Callable[[Problem], list[Equation]]


def _entry(problem: Problem, head: str | None = None) -> Term:
    return letter(head or problem.table, *(("s",) if problem.table == "V" else ("s", "a")))


def _towards(problem: Problem, target: Term, entry: Term | None = None) -> list[Equation]:
    entry = entry or _entry(problem)
    error = (DELTA, "=", rules.td_error(target, entry))
    if problem.features is not None:
        weights, features = letter("w"), _entry(problem, "f")
        return [(entry, "=", weights * features), (weights, "←", rules.update(weights, ALPHA, DELTA, features)), error]
    if problem.blend:
        return [(entry, "←", rules.blend(entry, ALPHA, letter("target"))), (letter("target"), "=", target)]
    return [(entry, "←", rules.update(entry, ALPHA, DELTA, 1)), error]


def one_step(next_value: Term) -> Statement:
    return lambda problem: _towards(problem, rules.td_target(REWARD, GAMMA, next_value))


def double(problem: Problem) -> list[Equation]:
    target = rules.td_target(REWARD, GAMMA, letter("Q2", "s′", "a*"))
    choice = (letter("a*"), "=", call("argmax", None, letter("Q1", "s′", "·")))
    return [*_towards(problem, target, _entry(problem, "Q1")), choice]


def monte_carlo(problem: Problem) -> list[Equation]:
    whole_return, ratio = letter("G", "t"), letter("rho", "t")
    returns = (whole_return, "=", rules.td_target(REWARD, GAMMA, letter("G", "t+1")))
    if problem.behaviour is None:
        return [*_towards(problem, whole_return), returns]
    pair = ("a", "s") if problem.table == "V" else ("a′", "s′")
    ratios = (ratio, "=", rules.importance_ratio(letter("pi", *pair), letter("b", *pair), letter("rho", "t+1")))
    if problem.weighted:
        return [*_towards(problem, whole_return), returns, ratios, (ALPHA, "=", ratio / call("Σ", None, letter("rho")))]
    return [*_towards(problem, ratio * whole_return), returns, ratios]


def _n_step_return(problem: Problem) -> Term:
    rewards = REWARD + GAMMA * letter("r′") + letter("…")
    ahead = letter(problem.table, *(("sₙ",) if problem.table == "V" else ("sₙ", "aₙ")))
    return rules.td_target(rewards, GAMMA ** letter("n"), ahead)


def n_step(problem: Problem) -> list[Equation]:
    return [*_towards(problem, letter("G")), (letter("G"), "=", _n_step_return(problem))]


def lambda_return(problem: Problem) -> list[Equation]:
    weight, n_step_return = letter("weightₙ"), letter("Gₙ")
    return [
        *_towards(problem, call("Σ", None, weight * n_step_return)),
        (n_step_return, "=", _n_step_return(problem)),
        (weight, "=", rules.lambda_weight(LAMBDA, LAMBDA ** (letter("n") - 1))),
    ]


def traced(next_value: Term) -> Statement:
    def statement(problem: Problem) -> list[Equation]:
        table, trace, visited = letter(problem.table), letter("e"), _entry(problem, "e")
        return [
            (DELTA, "=", rules.td_error(rules.td_target(REWARD, GAMMA, next_value), _entry(problem))),
            (trace, "←", rules.decayed(trace, GAMMA, LAMBDA)),
            (visited, "←", Term(1) if problem.replacing else visited + 1),
            (table, "←", rules.update(table, ALPHA, DELTA, trace)),
        ]

    return statement


def estimated(problem: Problem) -> list[Equation]:
    later = call("Σ", None, letter("P", "s′", "s") * STATE_VALUE)
    return [(letter("V", "s"), "=", rules.td_target(letter("R", "s"), GAMMA, later))]


def _bellman(problem: Problem, choice: Term) -> list[Equation]:
    relation = "=" if problem.sweeps is None else "←"
    if not problem.actions:
        return [(letter("V", "s"), relation, _BACKUP)]
    return [(letter("V", "s"), relation, choice), (letter("Q", "s", "a"), "=", _BACKUP)]


def expectation(problem: Problem) -> list[Equation]:
    return _bellman(problem, call("Σ", None, letter("pi", "a", "s") * letter("Q", "s", "a")))


def optimality(problem: Problem) -> list[Equation]:
    return _bellman(problem, call("max", None, letter("Q", "s", "·")))


def improvement(problem: Problem) -> list[Equation]:
    return [*expectation(problem), (letter("pi", "s"), "←", call("argmax", None, letter("Q", "s", "·")))]
