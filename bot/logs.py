"""Logs go to standard error, and never hold a token."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import quote

_OWN_PACKAGES = ("bot", "workflows", "lib")
_PASSWORD_IN_A_URL = re.compile(r"(?<=://)[^/\s]+(?=@)")


class _Redactor(logging.Formatter):
    """Works on the finished line, so that it covers tracebacks and libraries' messages too."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = list(secrets)

    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record), self._secrets)


def redacted(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "[secret]").replace(quote(secret), "[secret]")
    return _PASSWORD_IN_A_URL.sub("[secret]", text)


def configure_logs(level: str, secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redactor(secrets))
    # Below WARNING, libraries log whole requests, users' messages included.
    library_level = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=library_level, handlers=[handler], force=True)
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(level)
