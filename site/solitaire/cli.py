import os
import sqlite3
import sys
import textwrap
from contextlib import suppress

from django.core.management import ManagementUtility, get_commands
from django.db import OperationalError, ProgrammingError

from . import __version__
from .config.environment import SettingError


class Utility(ManagementUtility):
    def execute(self) -> None:
        if self.argv[1:] in (["--version"], ["version"]):
            print(__version__)
        else:
            super().execute()

    def main_help_text(self, commands_only: bool = False) -> str:
        if commands_only or self.settings_exception:
            return super().main_help_text(commands_only)
        commands = sorted(get_commands().items())
        own = {
            name: self.fetch_command(name).help
            for ours in ("solitaire", "guides", "play")
            for name, app in commands
            if app == ours and name != "migrate"  # ours only wraps Django's
        }
        others = ", ".join(name for name, _ in commands if name not in own)
        return "\n".join(
            [
                "Usage: solitaire COMMAND [--help]\n",
                *(f"  {name:16}{summary}" for name, summary in own.items()),
                "",
                textwrap.fill(f"From Django and Wagtail: {others}", 100),
            ]
        )


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.settings")
    try:
        Utility().execute()
        sys.stdout.flush()  # here, where a full disk can still be reported
    except KeyboardInterrupt:
        sys.exit(130)
    except SettingError as error:
        sys.exit(str(error))
    except OSError as error:
        if "--traceback" in sys.argv:
            raise
        with suppress(OSError):
            sys.stdout.flush()
        # Python would try the unwritten output again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A closed pipe, as in `solitaire … | head`, is not an error.
        sys.exit(0 if isinstance(error, BrokenPipeError) else f"Stopped: {error}")
    except (OperationalError, ProgrammingError, sqlite3.OperationalError) as error:
        if "--traceback" in sys.argv:
            raise
        message = f"The database said: {error}"
        if sys.argv[1] not in ("serve", "setup", "migrate", "restore"):
            message += "\nIf the site is new or just upgraded, run the `setup` command first."
        sys.exit(message)
