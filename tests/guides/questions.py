"""The questions of `questions.txt`, as language, question and right places."""

from pathlib import Path

_LINES = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
QUESTIONS = [line.split(" | ") for line in _LINES if line and not line.startswith("#")]
