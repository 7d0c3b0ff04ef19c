from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    """For annotations: a request as django-htmx's middleware hands it on."""

    htmx: HtmxDetails
