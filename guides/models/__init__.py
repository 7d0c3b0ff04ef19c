from .menu import Menu
from .pages import ArticlePage, FaqPage, GamePage, GuidePage
from .searches import MissedSearch
from .starter import StarterItem

__all__ = ["ArticlePage", "FaqPage", "GamePage", "GuidePage", "Menu", "MissedSearch", "StarterItem"]
