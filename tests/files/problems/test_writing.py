from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tdexam.files.problems.reading import read_exercise
from tdexam.files.problems.writing import exercise_text
from tdexam.files.source import example, examples

TD = "method: td0\nalpha: 0.5\ngamma: 1\n"


def assert_reads_back(exercise):
    assert read_exercise(exercise_text(exercise)) == exercise


@pytest.mark.parametrize("name", examples())
def test_each_example_reads_back_equal(name):
    assert_reads_back(read_exercise(example(name).read_text(encoding="utf-8")))


def test_it_reads_as_a_teacher_would_type_it():
    text = (
        "title: Two moves\nmethod: sarsa\nalpha: 1/3\ngamma: 0.9\nterminal: T\n"
        "Q:\n  s1: {a1: 1, a2: -0.5}\nepisode: s1, a2, 2, s1, a1, -1, T\n"
    )
    assert exercise_text(read_exercise(text)) == text


@pytest.mark.parametrize(
    "text",
    [
        TD + "episode: Platform 1, 2, Platform 2, 3",
        TD + "V: {1: 0.5, 2: 1}\nterminal: 3\norder: s r s'\nepisode: 1, 2, 2, 1, 3",
        TD + "terminal: (0,2)\nepisode: (0,0) -(1)-> (0,1) -(2)-> (0,2)",
        TD + "terminal: 终点\nepisodes:\n- 状态1, 1, 终点\n- off, 2, no, 1, 终点\nrepeat: 2\nuntil: step 4",
        TD + "episode: A, 1, B, 2, A\nterminal: []\nround: 2\nform: blend\nupdates: offline",
        TD.replace("0.5", "60/(59+N)") + "episode: A, 1, T",
        "method: mc\ngamma: 1\ndirection: backward\nQ: 0\nactions: [x]\nepisode: A, x, 1, T",
        "method: sarsa\nalpha: 1\ngamma: 1\nactions: [←, →]\nsamples:\n- A, →, 1, B, ←\n- C, ←, 0, A, →",
        "method: [td0, q-learning]\nalpha: 1\ngamma: 1\nV: 2\nQ: 1\nactions: [x, z]\nepisode: A, x, 1, T",
        TD + "V: {A: 1}\ndefault: 2\nparts:\n  a: {episode: 'A, 1, T'}\n  b: {from: a, episode: 'B, 1, A, 2, T'}",
        "method: value-iteration\ngamma: 1\nsweeps: 1\nin-place: [B, A]\nmodel:\n- A 1 B 1\n- B 2 T 1",
    ],
)
def test_other_shapes_read_back_equal(text):
    assert_reads_back(read_exercise(text))


@given(st.text(" abα𝛼{}[]:#'\"\\|>-,\n\t，。（）＃中1", max_size=150).map(str.strip))
def test_any_words_read_back_equal(words):
    exercise = read_exercise(TD + "episode: A, 1, T")
    assert_reads_back(replace(exercise, title=words, statement=(words * 3).strip()))
