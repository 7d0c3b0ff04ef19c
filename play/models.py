from .stats.models import DayTotal, Receipt, Tally

__all__ = ["DayTotal", "Receipt", "Tally"]
