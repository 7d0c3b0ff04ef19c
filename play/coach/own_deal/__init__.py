"""Solve my deal: reading real cards as their owner wrote them, and telling them how to win."""

from .form import DealForm, picker_rows, picker_spelling
from .wording import how_read, instructions, written_piles

__all__ = [
    "DealForm",
    "how_read",
    "instructions",
    "picker_rows",
    "picker_spelling",
    "written_piles",
]
