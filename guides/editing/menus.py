"""The admin's screens for menus, of which each language has one."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from wagtail.snippets.views import snippets

from guides.models import Menu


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
