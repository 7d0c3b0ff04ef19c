"""Checks for the options that the solver's commands share."""

import math
from argparse import ArgumentTypeError

from play.engine.deal import MAX_DEAL
from play.engine.errors import InputError, excerpt
from play.reading.records import parse_deal


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise ArgumentTypeError(f"give a number above 0, such as 0.5, not “{excerpt(text)}”")
    return value


def deal_count(text: str) -> int:
    try:
        return parse_deal(text)
    except InputError:
        wanted = f"a count from 1 to {MAX_DEAL} in digits alone, such as 10000"
        raise ArgumentTypeError(f"give {wanted}, not “{excerpt(text)}”") from None
