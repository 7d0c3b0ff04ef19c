from django.apps import AppConfig


class SolitaireConfig(AppConfig):
    name = "solitaire"

    def ready(self) -> None:
        from .labels.wording import hook_into_gettext
        from .pagecache.purging import watch_content

        hook_into_gettext()
        watch_content()
