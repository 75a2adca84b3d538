import re
import shutil
import subprocess

import pytest

from tdexam.document import latex
from tdexam.document.model import Document, NewPage, Paragraph
from tdexam.errors import UserError
from tests.document.pages import (
    MARKUP,
    all_examples,
    compiled,
    everywhere,
    needs,
    oversized,
    pdf_pages,
    pdf_text,
    rightmost,
)

with_latex = needs("pdflatex", "pdftotext")


def has(package):
    return subprocess.run(["kpsewhich", package], capture_output=True).returncode == 0


@with_latex
@pytest.mark.parametrize("document", [all_examples, oversized])
def test_it_compiles_in_one_pass_and_stays_on_the_page(document, tmp_path):
    assert rightmost(compiled(latex.write(document()), tmp_path)) < 3


@with_latex
def test_users_text_stays_text(tmp_path):
    text = "".join(pdf_text(compiled(latex.write(everywhere(MARKUP)), tmp_path)).split())
    assert text.count("".join(MARKUP.split())) >= 8


@with_latex
def test_every_character_that_is_let_through_compiles(tmp_path):
    def is_accepted(character):
        try:
            return bool(latex.escape(character))
        except UserError:
            return False

    characters = " ".join(filter(is_accepted, map(chr, range(32, 0x3000))))
    assert {"è", "ł", "α", "→"} <= set(characters)
    assert "è" in pdf_text(compiled(latex.write(Document("", [Paragraph(characters)])), tmp_path))


@with_latex
@pytest.mark.parametrize(
    ("engine", "files"),
    [("pdflatex", ["CJKutf8.sty", "gbsnu4e.tfm"]), ("xelatex", ["ctex.sty", "FandolSong-Regular.otf"])],
)
def test_chinese_is_drawn(engine, files, tmp_path):
    if not (shutil.which(engine) and all(map(has, files))):
        pytest.skip(f"needs {engine} with Chinese fonts")
    assert "强化学习" in pdf_text(compiled(latex.write(everywhere("强化学习")), tmp_path, engine))


def test_a_character_that_would_not_compile_is_refused():
    with pytest.raises(UserError, match="cannot draw `🚕`"):
        latex.write(everywhere("taxi 🚕"))


@with_latex
def test_each_paper_has_sheets_of_its_own_and_its_header_on_every_page(tmp_path):
    blocks = [NewPage("One", own_sheet=True), Paragraph("a"), NewPage("Two", own_sheet=True), Paragraph("b")]
    pages = pdf_pages(compiled(latex.write(Document("", blocks)), tmp_path))
    assert [page.split()[0] for page in pages] == ["One", "One", "Two", "Two"]


@with_latex
def test_fragments_compile_in_a_template_with_the_packages_they_name(tmp_path):
    fragment = latex.write_fragment(everywhere("Niccolò")).decode()
    preamble = "\n".join(re.findall(r"(?m)^% (\\.*)", fragment))
    template = f"\\documentclass{{article}}{preamble}\\begin{{document}}{fragment}{fragment}\\end{{document}}"
    assert "documentclass" not in fragment
    assert "Niccol" in pdf_text(compiled(template.encode(), tmp_path))
