"""Logs a failure without a message's text or an amount."""

import logging
import traceback


def log_failure(log: logging.Logger, error: Exception) -> None:
    """An exception's own text may quote the user, so it shows only at the debug level."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("failed with %s\n%s", type(error).__name__, frames)
    log.debug("the failure in full", exc_info=error)
