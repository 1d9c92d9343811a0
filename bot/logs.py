"""Logs go to standard error, and never hold a token."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import quote

from cachetools import TTLCache

QUIET_SECONDS = 30

_OWN_PACKAGES = ("bot", "workflows", "lib")
_PASSWORD_IN_A_URL = re.compile(r"(?<=://)[^/\s]+(?=@)")


class _Redactor(logging.Formatter):
    """Works on the finished line, so that it covers tracebacks and libraries' messages too."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = list(secrets)

    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record), self._secrets)


class _Unrepeated(logging.Filter):
    """In an outage, every waiting job warns again each second."""

    def __init__(self) -> None:
        super().__init__()
        self._recent: TTLCache[tuple[str, ...], bool] = TTLCache(100, QUIET_SECONDS)

    def filter(self, record: logging.LogRecord) -> bool:
        causes = [str(each) for each in record.args or () if isinstance(each, Exception)]
        if record.levelno != logging.WARNING or not causes:
            return True
        if (warning := (str(record.msg), *causes)) in self._recent:
            return False
        self._recent[warning] = True
        return True


def redacted(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "[secret]").replace(quote(secret), "[secret]")
    return _PASSWORD_IN_A_URL.sub("[secret]", text)


def configure_logs(level: str, secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redactor(secrets))
    handler.addFilter(_Unrepeated())
    # Below WARNING, libraries log whole requests, users' messages included.
    library_level = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=library_level, handlers=[handler], force=True)
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(level)
