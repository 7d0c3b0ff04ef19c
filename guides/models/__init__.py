from .identity import Identity
from .label import Label
from .menu import Menu
from .pages import DailyPage, FaqPage, GamePage, GuidePage, IndexPage, PuzzlesPage
from .searches import MissedSearch
from .starter import StarterItem

__all__ = [
    "DailyPage",
    "FaqPage",
    "GamePage",
    "GuidePage",
    "Identity",
    "IndexPage",
    "Label",
    "Menu",
    "MissedSearch",
    "PuzzlesPage",
    "StarterItem",
]
