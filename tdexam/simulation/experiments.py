"""The textbook experiments. Each is a bundled problem file, and the settings to learn it with."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tdexam.i18n import N_
from tdexam.simulation.loops import ERROR, REWARD, STEPS, TARGET


class Experiment(NamedTuple):
    """The defaults are those for a user's own file. Parameters are as a user types them, parted by spaces."""

    world: str = ""
    question: str = ""
    methods: str = ""
    measure: int | None = None
    alpha: str = "0.1"
    alpha_of: Mapping[str, str] = {}  # for the methods that want other step sizes
    epsilon: str = "0.1"
    lam: str = "0.8"
    n: str = "4"
    initial: str | None = None
    start: str | None = None
    episodes: int = 200
    runs: int = 100
    scores_all: bool = False  # a run's score is its mean over all episodes, not over the last
    # A smaller experiment that is shown beside this one.
    aside: Literal["estimates", "stall", "decay"] | None = None


_UP_TO_ONE = "0.02 0.05 0.1 0.2 0.3 0.4 0.5 0.6 0.8 1"

EXPERIMENTS = {
    "random-walk": Experiment(
        "random-walk",
        N_("Why does TD(0) beat Monte Carlo on the random walk?"),
        "td0 mc-every-visit",
        ERROR,
        alpha="0.05 0.1 0.15",
        alpha_of={"mc-every-visit": "0.01 0.02 0.03 0.04"},
        initial="0.5",
        episodes=100,
        aside="estimates",
    ),
    "windy-gridworld": Experiment(
        "windy-gridworld",
        N_("Why learn during an episode, and not wait for its end?"),
        "sarsa q-learning",
        STEPS,
        alpha="0.5",
        runs=30,
        aside="stall",
    ),
    "cliff-walking": Experiment(
        "cliff-walking",
        N_("Why does SARSA keep away from the cliff?"),
        "sarsa q-learning",
        REWARD,
        alpha="0.5",
        episodes=500,
        runs=50,
        aside="decay",
    ),
    "n-step-walk": Experiment(
        "long-walk",
        N_("How many steps should a target look ahead?"),
        "n-step-td",
        ERROR,
        alpha=_UP_TO_ONE,
        n="1 2 4 8 16 32 64 128 256 512",
        episodes=10,
        scores_all=True,
    ),
    "lambda-walk": Experiment(
        "long-walk",
        N_("Which λ learns fastest?"),
        "lambda-return td-lambda",
        ERROR,
        alpha="0.02 0.05 0.1 0.2 0.3 0.5 0.8 1",
        # An episode's increments are added up, so a state's many visits act like one large step.
        alpha_of={"lambda-return": "0.01 0.025 0.05 0.1 0.15 0.2 0.25 0.3"},
        lam="0 0.4 0.8 0.9 1",
        episodes=10,
        scores_all=True,
    ),
    "russell-norvig": Experiment(
        "russell-norvig",
        N_("Do Monte Carlo and TD methods find the same values?"),
        "mc-first-visit td0 n-step-td td-lambda",
        ERROR,
        alpha="15/(29+k)",
        n="3",
        lam="0.5",
        start="random",  # from S, the optimal policy never reaches two of the states
        episodes=500,
        runs=20,
    ),
    "bias-variance": Experiment(
        "random-walk",
        N_("Which target is biased, and which is noisy?"),
        "mc-first-visit td0",
        TARGET,
        initial="0",  # at 0.5, the middle state's TD target would be right from the start, by symmetry
        episodes=150,
        runs=250,
    ),
}
