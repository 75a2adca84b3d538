"""The formats that a document can be written in. A new one is a module with `write`, and a line here."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tdexam.document.model import Document


class Format(NamedTuple):
    module: str  # named, not imported: a command loads only the writer that it uses
    extensions: tuple[str, ...]
    function: str = "write"

    def write(self, document: "Document") -> bytes:
        content: bytes = getattr(import_module(f"tdexam.document.{self.module}"), self.function)(document)
        return content


FORMATS = {
    "text": Format("terminal", (".txt",)),
    "markdown": Format("markdown", (".md", ".markdown")),
    "latex": Format("latex", (".tex",)),
    "latex-fragment": Format("latex", (".tex",), "write_fragment"),
    "html": Format("html", (".html", ".htm")),
    "pdf": Format("pdf", (".pdf",)),
}
