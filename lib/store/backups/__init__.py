"""A backup is an SQLite file, whichever kind of database it came from or goes to."""
