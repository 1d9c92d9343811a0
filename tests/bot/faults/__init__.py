import pytest

pytest.register_assert_rewrite("tests.bot.faults.audit", "tests.bot.faults.deployment")
