"""Limits that more than one part of Outlay keeps to."""

MAX_FILE_BYTES = 20 * 2**20  # what Telegram lets a bot download
LONGEST_CATEGORY = 40
LAST_MONTH_START = 28  # every month has it
DAYS_AHEAD = 30  # that "what is due?" looks, if it names no period
