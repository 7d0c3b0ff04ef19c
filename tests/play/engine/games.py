"""Games and positions for the engine's tests."""

from play.engine.cards import DECK, SUITS, rank_of, suit_of
from play.engine.deal import shuffled
from play.engine.hint import follow_hints
from play.engine.moves import DRAW, fits_column, legal_moves, move_of, play
from play.engine.position import COLUMNS, Position
from play.engine.record import Record, replay
from play.engine.rules import ALL_RULES, Rules

MODES = [(rules.draw, rules.order) for rules in ALL_RULES]
# Every draw with a limit, both scorings, and Vegas with its own limit and with another.
LIMITED = [
    (1, "fixed", 1, "vegas"),
    (1, "fixed", 3),
    (2, "fixed", 2),
    (3, "fixed", 1, "vegas"),
    (3, "fixed", 3, "vegas"),
]
EVERY_MOVE = [DRAW, *(move_of(card, to) for card in DECK for to in [None, *range(COLUMNS)])]


def numbered(deal, mode):
    return Record(shuffled(deal), Rules(*mode), deal=deal)


def random_game(random, length, mode=None, hinted=False):
    """Random legal moves. They seldom get far, so `hinted` starts them part way along the hints."""
    record = numbered(random.randrange(1, 2**32), mode or random.choice(MODES))
    moves = follow_hints(replay(record))[0] if hinted else []
    del moves[random.randint(0, len(moves)) :]
    position = replay(record.with_moves(moves))
    for _ in range(length):
        if legal := legal_moves(position):
            moves.append(random.choice(legal))
            position = play(position, moves[-1])
    return record.with_moves(moves)


def layout(*columns, stock="", waste="", up="", draw=1, order="fixed", turn_overs=1, passes=None):
    """A position of a few cards. A column is `down | up`; `up` has the foundations' top cards."""
    parts = [column.rpartition("|") for column in columns]
    piles = [tuple(down.split() + shown.split()) for down, _, shown in parts]
    hidden = [len(down.split()) for down, _, _ in parts]
    foundations = [0] * len(SUITS)
    for card in up.split():
        foundations[suit_of(card)] = rank_of(card)
    empty = COLUMNS - len(columns)
    return Position(
        Rules(draw, order, passes),
        tuple(stock.split()),
        tuple(waste.split()),
        tuple(foundations),
        (*piles, *[()] * empty),
        (*hidden, *[0] * empty),
        turn_overs=turn_overs,
    )


def all_face_up(random, mode):
    """No column card face down, and a stock that still holds cards, up to all 24 of them.

    Columns are built down at random from what the foundations lack, so some of these are lost.
    """
    while True:
        foundations = tuple(random.randrange(7) for _ in SUITS)
        loose = [card for card in DECK if rank_of(card) > foundations[suit_of(card)]]
        random.shuffle(loose)
        columns = [(loose.pop(),) for _ in range(random.randint(4, COLUMNS))]
        left = random.randint(1, 24)
        while len(loose) > left:
            fits = ((i, c) for c in loose for i, at in enumerate(columns) if fits_column(at, c))
            if not (fit := next(fits, None)):
                break
            columns[fit[0]] += (fit[1],)
            loose.remove(fit[1])
        if len(loose) <= 24:
            cut, empty = random.randint(0, len(loose)), [()] * (COLUMNS - len(columns))
            stock, waste = tuple(loose[:cut]), tuple(loose[cut:])
            return Position(
                Rules(*mode), stock, waste, foundations, (*columns, *empty), (0,) * COLUMNS
            )
