"""Players to review, and other ways that the unseen cards could lie."""

from dataclasses import replace

from play.engine.hint import follow_hints
from play.engine.moves import DRAW, column_of, legal_moves, play
from play.engine.position import is_won
from play.engine.record import Record, replay
from play.engine.rules import Order
from play.expert import play_out
from play.expert.seen import unseen

MODES: list[tuple[int, Order]] = [(3, "fixed"), (2, "fixed"), (1, "fixed"), (3, "alternating")]


def careless(record):
    """Plays every card at once, and stops after two passes in which it played none."""
    position, moves, idle = replay(record), [], 0
    while not is_won(position) and idle <= 2 * 24 // record.rules.draw:
        legal = legal_moves(position)
        if not (move := next((m for m in legal if _gains(position, m)), None)):
            break
        idle = idle + 1 if move == DRAW else 0
        moves.append(move)
        position = play(position, move)
    return record.with_moves(moves)


def _gains(position, move):
    card = move[:2]
    if move == DRAW or move.endswith("f") or card in position.waste:
        return True
    source = column_of(position, card)
    if source is None:
        return False
    hidden = position.hidden[source]
    return position.columns[source][hidden] == card and (hidden or card[0] != "K")


def hinted(record):
    return record.with_moves(follow_hints(replay(record))[0])


def expertly(record):
    return record.with_moves(play_out(replay(record))[0])


def expertly_with_other_seeds(record):
    """The cards' names seed the expert, so let it play with the suits of each colour swapped."""
    swap = str.maketrans("SCHD", "CSDH")
    twin = replace(record, deck=tuple(card.translate(swap) for card in record.deck), deal=None)
    return record.with_moves([move.translate(swap) for move in expertly(twin).moves])


def reshuffled(record, random):
    """The same game so far, with the cards that it hasn't shown in other places."""
    cards = unseen(replay(record))
    swap = dict(zip(cards, random.sample(cards, len(cards)), strict=True))
    return replace(record, deck=tuple(swap.get(card, card) for card in record.deck), deal=None)


def puzzle_record(puzzle):
    record = Record.numbered(puzzle["deal"], puzzle["draw"], puzzle["order"])
    return record.with_moves(puzzle["moves"].split())


MISTAKE = careless(Record.numbered(3, 3, "alternating"))
BAD_LUCK = hinted(Record.numbered(3, 3, "fixed"))
