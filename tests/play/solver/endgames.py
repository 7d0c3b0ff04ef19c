"""Small random endgames, and a plain search of them that shares no idea with the solver."""

import random

from play.engine.cards import KING, card_of
from play.engine.moves import fits_column, legal_moves, play
from play.engine.position import COLUMNS, Position, is_won
from play.engine.rules import Rules


def endgame(seed, draw, order, most_cards=14):
    """Few, deep columns and any size of waste, so that many of them can't be won."""
    rng = random.Random(f"{seed} {draw} {order}")
    foundations = [KING] * 4
    for _ in range(rng.randint(most_cards - 5, most_cards)):
        foundations[rng.choice([s for s in (0, 0, 1, 2, 2, 3) if foundations[s]])] -= 1
    cards = [card_of(r + 1, s) for s, top in enumerate(foundations) for r in range(top, KING)]
    rng.shuffle(cards)
    columns, hidden = [()] * COLUMNS, [0] * COLUMNS
    for index in rng.sample(range(COLUMNS), rng.choice([1, 1, 2, 2, 3, 7])):
        column = tuple(cards.pop() for _ in range(min(rng.randint(1, 7), len(cards))))
        hidden[index] = max(len(column) - 1, 0)
        while column and rng.random() < 0.5:
            fitting = [card for card in cards if fits_column(column, card)][:1]
            column += tuple(fitting)
            cards = [card for card in cards if card not in fitting]
        columns[index] = column
    cut = rng.randint(0, len(cards))
    stock, waste = tuple(cards[cut:]), tuple(cards[:cut])
    return Position(
        Rules(draw, order), stock, waste, tuple(foundations), tuple(columns), tuple(hidden)
    )


def can_be_won(position, most_states):
    """Try every legal move. None if there are too many positions to visit."""
    seen, unexplored = {_layout(position)}, [position]
    while unexplored:
        position = unexplored.pop()
        if is_won(position):
            return True
        if len(seen) > most_states:
            return None
        following = [play(position, move) for move in legal_moves(position)]
        for after in sorted(following, key=lambda p: sum(p.foundations) - sum(p.hidden)):
            if (layout := _layout(after)) not in seen:
                seen.add(layout)
                unexplored.append(after)
    return False


def _layout(position):
    columns = frozenset(zip(position.columns, position.hidden, strict=True))
    return position.stock, position.waste, columns, position.rules.turn_overs_left(position)
