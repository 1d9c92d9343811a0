"""Logs go to standard error, and never hold a token."""

import logging
from collections.abc import Iterable
from urllib.parse import quote

_OWN_PACKAGES = ("bot", "workflows", "lib")


class _Redactor(logging.Formatter):
    """Works on the finished line, so that it covers tracebacks and libraries' messages too."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [form for secret in secrets for form in (secret, quote(secret))]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return line


def configure_logs(level: str, secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redactor(secrets))
    # Below WARNING, libraries log whole requests, users' messages included.
    library_level = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=library_level, handlers=[handler], force=True)
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(level)
