from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pstdev

Z_95 = 1.959963984540054


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share. No trials say nothing, which is (0, 1)."""
    if not 0 <= successes <= trials:
        raise ValueError(f"there can't be {successes} successes in {trials} trials")
    middle = successes + Z_95**2 / 2
    spread = Z_95 * sqrt(successes * (trials - successes) / max(trials, 1) + Z_95**2 / 4)
    low = (middle - spread) / (trials + Z_95**2) if successes else 0.0
    high = (middle + spread) / (trials + Z_95**2) if successes < trials else 1.0
    return low, high


def mean_with_margin(values: Sequence[int]) -> tuple[float, float]:
    """The mean, and the half-width of its 95% interval."""
    return round(fmean(values), 2), round(Z_95 * pstdev(values) / sqrt(len(values)), 2)
