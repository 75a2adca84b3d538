"""Sketching a problem from its methods' traits and keys: a world, some data, and blanks for the numbers."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple, TypeAlias

from sympy import S

from tdexam.engine.sheet import Method
from tdexam.exercises.generating import twists
from tdexam.exercises.generating.blanks import Blank, decimals, integers
from tdexam.exercises.generating.dice import Dice
from tdexam.exercises.generating.levels import Level
from tdexam.exercises.generating.twists import Twist
from tdexam.exercises.generating.worlds import Way, World, some_walk, some_world
from tdexam.files.problems.settings import SAMPLE_MEAN
from tdexam.formula import Name
from tdexam.numerals import Exact
from tdexam.problem import UNIFORM, Cell, Episode, Outcome, Policy, Problem, Transition, cell_of

Fields: TypeAlias = dict[str, Any]

CHOICES = {
    "alpha": decimals("0.1 0.2 0.2 0.25 0.4 0.4 0.5 0.5 0.5 0.6 0.8"),
    "gamma": decimals("0.5 0.5 0.5 0.6 0.8 0.8 0.9 0.9"),
    "lambda": decimals("0.5 0.5 0.2 0.4 0.8"),
    "epsilon": decimals("0.1 0.2 0.2 0.3 0.4 0.5 0.6"),
}
VALUES = (integers(0, 8), integers(0, 8), integers(-3, 6), integers(-8, -1))
DECOYS, WEIGHTS, FEATURES = integers(2, 9), integers(-2, 4), decimals("-1 0 1 1 2")
LIKELY = decimals("0.5 0.5 0.8 0.2 0.6 0.75")
DECOY_CHANCE = 0.35
WALKS = 4  # tried in one world, before another is made


class Recipe(NamedTuple):
    methods: tuple[Method, ...]
    twists: tuple[Twist, ...] = ()

    def has(self, trait: str) -> bool:
        return any(trait in method.traits for method in self.methods)

    @property
    def needs_q(self) -> bool:
        return any("V" not in method.tables for method in self.methods)

    @property
    def is_offline(self) -> bool:
        return twists.OFFLINE in self.twists or any(m.scheme and m.scheme.offline for m in self.methods)


class Sketch(NamedTuple):
    world: World
    parts: tuple[Problem, ...]


def sketch(recipe: Recipe, level: Level, dice: Dice) -> Sketch | None:
    """None if the world that came up has no data of the kind that is wanted."""
    found = (_from_model if recipe.has("model") else _from_episodes)(recipe, level, dice)
    if found is None:
        return None
    world, shared = found
    sketcher = _Sketcher(recipe, world, shared.get("episodes", ()), dice)
    return Sketch(world, tuple(sketcher.problem(method, shared) for method in recipe.methods))


def _from_episodes(recipe: Recipe, level: Level, dice: Dice) -> tuple[World, Fields] | None:
    steps = dice.pick(level.steps)
    # Offline, no value changes within an episode, so a stale table only shows in a second one.
    needs_two = twists.TWO_EPISODES in recipe.twists or (level.tells_classics and recipe.is_offline)
    is_split = needs_two or dice.chance(level.two_episodes)
    shortest = 2 if steps > 3 else 1
    second = max(steps // 2 - dice.below(2), shortest) if is_split else 0
    world = some_world(dice.pick((2, 3, 3, 4) if steps > 3 else (2, 3)), dice)
    with_actions = twists.OFF_POLICY in recipe.twists or recipe.needs_q
    fewest = max(2, len(world.actions) - 2) if steps > 3 or not is_split else 1
    # Most mistakes only show on a revisit: with the same action too, where the target reads the one taken.
    repeats_action = with_actions and (recipe.has("taken") or dice.chance(0.7))
    for _try in range(WALKS):
        walks = [some_walk(world, length, dice) or [] for length in (steps - second, second) if length]
        if not all(walks):
            return None
        visits = {way[: 2 if repeats_action else 1] for walk in walks for way in walk}
        has_revisit = len(visits) < steps or not level.tells_classics
        if has_revisit and len({visit[0] for visit in visits}) >= fewest:
            return world, {"episodes": _episodes(walks, with_actions=with_actions)}
    return None


def _episodes(walks: Sequence[Sequence[Way]], *, with_actions: bool) -> tuple[Episode, ...]:
    """The same transition pays the same each time."""
    rewards: dict[tuple[str | None, ...], Blank] = {}
    episodes = []
    for walk in walks:
        actions = [*(way.action if with_actions else None for way in walk), None]
        steps = []
        for way, (action, next_action) in zip(walk, pairwise(actions), strict=True):
            reward = rewards.setdefault((way.state, action, way.next), Blank(way.rewards))
            steps.append(Transition(way.state, action, reward, way.next, next_action))
        episodes.append(tuple(steps))
    return tuple(episodes)


def _from_model(recipe: Recipe, level: Level, dice: Dice) -> tuple[World, Fields] | None:
    """A step is one state's backup, so the steps are the states times the sweeps."""
    sweeps = dice.pick((2, 3)) if level.tells_classics else 1
    world = some_world(dice.pick((2, 3)), dice)
    if len(world.actions) * sweeps not in level.steps:
        return None
    model: dict[str, dict[str | None, tuple[Outcome, ...]]] = {}
    for (state, action), group in groupby(world.ways, lambda way: way[:2]):
        ways, likely = list(group), dice.pick(LIKELY)
        chances = [likely, 1 - likely] if len(ways) > 1 else [S.One]
        outcomes = (Outcome(p, Blank(way.rewards), way.next) for p, way in zip(chances, ways, strict=True))
        model.setdefault(state, {})[action] = tuple(outcomes)
    return world, {"model": model, "sweeps": sweeps}


def _takes_means(own: Sequence[Twist]) -> bool:
    return twists.AVERAGES in own or twists.OFF_POLICY in own


class _Sketcher:
    """Fills in each method's own keys. Methods that are compared share every blank that both use."""

    def __init__(self, recipe: Recipe, world: World, episodes: Sequence[Episode], dice: Dice) -> None:
        self.recipe = recipe
        self.world = world
        self.dice = dice
        self.actions = world.actions
        self.every_action = tuple(dict.fromkeys(way.action for way in world.ways))
        self.parameters = {key: Blank(choices) for key, choices in CHOICES.items()}
        self.values = dice.pick(VALUES)
        self.has_decoy = dice.chance(DECOY_CHANCE) and recipe.has("bootstraps")
        # One of the actions that are bootstrapped from is to be exploratory.
        taken = [step[:2] for episode in episodes for step in episode[1:]]
        self.explored = dice.pick(taken) if taken else None
        self.kept: Fields = {}  # what the first method drew, for the others to share

    def problem(self, method: Method, shared: Fields) -> Problem:
        own = [twist for twist in self.recipe.twists if twist.suits(method)]
        # A method that can learn either table learns the one that the others do.
        learns_q = self.recipe.needs_q and all("Q" in each.tables for each in self.recipe.methods)
        table = "Q" if learns_q else method.tables[0]
        fields = {**shared, **self._parameters(method, own), **self._switches(own)}
        fields |= self._policies(method, own) | self._start(method, own, table)
        if "sweeps" not in method.keys:
            fields.pop("sweeps", None)
        if "coins" in method.needs:
            steps = sum(map(len, shared["episodes"]))
            fields["coins"] = tuple(self.dice.shuffled([1, 2, *(self.dice.pick((1, 2)) for _ in range(steps - 2))]))
        if "model" in shared:
            fields["actions"] = self.actions
        elif table == "Q" or "policy" in fields:
            fields["actions"] = {**self.actions, self.world.terminal: self.every_action}
        return Problem(
            method=method.name,
            part=method.name,
            table=table,
            states=tuple(self.actions),
            terminal=(self.world.terminal,),
            **fields,
        )

    def _parameters(self, method: Method, own: Sequence[Twist]) -> Fields:
        fields: Fields = {"gamma": self.parameters["gamma"]}
        if _takes_means(own):
            fields["alpha"] = None if twists.WEIGHTED in own else SAMPLE_MEAN
        elif "alpha" in method.keys:
            fields["alpha"] = self.parameters["alpha"]
        if "lambda" in method.needs:
            fields["lam"] = self.parameters["lambda"]
        if "n" in method.needs:
            fields["n"] = self.kept.setdefault("n", self.dice.pick((2, 2, 3)))
        if "epsilon" in method.keys and self.recipe.has("expected"):
            fields["epsilon"] = self.parameters["epsilon"]
        return fields

    @staticmethod
    def _switches(own: Sequence[Twist]) -> Fields:
        fields: Fields = {"weighted": twists.WEIGHTED in own, "replacing": twists.REPLACING in own}
        if twists.OFFLINE in own or twists.IN_PLACE in own:
            fields["offline"] = twists.OFFLINE in own
        return fields

    def _policies(self, method: Method, own: Sequence[Twist]) -> Fields:
        if twists.OFF_POLICY in own:
            return {"behaviour": UNIFORM, "policy": self.kept.setdefault("policy", self._leaning())}
        if "model" not in method.traits or "policy" not in method.keys:
            return {}
        fixed = {state: {self.dice.pick(row): S.One} for state, row in self.actions.items()}
        is_improved = any("policy" in each.needs for each in self.recipe.methods)
        policy = fixed if is_improved else self.dice.pick([fixed, UNIFORM, self._leaning()])
        return {"policy": self.kept.setdefault("policy", policy)}

    def _leaning(self) -> Policy:
        """A policy that favours one action in each state, and gives every other some chance."""
        policy = {}
        for state, row in self.actions.items():
            share = self.dice.pick(decimals("0.25 0.25 0.2" if len(row) == 2 else "0.1 0.2"))
            favourite = self.dice.pick(row)
            policy[state] = {a: 1 - share * (len(row) - 1) if a == favourite else share for a in row}
        return policy

    def _start(self, method: Method, own: Sequence[Twist], table: str) -> Fields:
        if twists.FEATURES in own:
            features = {cell: self._feature_vector() for cell in self._cells(table, self.actions)}
            weights = {Name(name): Blank(WEIGHTS) for name in ("w1", "w2")}
            return {
                "features": self.kept.setdefault("features", features),
                "initial": self.kept.setdefault("w", weights),
            }
        # A mean of returns, like the solution of a linear system, owes nothing to the table that it starts on.
        is_read = any(each.scheme for each in self.recipe.methods) and not _takes_means(own)
        initial: dict[Cell, Exact] = {}
        for head in ("Q1", "Q2") if "coins" in method.needs else (table,):
            if head not in self.kept:
                self.kept[head] = (
                    self._table(head) if is_read else dict.fromkeys(self._cells(head, self.actions), S.Zero)
                )
            initial |= self.kept[head]
        return {"initial": initial}

    def _feature_vector(self) -> tuple[Exact, ...]:
        vector = self.dice.pick(FEATURES), self.dice.pick(FEATURES)
        return vector if any(vector) else (S.One, S.Zero)

    def _table(self, head: str) -> dict[Cell, Exact]:
        """The cells of a row draw on different values, so that they never tie."""
        table: dict[Cell, Exact] = {}
        for state, row in self.actions.items():
            cells = self._cells(head, {state: row})
            low = [cell for cell in cells if cell.args == self.explored]
            others = [cell for cell in cells if cell not in low]
            split = len(self.values) // 2 if low else 0
            values = self.dice.shuffled(self.values[split:])
            table |= {
                cell: Blank(self.values[:split] if cell in low else values[others.index(cell) :: len(others)])
                for cell in cells
            }
        if self.has_decoy:
            # One value for the whole row, so that the mistake has one result whichever action it reads.
            table |= dict.fromkeys(self._cells(head, {self.world.terminal: self.every_action}), Blank(DECOYS))
        return table

    @staticmethod
    def _cells(head: str, actions: Mapping[str, Sequence[str]]) -> list[Cell]:
        return list(dict.fromkeys(cell_of(head, state, a) for state, row in actions.items() for a in row))
