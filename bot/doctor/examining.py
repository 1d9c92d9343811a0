"""All the checks, side by side."""

import asyncio
from itertools import chain

from bot.doctor.database import check_database
from bot.doctor.model import check_model
from bot.findings import Finding
from bot.settings import Settings
from bot.telegram.checkup import check_telegram


async def examine(settings: Settings) -> list[Finding]:
    checks = (check_telegram, check_database, check_model)
    return list(chain(*await asyncio.gather(*(check(settings) for check in checks))))
