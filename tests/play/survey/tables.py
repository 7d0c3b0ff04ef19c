"""Reads a table of winnable deals, as the browser does."""

from base64 import b64decode

from play.stored import read_stored
from play.survey.tables import VERSION, Grade


def read_table(path):
    """Each deal number's grade."""
    table = read_stored(path, VERSION)
    packed = b64decode(table["grades"])
    grades = [Grade(byte >> shift & 3) for byte in packed for shift in (0, 2, 4, 6)]
    return dict(enumerate(grades[: table["deals"]], 1))
