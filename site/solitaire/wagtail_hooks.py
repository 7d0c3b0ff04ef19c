from django.contrib.auth.models import Permission
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path, reverse
from wagtail import hooks
from wagtail.admin.menu import MenuItem

from .labels.views import LabelsView, LabelView


class LabelsMenuItem(MenuItem):
    def is_shown(self, request: HttpRequest) -> bool:
        return request.user.has_perm("guides.change_label")


@hooks.register("register_admin_urls")
def label_urls() -> list[URLPattern]:
    return [
        path("labels/", LabelsView.as_view(), name="labels"),
        path("labels/results/", LabelsView.as_view(results_only=True), name="labels-results"),
        path("labels/<slug:id>/", LabelView.as_view(), name="label"),
    ]


@hooks.register("register_admin_menu_item")
def labels_menu_item() -> MenuItem:
    title, icon = LabelsView.page_title, LabelsView.header_icon
    return LabelsMenuItem(title, reverse("labels"), name="labels", icon_name=icon, order=210)


@hooks.register("register_permissions")
def label_permissions() -> QuerySet[Permission]:
    return Permission.objects.filter(content_type__app_label="guides", codename="change_label")
