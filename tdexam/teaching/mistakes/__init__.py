"""The catalogue of mistakes, likeliest first. Adding a mistake is adding one entry."""

from tdexam.engine.running import is_stepwise
from tdexam.problem import Problem
from tdexam.teaching.mistakes.classic import CLASSIC
from tdexam.teaching.mistakes.common import COMMON
from tdexam.teaching.mistakes.confusions import OTHER_METHOD, SLIP, WRONG_PARAMETER
from tdexam.teaching.mistakes.entry import Mistake
from tdexam.teaching.mistakes.further import FURTHER

MISTAKES = {mistake.id: mistake for mistake in (*CLASSIC, *FURTHER, OTHER_METHOD, *COMMON, WRONG_PARAMETER, SLIP)}


def applicable(problem: Problem) -> list[Mistake]:
    """The wrong rules that could be followed in this problem."""
    if not is_stepwise(problem):
        return []
    return [mistake for mistake in MISTAKES.values() if not mistake.is_searched and mistake.applies(problem)]


def classics(problem: Problem) -> list[Mistake]:
    return [mistake for mistake in applicable(problem) if mistake.classic(problem)]
