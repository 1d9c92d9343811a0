"""The API, a file for each kind of thing. A route reads, or runs a turn; it decides nothing."""
