"""Importing this does the loading that every fork in `forking` then shares."""

from tests.bot.faults.launcher import warm_up

warm_up()
