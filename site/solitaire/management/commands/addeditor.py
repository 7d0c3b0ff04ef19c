import sys
import unicodedata
from getpass import getpass
from typing import Any

from django.contrib.auth.models import Group, User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction
from django.utils import translation

from guides.editing.accounts import EDITORS, WRITERS
from solitaire.storage import exclusive, make_data_dir


class Command(BaseCommand):
    help = (
        "Create an account for the admin. The password is asked for, or read from standard input."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--email", default="", help="where a password reset is sent")
        role = parser.add_mutually_exclusive_group()
        role.add_argument("--admin", action="store_true", help="may also manage accounts")
        role.add_argument("--writer", action="store_true", help="submits pages to the editors")

    @translation.override("en")
    def handle(self, *args: str, **options: Any) -> None:
        name = User.normalize_username(_text("name", options["username"]))  # as logging in does
        email, admin = _text("email address", options["email"]), options["admin"]
        make_data_dir()
        with exclusive("setup"):  # wait for a start that is preparing the database
            is_taken = User.objects.filter(username=name).exists()
        if is_taken:
            raise CommandError(
                f"{name} has an account. `changepassword {name}` resets its password."
            )
        user = User(username=name, email=email, is_superuser=admin)
        try:
            user.full_clean(exclude=["password"])
            password = _text("password", _read_password())
            validate_password(password, user)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        except UnicodeDecodeError as error:
            raise CommandError(f"The password is not {error.encoding} text.") from error
        except EOFError as error:
            raise CommandError("No password was given.") from error
        user.set_password(password)
        with transaction.atomic():
            user.save()
            if not admin:
                user.groups.add(_group(WRITERS if options["writer"] else EDITORS))
        self.stdout.write(f"{name} can now log in at /admin/.")


def _text(what: str, given: str) -> str:
    """A terminal in another encoding gives what no database stores and no browser can send."""
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in given):
        raise CommandError(f"The {what} holds a control character, or bytes that are not text.")
    return given


def _group(name: str) -> Group:
    if group := Group.objects.filter(name=name).first():
        return group
    raise CommandError(f"The {name} group is gone. Add the account in the admin's Settings.")


def _read_password() -> str:
    if not sys.stdin.isatty():
        password = sys.stdin.readline().rstrip("\r\n")
    elif (password := getpass("Password: ")) != getpass("Password again: "):
        raise CommandError("The two passwords differ.")
    if not password:
        raise CommandError("The password is empty.")
    return password
