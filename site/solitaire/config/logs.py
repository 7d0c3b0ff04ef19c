import logging
import time
from collections import Counter


def reword(record: logging.LogRecord) -> bool:
    """Correct what Django logs, where it would mislead this site's operator."""
    if record.name == "django.security.DisallowedHost":
        refusal = record.getMessage().partition(" You may need")[0]  # to edit ALLOWED_HOSTS
        record.msg = f"{refusal} Visitors must use the host in SOLITAIRE_PUBLIC_URL."
        record.args = ()
    elif getattr(record, "status_code", None) == 503:  # the coach is starting or busy: a refusal
        record.levelno, record.levelname = logging.WARNING, "WARNING"
    return True


class FewRepeats(logging.Filter):
    """Pass ten warnings of one kind a minute, so that a flood of requests can't fill the disk."""

    def __init__(self) -> None:
        self.minute = 0
        self.seen: Counter[object] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        if (minute := int(time.monotonic() // 60)) != self.minute:
            self.minute, self.seen = minute, Counter()
        status = getattr(record, "status_code", None)
        if status in range(400, 500):
            record.exc_info = None  # the client's fault, such as a made-up host or a broken form
        error = record.exc_info[0] if record.exc_info else None
        kind = (record.name, record.lineno, status, error)
        self.seen[kind] += 1
        return self.seen[kind] <= 10
