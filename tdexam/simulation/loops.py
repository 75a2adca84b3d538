"""The learning loops, written once for plain Python and for numba.

They keep to what both can run: numbers, named tuples, and flat sequences that are lists for Python and
arrays for numba. A cell is a state's action. Evaluating a policy is control in a world with one cell a
state, so TD(0) is the SARSA loop, and likewise for n steps and traces.
"""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeAlias

from tdexam.engine.rules import blend, decayed, exploring_share, greedy_share, td_error, td_target, update
from tdexam.simulation.schedules import Schedule, value_at

END = -1  # where every step into a terminal arrives
UNKNOWN = -1
TAKEN, MAX, EXPECTED = range(3)  # what a target bootstraps from
REWARD, STEPS, ERROR, TARGET = range(4)  # what is measured of an episode
# The places in a tally's `scores` and `counts`. They are lists because a named tuple's numbers cannot change.
RUN_SUM, SCORE_SUM, SCORE_SQUARES = range(3)
RUN_STEPS, CAPPED = range(2)
# A trace this small moves no value by anything that shows.
FAINT = 1e-12


class World(NamedTuple):
    gamma: float
    cap: int  # the most steps in an episode
    has_choice: bool  # some state has several cells
    starts: list[int]
    rows: list[int]  # state s has the cells from rows[s] up to rows[s + 1]
    outcomes: list[int]  # each cell's first outcome
    bounds: list[float]  # each outcome's probability, added to those before it
    rewards: list[float]
    arrivals: list[int]
    discounts: list[float]  # the powers of γ
    initial: list[float]
    truth: list[float]
    scored: list[int]  # the cells that the error is taken over


class Learner(NamedTuple):
    bootstrap: int
    first_visit: bool
    replacing: bool
    alpha: Schedule
    epsilon: Schedule
    lam: Schedule
    n: Schedule


class Memory(NamedTuple):
    """What a run has learnt and counted. Double Q keeps its two tables in `pair`, and their mean in `table`."""

    table: list[float]
    pair: list[float]
    updates: list[int]  # of each cell
    visits: list[int]  # of each state
    traces: list[float]
    last_seen: list[int]  # the last episode that updated each cell
    leaders: list[int]  # each state's one best cell, or UNKNOWN
    rivals: list[float]  # what its other cells are worth at most
    # Scratch space for one episode.
    cells: list[int]
    numbers: list[float]


class Tally(NamedTuple):
    """Sums over the runs so far, so that memory does not grow with them."""

    measure: int
    settled: int  # a run's score is its mean from this episode on
    sums: list[float]
    squares: list[float]
    lengths: list[int]
    table: list[float]
    scores: list[float]  # this run's sum so far; the sum of the scores; the sum of their squares
    counts: list[int]  # this run's steps; the episodes that were cut off


# The steps taken, the reward earned, whether it ended, and the target of its first step.
Played: TypeAlias = tuple[int, float, bool, float]
# It is given the episode's index and the steps before it, both within the run.
Play: TypeAlias = Callable[[World, Learner, Memory, Random, int, int], Played]
Repeat: TypeAlias = Callable[[World, Learner, Memory, Tally, Random, int, int, int], tuple[int, int]]


# Acting


def start(world: World, dice: Random) -> int:
    count = len(world.starts)
    return world.starts[int(dice.random() * count) if count > 1 else 0]


def drawn(bounds: list[float], outcome: int, dice: Random) -> int:
    """One of a cell's outcomes, given its first."""
    if bounds[outcome] < 1.0:
        chance = dice.random()
        while chance >= bounds[outcome]:
            outcome += 1
    return outcome


def podium(table: list[float], first: int, last: int) -> tuple[int, float]:
    """The last of a row's best cells, and the most that any other is worth."""
    best, top, runner_up = first, table[first], -math.inf
    for cell in range(first + 1, last):
        value = table[cell]
        # Plain selections, which compile to no jump: the processor could not predict one.
        lesser = value if value < top else top
        runner_up = lesser if lesser > runner_up else runner_up
        best = best if value < top else cell
        top = top if value < top else value
    return best, runner_up


def greedy(table: list[float], first: int, last: int, dice: Random) -> int:
    """The best cell of a row. Ties are broken at random."""
    best, runner_up = podium(table, first, last)
    return best if runner_up != table[best] else one_of_the_tied(table, first, best, dice)


def new_leader(world: World, memory: Memory, state: int, dice: Random) -> int:
    """As `greedy`, and a cell that is best alone is remembered."""
    best, memory.rivals[state] = podium(memory.table, world.rows[state], world.rows[state + 1])
    if memory.rivals[state] == memory.table[best]:
        return one_of_the_tied(memory.table, world.rows[state], best, dice)
    memory.leaders[state] = best
    return best


def one_of_the_tied(table: list[float], first: int, best: int, dice: Random) -> int:
    """Any cell that is worth as much as `best`, which is the last of them."""
    passed = int(dice.random() * ties(table, first, best + 1, table[best]))
    for cell in range(first, best):
        if table[cell] == table[best]:
            if passed == 0:
                return cell
            passed -= 1
    return best


def ties(table: list[float], first: int, last: int, top: float) -> int:
    count = 0
    for cell in range(first, last):
        count += table[cell] == top
    return count


def highest(table: list[float], first: int, last: int) -> int:
    """The first of a row's best cells."""
    best = first
    for cell in range(first + 1, last):
        if table[cell] > table[best]:
            best = cell
    return best


def any_of(first: int, last: int, dice: Random) -> int:
    return first + int(dice.random() * (last - first))


def epsilon_greedy(table: list[float], first: int, last: int, epsilon: float, dice: Random) -> int:
    return any_of(first, last, dice) if dice.random() < epsilon else greedy(table, first, last, dice)


def act(world: World, learner: Learner, memory: Memory, dice: Random, state: int, k: int, t: int) -> int:
    """The cell chosen at step t. No choice draws no number, so all evaluations see the same episodes."""
    first, last = world.rows[state], world.rows[state + 1]
    if last - first == 1:
        return first
    epsilon = parameter(learner.epsilon, memory.visits, state, k, t)
    return epsilon_greedy(memory.table, first, last, epsilon, dice)


def parameter(schedule: Schedule, counts: list[int], index: int, k: int, t: int) -> float:
    """α or ε at step t. Asking counts one more update of the cell, or one more visit of the state."""
    if not schedule.is_stepwise:
        return schedule.by_episode[k]
    counts[index] += 1
    return value_at(schedule, counts[index], t, k + 1)


def expected(table: list[float], first: int, last: int, top: float, epsilon: float) -> float:
    """Σ π(a|s)·Q(s,a) under ε-greedy."""
    best = greedy_share(epsilon, last - first, max(ties(table, first, last, top), 1))
    other = exploring_share(epsilon, last - first)
    mean = 0.0
    for cell in range(first, last):
        mean += (best if table[cell] == top else other) * table[cell]
    return mean


# One episode of each family of methods


def one_step(world: World, learner: Learner, memory: Memory, dice: Random, k: int, t: int) -> Played:
    """TD(0), SARSA, Q-learning and Expected SARSA.

    Most steps are spent here, so it calls little, and searches a row only when its leader may have changed.
    """
    gamma, rows, outcomes, bounds = world.gamma, world.rows, world.outcomes, world.bounds
    rewards, arrivals, bootstrap = world.rewards, world.arrivals, learner.bootstrap
    table, leaders, rivals = memory.table, memory.leaders, memory.rivals
    alpha, epsilon = learner.alpha.by_episode[k], learner.epsilon.by_episode[k]
    is_stepwise = learner.alpha.is_stepwise or learner.epsilon.is_stepwise
    state, earned, first_target = start(world, dice), 0.0, 0.0
    cell = following = act(world, learner, memory, dice, state, k, t + 1)
    # One draw decides when it next explores: once `calm`, the chance of not having done so yet, falls to it.
    calm, luck = 1.0, dice.random() if world.has_choice else -1.0
    for step in range(1, world.cap + 1):
        outcome = outcomes[cell] if bounds[outcomes[cell]] == 1.0 else drawn(bounds, outcomes[cell], dice)
        left, reward, state = state, rewards[outcome], arrivals[outcome]
        if is_stepwise:
            alpha = parameter(learner.alpha, memory.updates, cell, k, t + step)
            epsilon = 0.0 if state == END else parameter(learner.epsilon, memory.visits, state, k, t + step + 1)
        next_value = 0.0
        if state != END:
            following = best = leaders[state] if leaders[state] != UNKNOWN else new_leader(world, memory, state, dice)
            calm *= 1.0 - epsilon
            if calm <= luck:
                following, calm, luck = any_of(rows[state], rows[state + 1], dice), 1.0, dice.random()
            next_value = table[following if bootstrap == TAKEN else best]
            if bootstrap == EXPECTED:
                next_value = expected(table, rows[state], rows[state + 1], next_value, epsilon)
        old, target = table[cell], td_target(reward, gamma, next_value)
        table[cell] = new = update(old, alpha, td_error(target, old), 1)
        if cell != leaders[left] or new <= rivals[left]:
            leaders[left] = UNKNOWN
        earned += reward
        if step == 1:
            first_target = target
        if state == END:
            return step, earned, True, first_target
        cell = following
        # Only SARSA is bound to its choice. The others act after the update, which may have hit this row.
        if state == left and bootstrap != TAKEN:
            cell = epsilon_greedy(table, rows[state], rows[state + 1], epsilon, dice)
    return world.cap, earned, False, first_target


def double(world: World, learner: Learner, memory: Memory, dice: Random, k: int, t: int) -> Played:
    """Double Q-learning: a coin says which table picks the next action and is updated."""
    table, pair, size = memory.table, memory.pair, len(memory.table)
    state, earned, first_target = start(world, dice), 0.0, 0.0
    for step in range(1, world.cap + 1):
        cell = act(world, learner, memory, dice, state, k, t + step)
        outcome = drawn(world.bounds, world.outcomes[cell], dice)
        reward, state = world.rewards[outcome], world.arrivals[outcome]
        own, other = (0, size) if dice.random() < 0.5 else (size, 0)
        next_value = 0.0
        if state != END:
            next_value = pair[highest(pair, own + world.rows[state], own + world.rows[state + 1]) - own + other]
        old, target = pair[own + cell], td_target(reward, world.gamma, next_value)
        alpha = parameter(learner.alpha, memory.updates, own + cell, k, t + step)
        pair[own + cell] = update(old, alpha, td_error(target, old), 1)
        table[cell] = (pair[cell] + pair[size + cell]) / 2
        earned += reward
        first_target = target if step == 1 else first_target
        if state == END:
            return step, earned, True, first_target
    return world.cap, earned, False, first_target


def n_step(world: World, learner: Learner, memory: Memory, dice: Random, k: int, t: int) -> Played:
    """n-step TD and SARSA, and Monte Carlo, whose n is past any episode's end.

    A step costs the same for every n: the rewards before `summed` have been turned into their returns up to
    there, and `later` is the return of those that have come since.
    """
    gamma, outcomes, bounds = world.gamma, world.outcomes, world.bounds
    discounts, table, cells, rewards = world.discounts, memory.table, memory.cells, memory.numbers
    alpha, n, has_choice = learner.alpha.by_episode[k], learner.n.by_episode[k], world.has_choice
    state = start(world, dice)
    cell = act(world, learner, memory, dice, state, k, t + 1)
    steps, due, summed, later, earned, first_target = 0, 0, 0, 0.0, 0.0, 0.0
    # Once the episode has ended, the updates that are still due are made without further steps.
    while (due < steps) if state == END else (steps < world.cap):
        if state != END:
            outcome = drawn(bounds, outcomes[cell], dice)
            reward, state = world.rewards[outcome], world.arrivals[outcome]
            cells[steps], rewards[steps] = cell, reward
            later += discounts[steps - summed] * reward
            earned += reward
            steps += 1
            if state != END:
                cell = act(world, learner, memory, dice, state, k, t + steps + 1) if has_choice else state
                if steps - due < n:
                    continue
        if due == summed:
            for at in range(steps - 2, due - 1, -1):
                rewards[at] = td_target(rewards[at], gamma, rewards[at + 1])
            summed, later = steps, 0.0
        real = rewards[due] + discounts[summed - due] * later
        target = real if state == END else td_target(real, discounts[steps - due], table[cell])
        first_target = target if due == 0 else first_target
        left = cells[due]
        due += 1
        if learner.first_visit:
            if memory.last_seen[left] == k:
                continue
            memory.last_seen[left] = k
        if learner.alpha.is_stepwise:
            alpha = parameter(learner.alpha, memory.updates, left, k, t + due)
        table[left] = update(table[left], alpha, td_error(target, table[left]), 1)
    return steps, earned, state == END, first_target


def lambda_return(world: World, learner: Learner, memory: Memory, dice: Random, k: int, t: int) -> Played:
    """The offline λ-return: every δ is taken on the table as the episode found it."""
    table, cells, numbers, lam = memory.table, memory.cells, memory.numbers, learner.lam.by_episode[k]
    state, steps, earned = start(world, dice), 0, 0.0
    while state != END and steps < world.cap:
        outcome = drawn(world.bounds, world.outcomes[state], dice)
        cells[steps], numbers[steps] = state, world.rewards[outcome]
        earned += numbers[steps]
        state = world.arrivals[outcome]
        steps += 1
    target = ahead = 0.0 if state == END else table[state]
    for at in range(steps - 1, -1, -1):
        target = td_target(numbers[at], world.gamma, ahead)
        numbers[at] = td_error(target, table[cells[at]])
        ahead = blend(table[cells[at]], lam, target)
    for at in range(steps):
        alpha = parameter(learner.alpha, memory.updates, cells[at], k, t + at + 1)
        table[cells[at]] = update(table[cells[at]], alpha, numbers[at], 1)
    return steps, earned, state == END, target


def traced(world: World, learner: Learner, memory: Memory, dice: Random, k: int, t: int) -> Played:
    """TD(λ), SARSA(λ) and Watkins's Q(λ). Only the first `count` of `eligible` have a trace."""
    table, traces, eligible = memory.table, memory.traces, memory.cells
    gamma, lam = world.gamma, learner.lam.by_episode[k]
    state = start(world, dice)
    cell = following = act(world, learner, memory, dice, state, k, t + 1)
    steps, count, earned, first_target = 0, 0, 0.0, 0.0
    while state != END and steps < world.cap:
        steps += 1
        outcome = drawn(world.bounds, world.outcomes[cell], dice)
        reward, state = world.rewards[outcome], world.arrivals[outcome]
        next_value, keeps_traces = 0.0, state != END and steps < world.cap
        if state != END:
            following = act(world, learner, memory, dice, state, k, t + steps + 1)
            next_value = table[following]
            if learner.bootstrap == MAX:
                next_value = table[highest(table, world.rows[state], world.rows[state + 1])]
                keeps_traces = keeps_traces and table[following] == next_value
        target = td_target(reward, gamma, next_value)
        delta = td_error(target, table[cell])
        alpha = parameter(learner.alpha, memory.updates, cell, k, t + steps)
        if traces[cell] == 0.0:
            eligible[count] = cell
            count += 1
        traces[cell] = 1.0 if learner.replacing else traces[cell] + 1.0
        count = share(table, traces, eligible, count, alpha, delta, gamma, lam if keeps_traces else 0.0)
        earned += reward
        first_target = target if steps == 1 else first_target
        cell = following
    return steps, earned, state == END, first_target


def share(
    table: list[float],
    traces: list[float],
    eligible: list[int],
    count: int,
    alpha: float,
    delta: float,
    gamma: float,
    lam: float,
) -> int:
    """Move each eligible cell by its trace, and decay the traces. Returns how many are left."""
    kept = 0
    for at in range(count):
        cell = eligible[at]
        table[cell] = update(table[cell], alpha, delta, traces[cell])
        traces[cell] = trace = decayed(traces[cell], gamma, lam)
        if trace < FAINT:
            traces[cell] = 0.0
        else:
            eligible[kept] = cell
            kept += 1
    return kept


# Many episodes


def forget(world: World, memory: Memory) -> None:
    size = len(world.initial)
    for cell in range(size):
        memory.table[cell] = memory.pair[cell] = memory.pair[size + cell] = world.initial[cell]
        memory.updates[cell] = memory.updates[size + cell] = memory.visits[cell] = 0
        memory.last_seen[cell] = memory.leaders[cell] = UNKNOWN


def rms_error(world: World, table: list[float]) -> float:
    squares = 0.0
    for cell in world.scored:
        gap = table[cell] - world.truth[cell]
        squares += gap * gap
    return math.sqrt(squares / len(world.scored))


def close_run(tally: Tally, table: list[float]) -> None:
    score = tally.scores[RUN_SUM] / (len(tally.sums) - tally.settled)
    tally.scores[RUN_SUM] = 0.0
    tally.scores[SCORE_SUM] += score
    tally.scores[SCORE_SQUARES] += score * score
    tally.counts[RUN_STEPS] = 0
    for cell in range(len(table)):
        tally.table[cell] += table[cell]


def repeating(play: Play, version: str = "") -> Repeat:
    """The loop over one family's episodes. numba keys its cache on a closure's values, `version` among them."""

    def repeat(
        world: World, learner: Learner, memory: Memory, tally: Tally, dice: Random, done: int, stop: int, budget: int
    ) -> tuple[int, int]:
        """Go on from `done` episodes, counted over all runs, to `stop` or until `budget` steps are spent."""
        _key = version
        measure, episodes, spent = tally.measure, len(tally.sums), 0
        k = done % episodes
        while done < stop and spent < budget:
            if k == 0:
                forget(world, memory)
            steps, y, ended, target = play(world, learner, memory, dice, k, tally.counts[RUN_STEPS])
            if measure == ERROR:
                y = rms_error(world, memory.table)
            elif measure != REWARD:
                y = target if measure == TARGET else float(steps)
            tally.sums[k] += y
            tally.squares[k] += y * y
            tally.lengths[k] += steps
            tally.counts[RUN_STEPS] += steps
            tally.counts[CAPPED] += not ended
            if k >= tally.settled:
                tally.scores[RUN_SUM] += y
            done, k, spent = done + 1, k + 1, spent + steps
            if k == episodes:
                close_run(tally, memory.table)
                k = 0
        return done, spent

    return repeat
