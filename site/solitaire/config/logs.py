import logging
import time
from collections import Counter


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
        if status in range(400, 500) or status == 503:
            # A bad request or a busy coach is no fault of the site's, and needs no traceback.
            record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
        error = record.exc_info[0] if record.exc_info else None
        kind = (record.name, record.lineno, status, error)
        self.seen[kind] += 1
        return self.seen[kind] <= 10
