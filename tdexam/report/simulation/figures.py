"""Measured numbers as text. Unlike those of a solution, they are floats."""

import math

from tdexam.i18n import _, has_decimal_comma

HUGE = 1e15  # a value this large has blown up


def figure(value: float, places: int | None = None) -> str:
    """A measured number, by default to three digits. Only a run that blew up has a huge one."""
    if not abs(value) < HUGE:
        return _("diverged")
    if places is None:
        places = min(max(2 - math.floor(math.log10(abs(value))), 0), 6) if round(value, 6) else 0
    return _typeset(f"{value:.{places}f}")


def numeral(value: float, digits: int = 10) -> str:
    """A round number, with no trailing zeros."""
    return _typeset(f"{value:.{max(digits, len(str(int(value))))}g}")


def _typeset(number: str) -> str:
    number = number.lstrip("-") if float(number) == 0 else number.replace("-", "−")
    return number.replace(".", ",") if has_decimal_comma() else number
