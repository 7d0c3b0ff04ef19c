"""Each topic is a heading's anchor in the strategy guide."""

from typing import Literal

Topic = Literal[
    "turn-cards",
    "needed-card",
    "wrong-king",
    "shifted-packet",
    "passed-card",
    "look-first",
    "plan-ahead",
]
