"""A fair look back at a game: what the deal offered, what luck did, and what the play cost."""

from collections.abc import Iterable

from play.expert.stretches import Stretch

from .judgement import Judgement


def judge_all(stretches: Iterable[Stretch]) -> list[Judgement]:
    """This loads Numba; the import doesn't."""
    from .judge import judge

    return [judge(stretch) for stretch in stretches]
