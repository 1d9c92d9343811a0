"""How memory bears on other actions: each layer shapes an intent, and adds to its outcome."""
