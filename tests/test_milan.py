"""The exercises of Politecnico di Milano's Machine Learning notes, with the notes' own figures."""

from fractions import Fraction

import pytest

from tdexam.files.source import example


@pytest.mark.parametrize(
    ("name", "targets", "final"),
    [
        ("td0", "3 1 4", {"V(s1)": "1.2", "V(s2)": "1.9", "V(s3)": "0.4"}),
        ("mc", "3.5 3 4", {"V(s1)": "1.25", "V(s2)": "2.1", "V(s3)": "0.4"}),
        ("sarsa", "2 -0.25 3", {"Q(s1,a1)": "2.25", "Q(s1,a2)": "0", "Q(s2,a1)": "2", "Q(s2,a2)": "-0.125"}),
        ("q-learning", "3 0 3", {"Q(s1,a1)": "2.5", "Q(s1,a2)": "0", "Q(s2,a1)": "2", "Q(s2,a2)": "0"}),
    ],
)
def test_published_figures(cli, name, targets, final):
    (solution,) = cli("solve", example(name), "--format", "json").json["solutions"]
    assert [Fraction(step["target"]) for step in solution["steps"]] == list(map(Fraction, targets.split()))
    assert solution["final"] == {cell: str(Fraction(value)) for cell, value in final.items()}
