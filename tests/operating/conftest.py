from tests.telegram.conftest import ann, api  # noqa: F401
