import string
import sys
import unicodedata

import pytest

from tdexam.document import pdf
from tdexam.document.model import Document, Math, NewPage, Paragraph, Together
from tdexam.errors import UserError
from tdexam.formula import Name, letter
from tests.document.pages import MARKUP, all_examples, everywhere, needs, oversized, pdf_pages, pdf_text, rightmost

with_reader = needs("pdftotext")


@pytest.fixture
def typst():
    return pytest.importorskip("typst")


def squeezed(text):
    """Italic letters as plain ones, without spaces and the marks that steer line breaks."""
    return "".join(each for each in unicodedata.normalize("NFKC", text) if each.isprintable() and each != " ")


@with_reader
@pytest.mark.parametrize("document", [all_examples, oversized])
def test_everything_stays_on_the_page(typst, document):
    assert rightmost(pdf.write(document())) < 3


@with_reader
def test_users_text_stays_text(typst):
    assert squeezed(pdf_text(pdf.write(everywhere(MARKUP)), "-raw")).count(squeezed(MARKUP)) >= 15


@with_reader
def test_every_letter_can_be_a_variable_with_or_without_a_script(typst):
    letters = string.ascii_letters + "αγδελπρ"
    blocks = [Paragraph([Math(Name(each)), " ", Math(letter(each) ** 2)]) for each in letters]
    text = squeezed(pdf_text(pdf.write(Document("", blocks)), "-raw"))
    assert all(f"{each}{each}2" in text for each in letters)


@with_reader
def test_chinese_is_drawn_or_refused_with_the_font_to_install(typst):
    try:
        outcome, wanted = pdf_text(pdf.write(everywhere("强化学习"))), "强化学习"
    except UserError as error:
        outcome, wanted = str(error), "Noto Serif CJK SC"
    assert wanted in outcome


def test_without_a_chinese_font_it_is_refused(typst, monkeypatch):
    compile = typst.compile
    monkeypatch.setattr(typst, "compile", lambda text, **given: compile(text, **given | {"ignore_system_fonts": True}))
    with pytest.raises(UserError, match=r"`状.*Noto Serif CJK SC"):
        pdf.write(everywhere("状态"))


@with_reader
def test_each_paper_has_sheets_of_its_own_and_its_header_on_every_page(typst):
    def question(name):
        return Together([Paragraph(name)] * 20)

    blocks = [
        *(NewPage("One", own_sheet=True), question("a")),
        *(NewPage("Two", own_sheet=True), question("b"), question("c")),
        *(NewPage("Three", own_sheet=True), question("d")),
    ]
    pages = [" ".join(dict.fromkeys(page.split())) for page in pdf_pages(pdf.write(Document("", blocks)))]
    assert pages == ["One a 1", "One 2", "Two b 1", "Two c 2", "Three d 1", "Three 2"]


def test_the_same_document_gives_the_same_bytes(typst):
    assert pdf.write(everywhere("a")) == pdf.write(everywhere("a"))


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(UserError, match=r'pip install "\.\[pdf\]"'):
        pdf.write(everywhere("a"))
