import logging
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.core.management.sql import emit_post_migrate_signal
from django.db import DatabaseError, connection, transaction

from guides.pictures.earlier import normalise_earlier_pictures
from guides.starter.install import install_starter_content
from solitaire.assets.build import ensure_built
from solitaire.backup.scratch import sweep
from solitaire.config.environment import SettingError
from solitaire.pagecache.purging import purge
from solitaire.storage import (
    DiskError,
    check_storage,
    exclusive,
    free_spare_room,
    is_migrated,
    keep_spare_room,
    note_database,
    restore_mark,
)

log = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Build the static files, migrate the database and add the starter pages."
    requires_system_checks = []

    def handle(self, *args: str, **options: Any) -> None:
        try:
            check_storage()
        except DiskError as error:
            if not (error.is_full and _can_serve_on_a_full_disk()):
                raise
            log.error("%s. Pages can be read, but nothing can be saved until there is room.", error)
            return
        with exclusive("setup"):
            sweep(settings.DATA_DIR)
            if restore_mark().exists():
                self.stderr.write("A restore was cut short. Run it again, with --overwrite.")
                restore_mark().unlink()
            str(settings.SECRET_KEY)  # create the key file now, in case the disk is full later
            keep_spare_room()
            note_database()
            ensure_built()
            if is_migrated():  # a killed start may have missed this quick last step of `migrate`
                emit_post_migrate_signal(0, False, connection.alias)
            else:
                self.stderr.write("Preparing the database...", style_func=str)
                call_command("migrate", verbosity=0, skip_checks=True)
            with transaction.atomic():
                install_starter_content()
            normalise_earlier_pictures()
        purge()  # in case a process was killed between an edit and its purge


def _can_serve_on_a_full_disk() -> bool:
    """Only if this release has been set up before."""
    free_spare_room()
    try:
        ensure_built()
        return is_migrated()
    except (OSError, DatabaseError, SettingError):
        return False
