"""Where Telegram posts updates. It forgets one that gets a 200, so that waits for the database."""

import hmac
from http import HTTPStatus

from fastapi import APIRouter, HTTPException, Request, Response

from bot.telegram.connecting import WEBHOOK_PATH
from bot.telegram.intake import Intake

MAX_UPDATE_BYTES = 1024 * 1024

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def webhook_router(intake: Intake, secret: str) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.post(WEBHOOK_PATH)
    async def receive(request: Request) -> Response:
        given = request.headers.get(_SECRET_HEADER, "")
        if not hmac.compare_digest(given.encode(), secret.encode()):
            raise HTTPException(HTTPStatus.FORBIDDEN, "That is not the webhook's secret.")
        try:
            update = await request.json()
        except ValueError:
            raise HTTPException(HTTPStatus.BAD_REQUEST, "The body is not JSON.") from None
        await intake.accept([update])
        return Response()

    return router
