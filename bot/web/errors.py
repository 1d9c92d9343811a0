"""Every failure leaves as {"detail": "a sentence"}, and never quotes what was sent."""

import logging
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from bot.web.shapes import Problem
from lib.memory.shelf import NotFoundError
from lib.store.sql import StoreError
from workflows.state.report import log_failure
from workflows.state.results import Missing

log = logging.getLogger(__name__)

DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": description}
    for status, description in {
        400: "The body can't be read",
        401: "No credentials, or bad or expired ones",
        403: "Not a user of this bot, or not their chat",
        404: "This chat has no such thing",
        409: "Done already under this Idempotency-Key, but the answer is lost",
        413: "The body is too large",
        422: "Bad input, or past a limit",
        503: "The database or Telegram is away",
    }.items()
}


def explain_errors(app: FastAPI) -> None:
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(HTTPException)(_refused)
    app.middleware("http")(_guard)


async def _invalid(_: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"][1:] or first["loc"]))
    return _problem(HTTPStatus.UNPROCESSABLE_ENTITY, f"{place}: {first['msg']}.")


async def _refused(request: Request, error: HTTPException) -> Response:
    """A Problem may have more to it than its sentence."""
    problem: object = error.detail
    if isinstance(problem, Problem):
        return JSONResponse(problem.model_dump(), error.status_code)
    return await http_exception_handler(request, error)


async def _guard(request: Request, handle: Callable[[Request], Awaitable[Response]]) -> Response:
    try:
        response = await handle(request)
    except NotFoundError:
        return _problem(HTTPStatus.NOT_FOUND, Missing().reason)
    except (StoreError, ConnectionError) as error:
        log.warning("A request could not be answered: %s", error)
        away = "The database" if isinstance(error, StoreError) else "Telegram"
        return _problem(HTTPStatus.SERVICE_UNAVAILABLE, f"{away} is unavailable just now.")
    except Exception as error:  # noqa: BLE001 - the server would log its text, which may be a user's
        log_failure(log, error)
        return _problem(HTTPStatus.INTERNAL_SERVER_ERROR, "Sorry, something went wrong on my side.")
    if response.status_code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:  # Starlette's is plain text
        return _problem(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That is too large to send.")
    return response


def _problem(status: HTTPStatus, detail: str) -> Response:
    return JSONResponse({"detail": detail}, status)
