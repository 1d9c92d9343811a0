"""The table that `scripts/bench` prints. docs/speed.md has the figures and the method."""
