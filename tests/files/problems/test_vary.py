import pytest
from sympy import Rational

from tdexam.errors import UserError
from tdexam.files.problems.vary import read_vary


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{alpha: [0.3, 0.4], rewards: -1..1}", {"alpha": "3/10 2/5", "rewards": "-1 0 1"}),
        ("{α: 0.1..0.3, γ: 1/2}", {"alpha": "1/10 1/5 3/10", "gamma": "1/2"}),
        ("{Q: 0..1 by 0.5}", {"values": "0 1/2 1"}),
        ("{rewards: [-2..-1, 10]}", {"rewards": "-2 -1 10"}),
        ("{rewards: −1 … 0}", {"rewards": "-1 0"}),
        ("[alpha, rewards]", {"alpha": "", "rewards": ""}),
    ],
)
def test_choices(text, expected):
    choices = {key: tuple(map(Rational, values.split())) for key, values in expected.items()}
    assert read_vary(f"vary: {text}").choices == choices


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("vary: {alpha: [2]}", "between 0 and 1"),
        ("vary: {rewards: 5..1}", "from low to high"),
        ("vary: {rewards: 0..99999999999}", "too many values"),
        ("vary: {rewards: []}", "is empty"),
        ("vary: {rewards: lots}", "not a number"),
        ("vary: {alfa: 0.1}", "Did you mean `alpha`"),
        ("parts: {a: {vary: alpha}}", "whole file"),
    ],
)
def test_bad_choices_are_refused_with_their_line(text, cause):
    with pytest.raises(UserError, match=f"line 2: .*{cause}"):
        read_vary(f"gamma: 1\n{text}")
