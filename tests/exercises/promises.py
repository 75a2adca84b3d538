"""The generator's promises for the core methods, checked from the printed file alone.

The file is read as plain YAML and worked in `Fraction`s by the textbook rules, so nothing here relies on tdexam.
"""

from fractions import Fraction
from itertools import combinations

import yaml

TD_MISTAKES = ["stale", "no-gamma", "no-alpha", "wrong-cell", "backwards"]


class Paper:
    def __init__(self, text):
        self.file = file = yaml.load(text, yaml.BaseLoader)
        self.alpha, self.gamma = Fraction(file["alpha"]), Fraction(file["gamma"])
        self.terminal = file["terminal"]
        self.methods = [file["method"]] if isinstance(file["method"], str) else file["method"]
        if "Q" in file:
            self.initial = {(s, a): Fraction(v) for s, row in file["Q"].items() for a, v in row.items()}
        else:
            self.initial = {(s, None): Fraction(v) for s, v in file["V"].items()}
        self.episodes = [self._steps(each.split(", ")) for each in file.get("episodes") or [file["episode"]]]
        self.steps = [step for episode in self.episodes for step in episode]

    def _steps(self, items):
        """Each step is its cell, its reward and the cell that follows."""
        width = 3 if "Q" in self.file else 2
        cells = [(items[at], items[at + 1] if width == 3 else None) for at in range(0, len(items) - 1, width)]
        rewards = map(Fraction, items[width - 1 :: width])
        return list(zip(cells, rewards, [*cells[1:], (items[-1], None)], strict=True))

    def mistakes(self, method):
        if method.startswith("mc"):
            return ["no-gamma", "no-alpha", "other-rule"]
        has_decoy = any(value for (state, _), value in self.initial.items() if state == self.terminal)
        return [*TD_MISTAKES, *["decoy"] * has_decoy, *["other-rule"] * (method != "td0")]

    def work(self, method, mistake=None):
        """The final table, and every target, δ and value on the way."""
        alpha = 1 if mistake == "no-alpha" else self.alpha
        gamma = 1 if mistake == "no-gamma" else self.gamma
        table, numbers = dict(self.initial), []
        read = self.initial if mistake == "stale" else table
        for episode in self.episodes:
            for at, (cell, reward, after) in list(enumerate(episode))[:: -1 if mistake == "backwards" else 1]:
                source = None
                if method.startswith("mc"):
                    is_first_visit = (method == "mc-first-visit") != (mistake == "other-rule")
                    if is_first_visit and cell in [step[0] for step in episode[:at]]:
                        continue
                    target = sum(gamma**k * step[1] for k, step in enumerate(episode[at:]))
                else:
                    source = self._source(method, mistake, after, read)
                    target = reward + gamma * read.get(source, 0)
                new = read[cell] + alpha * (target - read[cell])
                numbers += [target, target - read[cell], new]
                table[source if mistake == "wrong-cell" else cell] = new
        return {cell: table[cell] for cell in self.initial if cell[0] != self.terminal}, numbers

    def _source(self, method, mistake, after, table):
        row = [cell for cell in self.initial if cell[0] == after[0]]
        if after[0] == self.terminal:
            return row[0] if mistake == "decoy" else None
        takes_max = (method == "q-learning") != (mistake == "other-rule")
        return max(row, key=table.get) if takes_max else after


def differ(one, other):
    return any(abs(one[cell] - other[cell]) > Fraction(2, 100) for cell in one)


def assert_short(paper, places):
    for method in paper.methods:
        assert all((number * 10**places).denominator == 1 for number in paper.work(method)[1])


def assert_mistakes_show(paper):
    for method in paper.methods:
        tables = {each: paper.work(method, each)[0] for each in [None, *paper.mistakes(method)]}
        for one, other in combinations(tables, 2):
            assert differ(tables[one], tables[other]), (method, one, other, paper.file)
