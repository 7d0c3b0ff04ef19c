"""The admin's screens for menus, of which each language has one."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from wagtail.models import Collection, Page
from wagtail.snippets.views import snippets

from guides.articles import site_name
from guides.models import Identity, Menu


class MenuList(snippets.IndexView):
    def get_add_url(self) -> str | None:
        return None if Menu.objects.filter(locale=self.locale).exists() else super().get_add_url()


class NewMenu(snippets.CreateView):
    def get(self, request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        if menu := Menu.objects.filter(locale=self.locale).first():
            return redirect(self.edit_url_name, menu.pk)
        response: HttpResponse = super().get(request, *args, **options)
        return response


class MenuViewSet(snippets.SnippetViewSet):
    model = Menu
    icon = "bars"
    menu_label = _("Menu and footer")
    menu_order = 200
    add_to_admin_menu = True
    copy_view_enabled = False
    index_view_class = MenuList
    add_view_class = NewMenu


def rename_trees(instance: Identity, raw: bool, **details: Any) -> None:
    """The tops of the admin's trees of pages and pictures are named after the site."""
    if not raw:
        name = site_name(instance)
        Page.objects.filter(depth=1).update(title=name, draft_title=name)
        Collection.objects.filter(depth=1).update(name=name)
