"""Payments that repeat, schedules and digests in words."""
