"""Telegram's side of a turn: poller → intake → inbox → turns → outbox → courier."""
