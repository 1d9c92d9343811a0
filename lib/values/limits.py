"""Limits that more than one part of Outlay keeps to."""

MAX_FILE_BYTES = 20 * 2**20  # what Telegram lets a bot download
LONGEST_NAME = 200  # of a merchant, an account, a payer, a tag or a file
LONGEST_NOTE = 500  # also of a bank's description, and of a row's tags together
LONGEST_CATEGORY = 40
LAST_MONTH_START = 28  # every month has it
DAYS_AHEAD = 30  # that "what is due?" looks, if it names no period
