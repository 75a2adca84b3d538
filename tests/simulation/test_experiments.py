"""The experiments, against reference figures from an independent program's 5,000 or more runs."""

import math
from itertools import accumulate
from statistics import fmean

import pytest


def near(reference, spread, runs):
    """Within four standard errors of the mean of this many runs."""
    return pytest.approx(reference, abs=4 * spread / math.sqrt(runs))


@pytest.fixture
def simulated(cli):
    return lambda *arguments: cli("simulate", *arguments, "--format", "json").json


def test_random_walk(simulated):
    result = simulated("random-walk", "--runs", 100)
    assert [(curve["method"], curve["alpha"]) for curve in result["curves"]] == [
        *(("td0", alpha) for alpha in (0.05, 0.1, 0.15)),
        *(("mc-every-visit", alpha) for alpha in (0.01, 0.02, 0.03, 0.04)),
    ]
    references = [
        (0.0354, 0.02),
        (0.0554, 0.03),
        (0.0703, 0.03),
        (0.0972, 0.02),
        (0.0817, 0.04),
        (0.0937, 0.05),
        (0.1071, 0.05),
    ]
    assert [curve["y"][99] for curve in result["curves"]] == [near(*each, 100) for each in references]
    assert list(result["truth"].values()) == pytest.approx([k / 6 for k in range(1, 6)])


def test_windy_gridworld(simulated):
    result = simulated("windy-gridworld", "--runs", 16)
    sarsa, q_learning = result["curves"]
    assert sum(total <= 8000 for total in accumulate(sarsa["y"])) == near(160, 10, 16)
    assert len(q_learning["path"]["moves"]) == 15
    assert result["steps"] == round(16 * (sum(sarsa["y"]) + sum(q_learning["y"])))


def test_cliff_walking(simulated):
    sarsa, q_learning = simulated("cliff-walking", "--runs", 25)["curves"]
    assert fmean(sarsa["y"][400:]) == near(-26.9, 6.5, 25)
    assert fmean(q_learning["y"][400:]) == near(-50.1, 7.1, 25)
    assert (q_learning["path"]["return"], sarsa["path"]["return"]) == (-13, -17)


def test_the_cliffs_gap_closes_as_epsilon_decays(simulated):
    sarsa, q_learning = simulated("cliff-walking", "--epsilon", "1/k", "--runs", 5)["curves"]
    assert -20 < sarsa["score"] < q_learning["score"] <= -13


def test_n_step_walk(simulated):
    settings = ["--n", 1, "--n", 4, "--n", 64, "--alpha", 0.1, "--alpha", 0.4, "--alpha", 0.8]
    result = simulated("n-step-walk", *settings, "--runs", 60)
    best = min(result["curves"], key=lambda curve: fmean(curve["y"]))
    assert (best["n"], best["alpha"], fmean(best["y"])) == (4, 0.4, near(0.264, 0.05, 60))
    assert list(result["truth"].values()) == pytest.approx([k / 10 for k in range(-9, 10)])


def test_a_middle_lambda_beats_both_ends(simulated):
    curves = simulated("lambda-walk", "--runs", 5)["curves"]
    for method in ("lambda-return", "td-lambda"):
        scored = [curve for curve in curves if curve["method"] == method and curve["score"] is not None]
        assert 0 < min(scored, key=lambda curve: curve["score"])["lambda"] < 1


def test_russell_norvig_estimates_approach_the_published_values(simulated):
    published = [0.8116, 0.8678, 0.9178, 0.7616, 0.6603, 0.7053, 0.6553, 0.6114, 0.3879]
    result = simulated("russell-norvig", "--runs", 10, "--episodes", 1500)
    assert list(result["truth"].values()) == pytest.approx(published, abs=5e-5)
    for curve in result["curves"]:
        assert list(curve["final"].values()) == pytest.approx(published, abs=0.05)


def test_the_return_is_centred_and_wide_and_the_td_target_narrow_and_biased(simulated):
    mc, td = simulated("bias-variance", "--runs", 100)["curves"]
    assert fmean(mc["y"]) == near(0.5, 0.5, 100 * 150)
    assert fmean(mc["spread"]) == pytest.approx(0.5, abs=0.01)
    assert td["y"][0] == 0
    assert td["y"][-1] == pytest.approx(0.5, abs=0.1)
    assert max(td["spread"]) < 0.3
