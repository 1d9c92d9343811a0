"""The ways in and out: command line, terminal and Telegram."""

__version__ = "0.1.0"
