"""Writing a file whole or not at all."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tdexam.errors import UserError, reading, writing
from tdexam.i18n import _


def holds_other(path: Path, content: bytes) -> bool:
    """Whether saving this would replace a file with different content."""
    with reading(str(path)):
        return path.is_file() and path.read_bytes() != content


def save(path: Path, content: bytes, inputs: Iterable[Path] = ()) -> None:
    """Write beside the file, then rename, so that an interruption leaves the old one. Never over an input."""
    target = path.resolve()
    partial = target.with_name(f".{target.name}.{os.getpid()}.part")
    with writing(str(path)):
        try:
            if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
                raise UserError(_("This is an input file, so it is not overwritten. Choose another name."))
            if path.exists() and not path.is_file():
                path.write_bytes(content)  # a device or a pipe, which must not be replaced
                return
            with suppress(FileExistsError):  # if it is a file, writing below it says so more clearly
                target.parent.mkdir(parents=True)
            partial.write_bytes(content)
            partial.replace(target)
        finally:
            with suppress(OSError):
                partial.unlink()
