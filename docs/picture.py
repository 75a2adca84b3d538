"""Draw the README's picture from real output. Run from the project's root: python docs/picture.py"""

import io
import re
from pathlib import Path

from rich.console import Console
from rich.text import Text

import tdexam
from tdexam.document.terminal import show
from tdexam.files.source import example
from tdexam.report.marks import marks_document

ANSWERS = ["Q(s1,a1)=2.5", "Q(s2,a2)=0"]

printed = io.StringIO()
marks = tdexam.check(tdexam.load(example("sarsa")), ANSWERS)
show(marks_document(marks), Console(file=printed, width=80, color_system="standard", force_terminal=True))

screen = Console(file=io.StringIO(), width=80, record=True)
screen.print(Text("$ tdexam check exercise.yaml " + " ".join(f'"{answer}"' for answer in ANSWERS), "cyan"))
screen.print(Text.from_ansi(printed.getvalue().rstrip()))
# Without rich's web font, so that the picture loads nothing.
svg = re.sub(r"@font-face \{.*?\}", "", screen.export_svg(title="tdexam", unique_id="tdexam"), flags=re.DOTALL)
Path(__file__).with_name("check.svg").write_text(svg, encoding="utf-8")
