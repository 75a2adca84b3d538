"""`tdexam examples`."""

import re
from typing import Annotated

import typer

from tdexam.cli import options
from tdexam.files.source import example
from tdexam.files.source import examples as bundled
from tdexam.i18n import _


def _names(incomplete: str) -> list[str]:
    return [name for name in bundled() if name.startswith(incomplete)]


def examples(
    name: Annotated[str | None, typer.Argument(help="The example to print.", autocompletion=_names)] = None,
    lang: options.Lang = None,
) -> None:
    """List the bundled problems, or print one as a template.

    \b
    Examples:
      tdexam examples
      tdexam examples sarsa | tdexam solve -
    """
    if name:
        typer.echo(example(name).read_bytes(), nl=False)
        return
    width = max(map(len, bundled()))
    for each, path in bundled().items():
        title = re.search(r"(?m)^title: *(.*)", path.read_text(encoding="utf-8"))
        print(f"{each:{width}}  {title[1].strip(chr(34)) if title else ''}")
    print("\n" + _("Print one with `tdexam examples NAME`."))
