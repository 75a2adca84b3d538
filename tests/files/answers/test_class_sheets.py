import csv
import datetime
import io
from decimal import Decimal

import pytest
from openpyxl import Workbook, load_workbook

from tdexam.errors import UserError
from tdexam.files.answers.class_sheets import csv_bytes, read_class_sheet, xlsx_bytes

HEADER = ["student", "Q(s1,a1)", "Q(s2,a2)"]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "class.csv").write_bytes(text.encode(encoding))
        return read_class_sheet(tmp_path / "class.csv")

    return read


@pytest.mark.parametrize(
    "text",
    [
        'student,"Q(s1,a1)","Q(s2,a2)"\n0412,"2,25",0\n',
        'student,Q(s1,a1),Q(s2,a2)\n0412,"2,25",0',
        'student, "Q(s1,a1)", "Q(s2,a2)"\n0412, "2,25", 0\n',
        "\ufeffstudent;Q(s1,a1);Q(s2,a2)\r\n0412;2,25;0\r\n",
        "sep=;\nstudent;Q(s1,a1);Q(s2,a2)\n0412;2,25;0\n",
        "Midterm, January;;\nName;Learning;\n;;\nstudent;Q(s1,a1);Q(s2,a2);;\n\n0412;2,25;0;;\n;;\n",
        "student\tQ(s1,a1)\tQ(s2,a2)\r0412\t2,25\t0\r",
        "student;Q(s1,a1);Q(s2,a2)\n0412;2,25;0;handed in late\nstudent;Q(s1,a1);Q(s2,a2)\n",
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(read, text):
    sheet = read(text)
    assert sheet.header.cells[:3] == HEADER
    assert [(row.cells, row.is_shifted) for row in sheet.rows] == [(["0412", "2,25", "0"], False)]


def test_rows_keep_their_lines_and_short_ones_are_filled(read):
    sheet = read('Title\nstudent,V(A),note\n\nann,1,"two\nlines"\nbob\n')
    assert [row[:2] for row in sheet.rows] == [(4, ["ann", "1", "two\nlines"]), (6, ["bob", "", ""])]


def test_a_decimal_comma_without_quotes_is_noticed(read):
    sheet = read("student,V(A),V(B)\nann,2,25,1\nbob,2,25,\ncy,2,25\n")
    assert [row.is_shifted for row in sheet.rows] == [True, True, False]
    assert not any(row.is_shifted for row in read("student,V(A),V(B)\nann,2,25,\nbob,1,3,\n").rows)


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        ("", "utf-8", "No header"),
        ("0412,1,2\n", "utf-8", "No header"),
        ('student,V(A)\nann,"1\nbob,2\n', "utf-8", "line 2: A quotation mark"),
        ("student;V(A)\nNiccolò;1\n", "cp1252", "line 2: This is not UTF-8"),
    ],
)
def test_a_sheet_that_cannot_be_read_names_the_cause(read, text, encoding, message):
    with pytest.raises(UserError, match=message):
        read(text, encoding)


def test_a_workbook_reads_as_it_is_shown(tmp_path):
    book = Workbook()
    book.active.append(["Notes for the markers"])
    sheet = book.create_sheet("Answers")
    for row in (["Midterm"], [], HEADER, [412, 0.1 + 0.2, "1/3"], ["0007", "=9/4", datetime.date(2026, 3, 1)]):
        sheet.append(row)
    sheet["A4"].number_format = "0000"
    book.save(tmp_path / "class.xlsx")
    rows = read_class_sheet(tmp_path / "class.xlsx").rows
    assert [row[:2] for row in rows] == [(4, ["0412", "0.3", "1/3"]), (5, ["0007", "=9/4", "2026-03-01"])]


@pytest.mark.parametrize("name", ["class.xlsx", "class.ods"])
def test_another_kind_of_file_is_refused(tmp_path, name):
    (tmp_path / name).write_text("student,V(A)\n")
    with pytest.raises(UserError, match=r"Save it as \.xlsx"):
        read_class_sheet(tmp_path / name)


def test_written_text_is_never_a_formula():
    rows = [["=1+1", "@a", "-b", "0412", Decimal("7.5"), None]]
    (line,) = csv.reader(io.StringIO(csv_bytes(rows, ";").decode()), delimiter=";")
    assert line == ["'=1+1", "'@a", "'-b", "0412", "7,5", ""]
    (cells,) = load_workbook(io.BytesIO(xlsx_bytes(rows))).active.iter_rows()
    assert [(cell.value, cell.data_type) for cell in cells] == [*((text, "s") for text in rows[0][:4]), (7.5, "n")]
