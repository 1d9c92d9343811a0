"""Outlay's building blocks. Internal: see docs/architecture.md."""
