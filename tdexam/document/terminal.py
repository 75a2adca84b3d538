"""Documents in the terminal, through rich. Nothing depends on colour, and no number is cut or folded."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console, JustifyMethod, RenderableType
from rich.padding import Padding
from rich.table import Table as RichTable
from rich.text import Text as RichText

from tdexam.document.glyphs import printable
from tdexam.document.model import (
    Block,
    Calculation,
    Chain,
    Document,
    Heading,
    Lines,
    Math,
    Note,
    Paragraph,
    Table,
    Text,
    Tone,
    Toned,
    columns_of,
)
from tdexam.document.notation import Notation

STYLES: dict[Tone, str] = {
    "strong": "bold",
    "quiet": "dim",
    "changed": "bold cyan",
    "good": "green",
    "bad": "red",
    "warning": "yellow",
    "code": "",
}
JUSTIFY: dict[str, JustifyMethod] = {"l": "left", "p": "left", "c": "center", "r": "right"}
INDENT, GAP = 2, 3
PROSE_WIDTH = 100
NARROWEST_PROSE = 20
# rich lays out a cell in about 0.1 ms, so a longer table is handed over as one row of tall cells.
MANY_ROWS = 40
# Stands for a space inside mathematics until lines are broken, to keep `V(s1) = 2` on one line.
GLUE = "\ue000"
LONGEST_GLUED = 36


def show(document: Document, console: Console) -> None:
    with console.capture() as captured:
        writer = _Writer(console, Notation(document.numbers))
        previous: Block | None = None
        for block in document.blocks:
            if previous is not None and not _follows_closely(previous, block):
                console.line()
            for renderable in writer.block(block):
                console.print(renderable)
            previous = block
    lines = captured.get().replace(GLUE, " ").split("\n")
    console.file.write("\n".join(line.rstrip(" ") for line in lines))
    console.file.flush()


def _is_heading(block: Block) -> bool:
    return isinstance(block, Heading) or (isinstance(block, Chain) and block.is_heading)


def _follows_closely(previous: Block, block: Block) -> bool:
    both_chains = isinstance(previous, Chain) and isinstance(block, Chain)
    return not _is_heading(block) and (_is_heading(previous) or isinstance(block, Note) or both_chains)


class _Writer:
    def __init__(self, console: Console, notation: Notation) -> None:
        self.console = console
        self.notation = notation
        self.room = console.width - INDENT

    def block(self, block: Block) -> Iterator[RenderableType]:
        match block:
            case Heading(level, text):
                yield from self.heading(level, self.text(text))
            case Paragraph(text):
                yield self.hanging("", self.text(text))
            case Lines(lines, bullets):
                yield from (self.hanging("  - " if bullets else "", self.text(line)) for line in lines)
            case Note(text, tone):
                marker = "  ! " if tone == "warning" else "  "
                yield self.hanging(marker, self.text(Toned(tone, text)))
            case Table():
                yield from self.table(block)
            case Calculation():
                yield self.calculation(block)
            case Chain():
                yield self.chain(block)

    def text(self, text: Text) -> RichText:
        result = RichText()
        for piece, style in self.pieces(text, ""):
            result.append(printable(piece, self.console.encoding), style)
        return result

    def pieces(self, text: Text, style: str) -> Iterator[tuple[str, str]]:
        if isinstance(text, str):
            yield text, style
        elif isinstance(text, Math):
            printed = self.notation.math(text)
            yield (printed.replace(" ", GLUE) if len(printed) <= LONGEST_GLUED else printed), style
        elif isinstance(text, Toned):
            inner: Text = ["`", text.text, "`"] if text.tone == "code" else text.text
            yield from self.pieces(inner, f"{style} {STYLES[text.tone]}".strip())
        else:
            for part in text:
                yield from self.pieces(part, style)

    def heading(self, level: int, text: RichText) -> Iterator[RichText]:
        text.stylize("bold")
        yield text
        if level <= 2:
            length = min(text.cell_len, self.console.width)
            yield self.text(Toned("quiet", ("═" if level == 1 else "─") * length))

    def hanging(self, marker: str, text: RichText) -> RichText:
        """Wrapped text whose later lines line up after the marker."""
        width = max(min(self.console.width, PROSE_WIDTH) - cell_len(marker), 1)
        return RichText(marker) + RichText("\n" + " " * cell_len(marker)).join(text.wrap(self.console, width))

    def chain(self, chain: Chain) -> RichText:
        links = [
            self.text([Toned("quiet", "─("), label, Toned("quiet", ")→"), " ", node])
            for label, node in zip(chain.labels, chain.nodes[1:], strict=True)
        ]
        result = self.text([chain.lead, " " * GAP] if chain.lead else " " * INDENT)
        indent = result.cell_len + 2
        result.append_text(self.text(chain.nodes[0]))
        used = result.cell_len
        for link in links:
            fits = used + 1 + link.cell_len <= self.console.width
            result.append(" " if fits else "\n" + " " * indent)
            result.append_text(link)
            used = (used + 1 if fits else indent) + link.cell_len
        return result

    def calculation(self, calculation: Calculation) -> RenderableType:
        """Four columns where they fit; otherwise each line is a chain of equals signs."""
        parts = [(label, columns_of(term)) for label, term in calculation.rows]
        rows = [
            [self.text(text) for text in (label, formula or "", filled or "", Toned("strong", result))]
            for label, (formula, filled, result) in parts
        ]
        if _span(_widths(rows)) <= self.room:
            return _grid(None, rows, "llll", _widths(rows))
        label_width = min(_widths(rows)[0], self.room // 2)
        room = max(self.room - label_width - GAP, 1)
        rows = [[label, self.equalities(stages, room)] for label, *stages in rows]
        return _grid(None, rows, "pp", [label_width, room])

    def equalities(self, stages: Sequence[RichText], room: int) -> RichText:
        result, used = RichText(), 0
        for stage in filter(None, stages):
            if result and not re.match("[≈~]", stage.plain):
                stage = RichText("= ") + stage
            if result:
                fits = used + 1 + stage.cell_len <= room
                result.append(" " if fits else "\n")
                used = used + 1 if fits else 0
            result.append_text(stage)
            used += stage.cell_len
        return result

    def table(self, table: Table) -> Iterator[RenderableType]:
        """A table that is too wide goes on below, with its first column repeated."""
        rows = [[self.text(cell) for cell in row] for row in (table.header, *table.rows)]
        natural = _widths(rows)
        least = [
            min(width, NARROWEST_PROSE if kind == "p" else max(self.room - GAP, 2) // 2)
            for width, kind in zip(natural, table.align, strict=True)
        ]
        for index, columns in enumerate(_bands(least, self.room)):
            widths = [least[column] for column in columns]
            for place, column in enumerate(columns):
                widths[place] = min(natural[column], widths[place] + max(self.room - _span(widths), 0))
            header, *body = ([row[column] for column in columns] for row in rows)
            if index:
                yield ""
            yield _grid(header if any(header) else None, body, [table.align[c] for c in columns], widths)


def _widths(rows: Sequence[Sequence[RichText]]) -> list[int]:
    return [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]


def _span(widths: Sequence[int]) -> int:
    return sum(widths) + GAP * (len(widths) - 1)


def _bands(widths: Sequence[int], room: int) -> Iterator[list[int]]:
    """Runs of columns that fit side by side, each led by the first column."""
    band = [0]
    for column in range(1, len(widths)):
        if len(band) > 1 and _span([widths[c] for c in (*band, column)]) > room:
            yield band
            band = [0]
        band.append(column)
    yield band


def _grid(
    header: Sequence[RichText] | None,
    rows: Sequence[Sequence[RichText]],
    align: Sequence[str],
    widths: Sequence[int],
) -> RenderableType:
    table = RichTable(
        box=box.SIMPLE_HEAD, show_header=bool(header), show_edge=False, pad_edge=False, border_style="dim"
    )
    for index, (kind, width) in enumerate(zip(align, widths, strict=True)):
        table.add_column(header[index] if header else "", justify=JUSTIFY[kind], width=width, overflow="fold")
    if len(rows) > MANY_ROWS and all(
        need <= width for need, width in zip(_widths(rows), widths, strict=True)
    ):
        rows = [[RichText("\n").join(column) for column in zip(*rows, strict=True)]]
    for row in rows:
        table.add_row(*row)
    return Padding(table, (0, 0, 0, INDENT), expand=False)
