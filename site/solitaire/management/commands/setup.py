from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, transaction

from guides.starter import install_starter_content
from solitaire.assets.build import ensure_built
from solitaire.backup.scratch import sweep
from solitaire.pagecache.purging import purge
from solitaire.storage import check_storage, exclusive, is_migrated, restore_mark


class Command(BaseCommand):
    help = "Build the static files, migrate the database and add the starter pages."
    requires_system_checks = []

    def handle(self, *args: str, **options: Any) -> None:
        check_storage()
        with exclusive("setup"):
            sweep(settings.DATA_DIR)
            if restore_mark().exists():
                self.stderr.write("A restore was cut short. Run it again, with --overwrite.")
                restore_mark().unlink()
            str(settings.SECRET_KEY)  # made now, while the disk takes it
            ensure_built()
            if is_migrated():  # a killed start may have missed this quick last step of `migrate`
                emit_post_migrate_signal(0, False, connection.alias)
            else:
                self.stderr.write("Preparing the database...", style_func=str)
                call_command("migrate", verbosity=0, skip_checks=True)
            with transaction.atomic():
                install_starter_content()
        purge()  # a process that was killed may have owed one
