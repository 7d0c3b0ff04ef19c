"""The verdict on a retry or a puzzle. The task of both is to play to the next new card."""

from play.engine.errors import gettext_noop
from play.engine.record import Record, positions
from play.expert import refuse_limit
from play.expert.stretches import stretches

from .moments import Link, Moment
from .review import Judge
from .words import Translate, line_in_words

AS_GOOD = 4  # points that a line may cost and still pass

_VERDICTS = {
    "passed": gettext_noop("That is as good as the best line."),
    "failed": gettext_noop("There was a better way."),
    "unfinished": gettext_noop("No new card has shown yet."),
}


def attempt_verdict(
    record: Record, start: int, judge: Judge, translate: Translate, link: Link
) -> dict[str, object]:
    """Judge the moves after the first `start`, as far as the first new card."""
    refuse_limit(record.rules)
    game = list(positions(record))
    stretch = next(stretches(game[start], record.moves[start:]))
    (judgement,) = judge([stretch])
    best, reached = judgement.chance, judgement.chance - judgement.cost
    if judgement.cost > AS_GOOD or reached == 0 < best:
        verdict = "failed"
    else:
        verdict = "passed" if stretch.finished else "unfinished"
    answer: dict[str, object] = {
        "verdict": verdict,
        "summary": translate(_VERDICTS[verdict]),
        "best_chance": best / 100,
        "chance": reached / 100,
        "best": " ".join(judgement.best),
        "best_in_words": line_in_words(stretch.position, judgement.best, translate),
    }
    if verdict == "failed":
        # The first mistake, since the best line parts from the moves there or sooner.
        costliest = max(judgement.falls, key=lambda fall: fall.cost)
        fall = next((fall for fall in judgement.falls if fall.is_mistake), costliest)
        at = start + fall.offset
        answer["moment"] = Moment(at + 1, game[at], record.moves[at], fall).as_dict(translate, link)
    return answer
