"""How much strangers may add to the database in a day. Past it, a game goes on unsaved."""

from django.http import HttpRequest

from play.engine.record import Record
from play.limits import client_network, count

# Games begun, each about 1 kB. Few use the basic board, even of all who share a carrier's address.
FROM_ONE_ADDRESS = 2_000
FROM_EVERYONE = 50_000  # since one person can hold thousands of IPv6 networks
MOVES_PER_GAME = 200  # a link brings its moves at once, and so counts as several games
DAY = 24 * 3600


def may_keep(request: HttpRequest, record: Record) -> bool:
    games = 1 + len(record.moves) // MOVES_PER_GAME
    return (
        count(f"games kept:{client_network(request)}", DAY, games) <= FROM_ONE_ADDRESS
        and count("games kept", DAY, games) <= FROM_EVERYONE
    )
