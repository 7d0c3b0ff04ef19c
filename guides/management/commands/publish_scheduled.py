from typing import Any

from wagtail.management.commands import publish_scheduled

from guides.editing.schedule import publish_and_expire


class Command(publish_scheduled.Command):
    help = "Publish and expire what is due. Unlike Wagtail's, it goes on past a page that fails."

    def handle(self, *args: str, **options: Any) -> None:
        if options["dryrun"]:
            super().handle(*args, **options)
        else:
            publish_and_expire()
