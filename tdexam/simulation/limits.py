"""How large a simulation may be."""

from tdexam.i18n import N_
from tdexam.limits import Limit

RUNS = Limit(100_000, N_("There are too many runs: the limit is {limit}."))
EPISODES = Limit(100_000, N_("There are too many episodes: the limit is {limit}."))
EPISODE_STEPS = Limit(100_000, N_("This allows too many steps in an episode: the limit is {limit}."))
CURVES = Limit(200, N_("There are too many combinations of methods and parameters: the limit is {limit}."))
POINTS = Limit(1_000_000, N_("The curves have too many episodes between them: the limit is {limit}."))
MAGNITUDE = Limit(10**9, N_("A reward or a value is too large to simulate: the limit is {limit}."))
# Each is about ten minutes.
WORK = Limit(
    20_000_000_000, N_("This would take too long: the limit is the work of {limit} steps. Use fewer runs or episodes.")
)
UNCOMPILED_WORK = Limit(
    600_000_000,
    N_(
        "This would take too long: the limit is the work of {limit} steps. "
        'Use fewer runs or episodes, or run `pip install ".[fast]"` in your clone of tdexam.'
    ),
)
