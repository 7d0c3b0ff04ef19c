"""The content security policy: what a browser may load and run."""

from django.http import HttpRequest, HttpResponseBase

from solitaire.templatetags.assets import inlined, inlined_hashes

from . import Handler, is_admin

_COMMON = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"
# Wagtail's date pickers and inline panels are inline scripts.
_ADMIN = (
    f"{_COMMON}; img-src 'self' data: blob:; "
    "script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'"
)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        outer = inlined.set(set())  # reset below, as a preview renders inside another request
        response = get_response(request)
        if "Content-Security-Policy" not in response:
            policy = _ADMIN if is_admin(request) else _public_policy()
            # The editor shows previews in a frame. Wagtail renders one with a dummy request, and
            # only afterwards marks it with this header.
            framed = hasattr(request, "is_dummy") or response.get("X-Frame-Options") == "SAMEORIGIN"
            framers = "self" if framed else "none"
            response["Content-Security-Policy"] = f"{policy}; frame-ancestors '{framers}'"
        inlined.reset(outer)
        return response

    return middleware


def _public_policy() -> str:
    rules = (" ".join([f"{tag}-src 'self'", *inlined_hashes(tag)]) for tag in ("script", "style"))
    return "; ".join([_COMMON, "img-src 'self' data:", *rules])
