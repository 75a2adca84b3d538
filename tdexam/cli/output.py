"""Sending a result to the terminal or to a file."""

import io
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from rich.console import Console

from tdexam.document.model import Document
from tdexam.document.terminal import show
from tdexam.errors import UserError
from tdexam.files.saving import save
from tdexam.i18n import _

EXTENSIONS = {".txt": "text", ".json": "json"}
PIPED_WIDTH = 80


def console() -> Console:
    return Console(highlight=False, width=None if sys.stdout.isatty() else PIPED_WIDTH)


def chosen_format(format: str | None, output: Path | None) -> str:
    if format or output is None:
        return format or "text"
    if output.suffix.lower() not in EXTENSIONS:
        message = _("The format of `{name}` is not clear. Use one of {extensions}, or give `--format`.")
        raise UserError(message.format(name=output.name, extensions=", ".join(EXTENSIONS)))
    return EXTENSIONS[output.suffix.lower()]


def emit(
    document: Callable[[], Document],
    data: Callable[[], object],
    format: str | None,
    output: Path | None,
    inputs: Iterable[Path] = (),
) -> None:
    """Write the result in the chosen format. Only the form that is needed is built."""
    format = chosen_format(format, output)
    if format == "text" and output is None:
        show(document(), console())
    elif format == "text":
        buffer = io.StringIO()
        show(document(), Console(file=buffer, width=PIPED_WIDTH, color_system=None))
        emit_text(buffer.getvalue(), output, inputs)
    else:
        emit_text(json.dumps(data(), ensure_ascii=False, indent=1) + "\n", output, inputs)


def emit_text(text: str, output: Path | None, inputs: Iterable[Path] = ()) -> None:
    """Text that programs read back is UTF-8, whatever the console's encoding."""
    content = text.encode("utf-8", "replace")
    if output is None or str(output) == "-":
        sys.stdout.flush()
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    else:
        save(output, content, inputs)
