"""The ways in and out: command line, terminal and Telegram."""
