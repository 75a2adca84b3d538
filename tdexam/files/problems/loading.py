"""An exercise ready to be solved: read, with its statements' placeholders filled in."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tdexam.files.problems.placeholders import with_statements_filled
from tdexam.files.problems.reading import read_exercise
from tdexam.files.source import display_name, read_text
from tdexam.problem import Exercise


def load_text(text: str, file: str | None, methods: Sequence[str], overrides: Mapping[str, object]) -> Exercise:
    names = [methods] if isinstance(methods, str) else methods
    texts = {key: str(value) for key, value in overrides.items()}
    return with_statements_filled(read_exercise(text, file, methods=names, overrides=texts))


def load_file(path: str | Path, methods: Sequence[str], overrides: Mapping[str, object]) -> Exercise:
    return load_text(read_text(path), display_name(path), methods, overrides)
