"""One part of a problem as a series of questions, each marked and diagnosed as it is answered."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tdexam.engine.pieces import DELTA, TARGET
from tdexam.engine.records import Lines, Step
from tdexam.engine.running import is_diagnosable
from tdexam.files.answers.reading import Given
from tdexam.files.text.numbers import Typed
from tdexam.files.text.tree import Text
from tdexam.formula import Name, as_term, leaves
from tdexam.teaching.checking import Examiner
from tdexam.teaching.hypotheses import Finding, Hypothesis
from tdexam.teaching.marking import FULL_MARKS, Verdict
from tdexam.teaching.mistakes.confusions import OTHER_METHOD, SLIP


class Question(NamedTuple):
    name: Name
    label: Name  # as it is asked: `delta`, or the cell
    step: Step | None = None  # None for a final value


class Reply(NamedTuple):
    verdict: Verdict
    findings: tuple[Finding, ...] = ()  # mistakes that would each give this answer, likeliest first

    @property
    def is_right(self) -> bool:
        return self.verdict in FULL_MARKS


class Drill:
    def __init__(self, examiner: Examiner, part: str, *, quick: bool = False) -> None:
        self.examiner = examiner
        self.marker = examiner.markers[part]
        self.solved = self.marker.solved
        self.problem = self.solved.problem
        self.questions = self._questions(quick=quick or bool(self.solved.unknowns))
        self._first_tries: dict[Name, Given] = {}

    def _questions(self, *, quick: bool) -> list[Question]:
        result = self.solved.run
        working = [] if quick else [question for step in result.steps for question in _of_step(step)]
        covered = {result.line_of(question.name) for question in working}
        rest = [name for name in self.solved.asked if result.line_of(name) not in covered]
        return [*working, *(Question(name, name) for name in rest)]

    def read(self, question: Question, typed: str) -> Given:
        """Raises `UserError` for what is not an answer at all."""
        return self.examiner.reader.given(self.problem.part, question.name, Text(typed).token)

    def answer(self, question: Question, given: Given) -> Reply:
        verdict = self.marker.verdict(question.name, given)
        found = [] if verdict in FULL_MARKS else self._diagnose(question, given)
        if verdict == "imprecise":
            # 2 may be a careless rounding of 1.5, but if it is just what leaving α out gives, that is likelier.
            found = [h for h in found if h.is_exact({question.name: given}) and not h.made[0][0].is_searched]
        if verdict != "imprecise" or found:
            self._first_tries.setdefault(question.name, given)
        findings = [hypothesis.findings[0] for hypothesis in found]
        # The max in SARSA is also Q-learning, which adds nothing.
        findings[1:] = [finding for finding in findings[1:] if finding.mistake is not OTHER_METHOD]
        return Reply("wrong" if findings else verdict, tuple(findings))

    def _diagnose(self, question: Question, given: Given) -> list[Hypothesis]:
        """One wrong number is evidence for one mistake at most. Any number at all could be called a slip."""
        if not given.number or not is_diagnosable(self.problem):
            return []
        diagnoser = self.examiner.diagnoser(self.problem.part)
        for evidence in self._evidence(question):
            diagnoses = diagnoser.diagnose({**evidence, question.name: given}).diagnoses
            if found := [each for each in diagnoses if len(each.made) == 1 and each.made[0][0] is not SLIP]:
                return found
        return []

    def _evidence(self, question: Question) -> list[Mapping[Name, Given]]:
        """What the answer may rest on: the student's own earlier values, the corrected ones, or this step alone."""
        earlier = self.questions[: self.questions.index(question)]
        corrected = {
            each.name: Given("", Typed(value))
            for each in earlier
            if (value := self.solved.run.value(each.name)) is not None
        }
        this_step = {each.name: corrected[each.name] for each in earlier if each.step and each.step is question.step}
        own = {name: self._first_tries[name] for name in corrected if name in self._first_tries}
        return [corrected, this_step] if question.step else [own, {}]

    def working(self, question: Question) -> Lines:
        """The line that gives the answer, after those of its step that it builds on and that were not asked."""
        result = self.solved.run
        last = result.line_of(question.name)
        if last not in result.lines:
            return {}
        step = question.step or next((step for step in result.steps if last in step.lines), None)
        lines = step.lines if step else {last: result.lines[last]}
        asked = {result.line_of(each.name) for each in self.questions if each.step} - {last}
        needed, found = {last.at(None)}, {}
        for name in reversed(list(lines)[: list(lines).index(last) + 1]):
            if name.at(None) in needed and name not in asked:
                found[name] = lines[name]
                needed |= {leaf.name for leaf in leaves(as_term(lines[name])) if leaf.name}
        return dict(reversed(found.items()))


def _of_step(step: Step) -> Iterator[Question]:
    """A sweep has no target or δ. Traces and features move several cells at once."""
    move = step.move
    for name in (TARGET, DELTA):
        if name.at(move.stamp) in step.lines:
            yield Question(name.at(move.stamp), name, step)
    if list(step.writes) == [move.cell]:
        yield Question(Name("new", (), move.number), move.cell, step)
    else:
        yield from (Question(cell.at(move.stamp), cell, step) for cell in step.writes)
