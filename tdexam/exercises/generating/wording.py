"""The title and the statement of a generated problem."""

from collections.abc import Iterator, Sequence

from tdexam.engine.methods import METHODS
from tdexam.engine.running import is_stepwise, rule_for, traits
from tdexam.exercises.generating.sketches import Recipe
from tdexam.exercises.generating.worlds import World
from tdexam.files.problems.placeholders import parameter_texts
from tdexam.i18n import _
from tdexam.problem import Exercise, Problem

_LETTERS = {"alpha": "α", "gamma": "γ", "lambda": "λ", "epsilon": "ε", "n": "n"}


def worded(parts: Sequence[Problem], recipe: Recipe, world: World) -> Exercise:
    methods = _and([_(METHODS[part.method].title) for part in parts])
    texts = parameter_texts(parts)
    parameters = _and([f"{letter} = {texts[key]}" for key, letter in _LETTERS.items() if key in texts])
    sentences = [
        world.told(),
        _task(parts[0]).format(methods=methods, parameters=parameters),
        *([_("Start each method afresh.")] if len(parts) > 1 else []),
        *(_(twist.sentence) for twist in recipe.twists if twist.sentence),
        *dict.fromkeys(sentence for part in parts for sentence in _conventions(part)),
        _("Give the final weights.") if parts[0].features else _("Give the final values."),
    ]
    title = _("{methods}: {setting}").format(methods=methods, setting=_(world.name))
    return Exercise(tuple(parts), title, " ".join(sentences))


def _and(texts: Sequence[str]) -> str:
    *others, last = texts
    return _("{one} and {other}").format(one=", ".join(others), other=last) if others else last


def _task(problem: Problem) -> str:
    if problem.model:
        return _("Apply {methods} to the model, with {parameters}.")
    if len(problem.episodes) > 1:
        return _("Apply {methods} to the two episodes in turn, with {parameters}.")
    return _("Apply {methods} to the episode, with {parameters}.")


def _conventions(problem: Problem) -> Iterator[str]:
    """Whatever courses differ on, so that the question has one answer for a reader of any textbook."""
    if not is_stepwise(problem):
        return
    offline = rule_for(problem).offline
    if problem.sweeps and offline:
        yield _("The number of sweeps is {count}, and they are synchronous.").format(count=problem.sweeps)
    elif problem.sweeps:
        message = _("The number of sweeps is {count}, and they are in place, in the order of the table.")
        yield message.format(count=problem.sweeps)
    elif offline:
        yield _("Updates are offline: they are added up at the end of the episode.")
    elif problem.behaviour is not None:
        yield (_("Importance sampling is weighted.") if problem.weighted else _("Importance sampling is ordinary."))
    elif "one-step" not in traits(problem) and problem.has_constant_alpha:
        yield _("Updates go forward in time.")
    if "traces" in traits(problem):
        yield _("Use replacing traces.") if problem.replacing else _("Use accumulating traces.")
    if "expected" in traits(problem):
        yield _("The policy is ε-greedy on the current table.")
    if problem.coins:
        yield _("The coins say which table each step updates.")
