from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html
from django_htmx.middleware import HtmxDetails


def refused(
    request: HttpRequest, status: int, cause: str, template: str = "play/refused.html", **page: str
) -> HttpResponse:
    """An alert for htmx to show on its board, or else a page with a `title` and a way `back`."""
    if HtmxDetails(request):
        return HttpResponse(format_html('<p role="alert">{}</p>', cause), status=status)
    return render(request, template, {"cause": cause, **page}, status=status)
