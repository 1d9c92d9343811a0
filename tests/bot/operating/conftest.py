from tests.bot.telegram.conftest import ann, api  # noqa: F401
