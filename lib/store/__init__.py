"""The libSQL client, migrations and the key-value cache."""
