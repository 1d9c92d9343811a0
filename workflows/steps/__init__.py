"""The six steps of a turn, a file each."""
